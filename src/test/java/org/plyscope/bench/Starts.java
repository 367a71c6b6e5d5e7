package org.plyscope.bench;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.plyscope.cli.Main;

/** Times the way to the first paint: of a bare window, of the jar, and of the application if that has been built. */
final class Starts {
    private static final int ROUNDS = 31;
    private static final Path JAR = Path.of("target/bench/plyscope.jar");
    private static final Path TESTS = Path.of("target/bench/test-classes");
    private static final Path APPLICATION = Path.of("target/app/Plyscope");

    private Starts() {}

    /** The median milliseconds of each kind. They take turns, so that a change in the machine's load meets all. */
    static Map<String, Double> medians() throws IOException, InterruptedException {
        Map<String, List<String>> commands = new LinkedHashMap<>(Map.of("bare", java("bare"), "jar", java("plyscope")));
        if (Files.isExecutable(APPLICATION.resolve("bin/Plyscope"))) {
            commands.put("application", List.of(movedApplication().toString(), "plyscope"));
        }
        Map<String, List<Double>> times = new HashMap<>();
        for (int round = 0; round < ROUNDS; round++) {
            for (Map.Entry<String, List<String>> kind : commands.entrySet()) {
                times.computeIfAbsent(kind.getKey(), first -> new ArrayList<>()).add(time(kind.getValue()));
            }
        }
        return times.entrySet().stream()
                .collect(Collectors.toMap(Map.Entry::getKey, kind -> Report.median(kind.getValue())));
    }

    private static List<String> java(String window) {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        return List.of(
                java,
                "--enable-native-access=ALL-UNNAMED",
                "-cp",
                JAR + File.pathSeparator + TESTS,
                FirstPaint.class.getName(),
                window);
    }

    /** A copy, as a student would have, whose launcher is pointed at {@link FirstPaint}. */
    private static Path movedApplication() throws IOException {
        Path copy = Path.of("target/bench/application");
        try (Stream<Path> files = Files.walk(APPLICATION)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Path target = copy.resolve(APPLICATION.relativize(file));
                Files.createDirectories(target.getParent());
                Files.copy(file, target, StandardCopyOption.REPLACE_EXISTING);
            }
        }
        Path launcher = copy.resolve("bin/Plyscope");
        return Files.writeString(
                launcher,
                Files.readString(launcher)
                        .replace(
                                "-m org.plyscope/" + Main.class.getName(),
                                "-cp " + TESTS + " " + FirstPaint.class.getName()));
    }

    private static double time(List<String> command) throws IOException, InterruptedException {
        long started = System.nanoTime();
        if (new ProcessBuilder(command).inheritIO().start().waitFor() != 0) {
            throw new IllegalStateException("The window did not open");
        }
        return (System.nanoTime() - started) / 1e6;
    }
}
