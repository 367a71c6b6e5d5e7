package org.plyscope;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A program written against a release must work with every later one. Never edit the list: add one for a new release. */
class ReleasedLibraryTest {
    private static final List<String> LISTS = List.of("library-1.txt", "library-2.txt", "library-3.txt");
    private static final List<String> PACKAGES =
            List.of("org.plyscope.game", "org.plyscope.search", "org.plyscope.tree");

    private static final List<Class<?>> TYPES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests()).importPackages(PACKAGES).stream()
                    .<Class<?>>map(JavaClass::reflect)
                    .filter(type -> PACKAGES.contains(type.getPackageName()) && isOffered(type))
                    .toList();

    @Test
    void everyReleasedSignatureIsStillThere() throws IOException {
        List<String> offered =
                TYPES.stream().flatMap(ReleasedLibraryTest::signatures).toList();
        assertThat(released()).isNotEmpty().isSubsetOf(offered);
    }

    @Test
    void noReleasedInterfaceAsksMoreOfItsImplementers() throws IOException {
        List<String> released = released();
        List<String> required = TYPES.stream()
                .filter(type -> type.isInterface() && released.contains(heading(type)))
                .flatMap(ReleasedLibraryTest::requirements)
                .toList();
        assertThat(required).isNotEmpty().isSubsetOf(released);
    }

    private static List<String> released() throws IOException {
        List<String> lines = new ArrayList<>();
        for (String list : LISTS) {
            lines.addAll(Files.readAllLines(Path.of("src/test/resources/released", list)));
        }
        return lines;
    }

    private static Stream<String> signatures(Class<?> type) {
        Stream<String> supertypes = Stream.concat(
                        Stream.ofNullable(type.getGenericSuperclass()), Arrays.stream(type.getGenericInterfaces()))
                .filter(parent -> !parent.equals(Object.class))
                .map(parent -> type.getName() + " is a " + parent.getTypeName());
        Stream<String> constructors = offered(type.getDeclaredConstructors())
                .map(each -> line(each, "new" + parameters(each.getGenericParameterTypes())));
        Stream<String> fields = offered(type.getDeclaredFields()).map(field -> line(field, describe(field)));
        Stream<String> methods = offered(type.getDeclaredMethods()).map(method -> line(method, describe(method)));
        return Stream.of(Stream.of(heading(type)), supertypes, constructors, fields, methods, requirements(type))
                .flatMap(lines -> lines);
    }

    private static Stream<String> requirements(Class<?> type) {
        return Arrays.stream(type.getMethods())
                .filter(method -> Modifier.isAbstract(method.getModifiers()))
                .map(method -> type.getName() + " requires " + describe(method));
    }

    private static String heading(Class<?> type) {
        return type.getName() + (type.isInterface() ? type.isSealed() ? " sealed interface" : " interface" : " class");
    }

    private static String line(Member member, String description) {
        int kept = member.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED | Modifier.STATIC);
        return member.getDeclaringClass().getName() + " " + Modifier.toString(kept) + " " + description;
    }

    private static String describe(Field field) {
        return field.getName() + ": " + field.getGenericType().getTypeName();
    }

    private static String describe(Method method) {
        return method.getName() + parameters(method.getGenericParameterTypes()) + ": "
                + method.getGenericReturnType().getTypeName();
    }

    private static String parameters(Type[] types) {
        return Arrays.stream(types).map(Type::getTypeName).collect(Collectors.joining(", ", "(", ")"));
    }

    private static <M extends Member> Stream<M> offered(M[] members) {
        return Arrays.stream(members).filter(member -> !member.isSynthetic() && isVisible(member.getModifiers()));
    }

    private static boolean isOffered(Class<?> type) {
        Class<?> outer = type.getEnclosingClass();
        return isVisible(type.getModifiers()) && (outer == null || isOffered(outer));
    }

    private static boolean isVisible(int modifiers) {
        return Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers);
    }
}
