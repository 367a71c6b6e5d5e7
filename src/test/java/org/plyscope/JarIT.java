package org.plyscope;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The finished jar, run from another folder in a process of its own. */
class JarIT {
    private static final Path JAR = Path.of("target", "plyscope.jar").toAbsolutePath();

    private record Result(int status, String out, String err) {}

    @TempDir
    Path folder;

    @Test
    void solvesTheEmptyBoardInASmallHeapWithoutAWarning() throws Exception {
        Result result = run("-Xmx128m", "solve", "start", "--algorithm", "minimax");
        assertThat(result.out).contains("549,946 nodes");
        assertThat(result.err).isEmpty();
    }

    @Test
    void refusesWhatATinyHeapCannotHoldInOneLine() throws Exception {
        Result result = run("-Xmx64m", "solve", "start", "--game", "connect4");
        assertThat(result.status).isEqualTo(2);
        assertThat(result.err).hasLineCount(1).contains("heap", "--depth");
    }

    @Test
    void writesAPdfWithOnlyWhatItCarries() throws Exception {
        assertThat(run("-Xmx128m", "export", "textbook", "-o", "tree.pdf").err).isEmpty();
        assertThat(folder.resolve("tree.pdf")).isNotEmptyFile();
    }

    @Test
    void writesAllOfAGraphInASmallHeap() throws Exception {
        Result result =
                run("-Xmx64m", "export", "X........", "--algorithm", "minimax", "--plies", "8", "-o", "tree.graphml");
        assertThat(result.err).isEmpty();
        try (Stream<String> lines = Files.lines(folder.resolve("tree.graphml"))) {
            assertThat(lines.filter(line -> line.contains("<node ")).count()).isEqualTo(59_705);
        }
    }

    @Test
    void aTraceEndsQuietlyWhenItsReaderLeaves() throws Exception {
        Process process =
                command("-Xmx128m", "trace", "start", "--algorithm", "minimax").start();
        try (BufferedReader out = process.inputReader(StandardCharsets.UTF_8)) {
            assertThat(out.readLine()).contains("The search starts at the root");
        }
        assertThat(process.waitFor()).isZero();
        assertThat(folder.resolve("err.txt")).isEmptyFile();
    }

    @Test
    void carriesANoticeForEveryLibraryInIt() throws IOException {
        try (ZipFile jar = new ZipFile(JAR.toFile())) {
            String notices = new String(
                    jar.getInputStream(jar.getEntry("META-INF/licenses/README.txt"))
                            .readAllBytes(),
                    StandardCharsets.UTF_8);
            List<String> names = jar.stream().map(ZipEntry::getName).toList();
            List<String> libraries = names.stream()
                    .filter(name -> name.matches("META-INF/maven/.*/pom.xml") && !name.contains("plyscope"))
                    .map(name -> name.split("/", -1)[3])
                    .toList();
            assertThat(libraries).isNotEmpty().allMatch(library -> notices.contains("\n" + library + " "));
            notices.lines()
                    .filter(line -> line.endsWith("  its folder"))
                    .map(line -> "META-INF/licenses/" + line.split(" ", 2)[0] + "/.*LICENSE.*")
                    .forEach(licence -> assertThat(names).anyMatch(name -> name.matches(licence), licence));
        }
    }

    private Result run(String javaOption, String... args) throws IOException, InterruptedException {
        Process process = command(javaOption, args).start();
        String out = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        return new Result(process.waitFor(), out, Files.readString(folder.resolve("err.txt")));
    }

    private ProcessBuilder command(String javaOption, String... args) {
        List<String> line = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                javaOption,
                "-jar",
                JAR.toString()));
        line.addAll(List.of(args));
        ProcessBuilder builder = new ProcessBuilder(line)
                .directory(folder.toFile())
                .redirectError(folder.resolve("err.txt").toFile());
        // The JVM announces these on standard error.
        builder.environment().keySet().removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
        return builder;
    }
}
