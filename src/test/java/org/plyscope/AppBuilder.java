package org.plyscope;

import com.formdev.flatlaf.util.SystemInfo;
import java.awt.GraphicsEnvironment;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.plyscope.bench.FirstPaint;
import org.plyscope.cli.Main;

/**
 * Builds the application in {@code target/app}. The jar is linked into its Java as a module, because Java ignores a class
 * archive once a jar in it has been moved or unzipped.
 */
public final class AppBuilder {
    private static final String MODULE = "org.plyscope";
    private static final Path PACKAGING = Path.of("src/main/packaging");
    private static final Path WORK = Path.of("target/app-work");
    private static final Path RUNTIME = WORK.resolve("runtime");

    private AppBuilder() {}

    /** Takes the version, and the ending of this system's icon. */
    public static void main(String[] args) throws IOException, InterruptedException {
        link();
        archiveClasses();
        tool(
                "jpackage",
                "--type",
                "app-image",
                "--name",
                "Plyscope",
                "--app-version",
                args[0],
                "--runtime-image",
                RUNTIME,
                "--module",
                MODULE + "/" + Main.class.getName(),
                "--java-options",
                "--enable-native-access=" + MODULE,
                "--icon",
                PACKAGING.resolve("plyscope." + args[1]),
                "--add-launcher",
                "plyscope-cli=" + PACKAGING.resolve("console.properties"),
                "--dest",
                "target/app");
        if (SystemInfo.isLinux) {
            for (String launcher : List.of("Plyscope", "plyscope-cli")) {
                // Writing into the file keeps its permissions.
                Files.write(
                        Path.of("target/app/Plyscope/bin", launcher),
                        Files.readAllBytes(PACKAGING.resolve("plyscope.sh")));
            }
        }
    }

    private static void link() throws IOException {
        Path jar = Files.copy(
                Path.of("target/plyscope.jar"), Files.createDirectories(WORK).resolve("plyscope.jar"));
        tool("javac", "--patch-module", MODULE + "=" + jar, "-d", WORK, PACKAGING.resolve("module-info.java"));
        tool("jar", "--update", "--file", jar, "-C", WORK, "module-info.class");
        tool(
                "jlink",
                "-p",
                jar,
                "--add-modules",
                MODULE,
                "--strip-debug",
                "--no-man-pages",
                "--no-header-files",
                "--output",
                RUNTIME);
    }

    /** Opens the window once, and keeps the classes that it needed ready for every later start. */
    private static void archiveClasses() throws IOException, InterruptedException {
        Path list = WORK.resolve("classes.txt");
        if (GraphicsEnvironment.isHeadless()) {
            System.out.println("There is no display to open the window on, so the application will start more slowly.");
            java("-Xshare:dump", "-Xlog:disable");
        } else {
            java(
                    "-XX:DumpLoadedClassList=" + list,
                    "-cp",
                    "target/test-classes",
                    FirstPaint.class.getName(),
                    "plyscope");
            java("-Xshare:dump", "-Xlog:disable", "-XX:SharedClassListFile=" + list);
        }
    }

    private static void tool(String name, Object... args) {
        String[] words = Stream.of(args).map(String::valueOf).toArray(String[]::new);
        if (ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, words) != 0) {
            throw new IllegalStateException(name + " failed");
        }
    }

    private static void java(String... args) throws IOException, InterruptedException {
        List<String> command = Stream.concat(
                        Stream.of(RUNTIME.resolve("bin/java").toString()), Stream.of(args))
                .toList();
        if (new ProcessBuilder(command).inheritIO().start().waitFor() != 0) {
            throw new IllegalStateException(String.join(" ", command) + " failed");
        }
    }
}
