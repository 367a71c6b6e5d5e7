package org.plyscope;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.GeneralCodingRules.ACCESS_STANDARD_STREAMS;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    /** A package uses only those before it. */
    private static final List<String> PACKAGES = Stream.of(
                    "game", "search", "tree", "notation", "explain", "play", "coach", "draw", "export", "ui", "cli")
            .map(name -> "org.plyscope." + name + "..")
            .toList();

    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("org.plyscope");

    @Test
    void everyClassIsInAKnownPackage() {
        noClasses()
                .should()
                .resideOutsideOfPackages(PACKAGES.toArray(String[]::new))
                .check(CLASSES);
    }

    @Test
    void aPackageUsesOnlyThoseBeforeIt() {
        for (int i = 1; i < PACKAGES.size(); i++) {
            noClasses()
                    .that()
                    .resideInAnyPackage(PACKAGES.subList(0, i).toArray(String[]::new))
                    .should()
                    .dependOnClassesThat()
                    .resideInAPackage(PACKAGES.get(i))
                    .check(CLASSES);
        }
    }

    @Test
    void noPackagesFormACycle() {
        slices().matching("org.plyscope.(**)").should().beFreeOfCycles().check(CLASSES);
    }

    @Test
    void onlyTheWindowUsesSwing() {
        noClasses()
                .that()
                .resideOutsideOfPackages("org.plyscope.ui..", "org.plyscope.cli..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("javax.swing..")
                .check(CLASSES);
    }

    @Test
    void onlyTheFrontEndsPrintOrExit() {
        noClasses()
                .that()
                .resideOutsideOfPackages("org.plyscope.ui..", "org.plyscope.cli..")
                .should(ACCESS_STANDARD_STREAMS)
                .orShould()
                .callMethod(System.class, "exit", int.class)
                .check(CLASSES);
    }
}
