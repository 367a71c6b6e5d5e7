package org.plyscope.rules;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import java.io.BufferedOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;
import org.plyscope.game.Position;
import org.plyscope.rules.JavaSource.Fault;

/** The process that compiles rules in Java, and has them explored. Its twin for Python is plyscope_rules.py. */
final class JavaRules {
    private final Path folder;
    private final Path file;
    private final JavaSource source;

    private JavaRules(Path folder, Path file) {
        this.folder = folder;
        this.file = file;
        this.source = new JavaSource(file);
    }

    /** Takes the file of rules, and the folder that has the request and takes the result. */
    public static void main(String[] args) throws IOException {
        if (args.length == 0) {
            System.exit(ToolProvider.getSystemJavaCompiler() == null ? 1 : Jdk.IS_FIT);
        }
        endWithPlyscope();
        System.setOut(System.err);
        JavaRules rules = new JavaRules(Path.of(args[1]), Path.of(args[0]));
        Gson gson = new GsonBuilder().serializeSpecialFloatingPointValues().create();
        Request request = gson.fromJson(Files.readString(rules.folder.resolve(RulesProcess.REQUEST)), Request.class);
        StateGraph game;
        try {
            game = rules.run(request);
        } catch (ReflectiveOperationException
                | RuntimeException
                | LinkageError
                | AssertionError
                | VirtualMachineError thrown) {
            game = StateGraph.faulty(rules.source.wordsFor(thrown));
        }
        // Plyscope reads the result as soon as it has its name.
        Path part = Files.write(
                rules.folder.resolve("result.part"), gson.toJson(game).getBytes(StandardCharsets.UTF_8));
        Files.move(part, rules.folder.resolve(RulesProcess.RESULT));
        // The rules may have started threads.
        Runtime.getRuntime().halt(0);
    }

    /** The standard input is a pipe from Plyscope, which closes however that ends. The rules get an empty one. */
    private static void endWithPlyscope() {
        InputStream pipe = System.in;
        System.setIn(InputStream.nullInputStream());
        Thread guard = new Thread(() -> {
            try {
                pipe.transferTo(OutputStream.nullOutputStream());
            } catch (IOException broken) {
                // A broken pipe says the same as a closed one.
            } finally {
                Runtime.getRuntime().halt(1);
            }
        });
        guard.setDaemon(true);
        guard.start();
    }

    private StateGraph run(Request request) throws IOException, ReflectiveOperationException {
        String className = request.className();
        ClassLoader loader = new URLClassLoader(new URL[] {folder.toUri().toURL()});
        List<Method> starts = new ArrayList<>();
        for (String name : compile()) {
            Stream.of(loader.loadClass(name).getDeclaredMethods())
                    .filter(method -> method.getName().equals("start") && Modifier.isStatic(method.getModifiers()))
                    .filter(method ->
                            method.getParameterCount() == 0 && Position.class.isAssignableFrom(method.getReturnType()))
                    .filter(method -> className.isEmpty()
                            || method.getDeclaringClass().getSimpleName().equals(className))
                    .forEach(starts::add);
        }
        if (starts.isEmpty()) {
            throw new Fault(
                    source.lineOf("implements"),
                    "there is no class " + (className.isEmpty() ? "" : className + " ")
                            + "with public static Position start()");
        } else if (starts.size() > 1) {
            List<String> names = starts.stream()
                    .map(start -> start.getDeclaringClass().getSimpleName())
                    .sorted()
                    .toList();
            return StateGraph.ofSeveral(names);
        }
        starts.get(0).setAccessible(true);
        try (OutputStream progress =
                new BufferedOutputStream(Files.newOutputStream(folder.resolve(RulesProcess.PROGRESS)))) {
            return new JavaExplorer(source, new Contents(loader), request)
                    .explore((Position) starts.get(0).invoke(null), progress);
        }
    }

    /** Returns the names of the classes. */
    private List<String> compile() throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        DiagnosticCollector<JavaFileObject> said = new DiagnosticCollector<>();
        // As a text without a name, the class need not be called as its file is.
        String code = source.text();
        JavaFileObject text = new SimpleJavaFileObject(file.toUri(), JavaFileObject.Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean ignoresErrors) {
                return code;
            }

            @Override
            public boolean isNameCompatible(String name, Kind kind) {
                return !name.equals("module-info");
            }
        };
        List<String> options =
                List.of("-d", folder.toString(), "-proc:none", "-g", "-sourcepath", String.valueOf(file.getParent()));
        compiler.getTask(null, null, said, options, null, List.of(text)).call();
        for (Diagnostic<?> each : said.getDiagnostics()) {
            if (each.getKind() == Diagnostic.Kind.ERROR) {
                throw new Fault(
                        text.equals(each.getSource()) ? each.getLineNumber() : 0,
                        each.getMessage(Locale.ROOT).replaceAll("\\s++", " "));
            }
        }
        try (Stream<Path> files = Files.walk(folder)) {
            return files.map(each -> folder.relativize(each).toString())
                    .filter(name -> name.endsWith(".class"))
                    .map(name -> name.replaceFirst("\\.class$", "").replace(File.separatorChar, '.'))
                    .toList();
        }
    }
}
