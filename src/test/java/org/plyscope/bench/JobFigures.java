package org.plyscope.bench;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.teach.exercise.Exercise;
import org.plyscope.teach.exercise.ExerciseGenerator;
import org.plyscope.teach.practice.AnswerSheet;
import org.plyscope.teach.practice.SavedPractice;
import org.plyscope.teach.practice.Style;
import org.plyscope.text.NodePath;

/** Times large jobs as a user meets them: each is a command of the jar, with the start of its Java. */
final class JobFigures {
    private static final Path FOLDER = Path.of("target/bench/jobs").toAbsolutePath();
    private static final int RUNS = 3;

    private JobFigures() {}

    static void print() throws IOException {
        Path answers = Files.createDirectories(FOLDER.resolve("answers"));
        Lesson exercise = ExerciseGenerator.generate(Exercise.parse("7/hard/deep"));
        Random random = new Random(1);
        for (int student = 0; student < 3_000; student++) {
            AnswerSheet sheet = AnswerSheet.BLANK.toggled(NodePath.of(0, 1, 1 + random.nextInt(2)));
            for (NodePath node :
                    List.of(NodePath.ROOT, NodePath.of(0), NodePath.of(1), NodePath.of(0, 0), NodePath.of(0, 0, 0))) {
                sheet = sheet.with(node, AnswerSheet.Field.VALUE, "" + (random.nextInt(10) - 9));
            }
            Files.writeString(
                    answers.resolve(student + ".txt"),
                    new SavedPractice("Student " + student, exercise, Optional.empty(), Style.EXAM, sheet, List.of())
                            .write());
        }
        Files.writeString(FOLDER.resolve("wide.txt"), "max" + tree(20_000, 1, "(%s)", "%d"));
        Files.writeString(FOLDER.resolve("objects.json"), tree(10, 5, "{\"children\": [%s]}", "{\"value\": %d}"));
        Files.writeString(FOLDER.resolve("brackets.txt"), tree(10, 6, "[%s]", "%d"));

        double unit = median("solve start --algorithm minimax");
        Report.print("Large jobs, where solve start --algorithm minimax takes %.2f s", unit / 1000);
        for (String job : List.of(
                "export start --slides 1-2000 -o slides.pdf",
                "worksheet --exam --count 500 --seed 5 -o exam.pdf",
                "mark --input 7/hard/deep answers",
                "solve wide.txt --algorithm mcts --iterations 50000",
                "export start --algorithm minimax --plies 9 -o all.graphml",
                "solve brackets.txt",
                "solve objects.json")) {
            double millis = median(job);
            Report.print("  %s: %.1f s, %.1fx", job, millis / 1000, millis / unit);
        }
        Report.print("  The slides: %d MB", Files.size(FOLDER.resolve("slides.pdf")) / 1_000_000);
    }

    /** Writes a uniform tree with random leaves, by a pattern for a node's children and one for a leaf. */
    static String tree(int branching, int height, String node, String leaf) {
        Random random = new Random(1);
        List<String> row = IntStream.range(0, (int) Math.pow(branching, height))
                .mapToObj(index -> leaf.formatted(random.nextInt(100)))
                .toList();
        while (row.size() > 1) {
            List<String> children = row;
            row = IntStream.range(0, row.size() / branching)
                    .mapToObj(index -> node.formatted(
                            String.join(",", children.subList(index * branching, (index + 1) * branching))))
                    .toList();
        }
        return row.get(0);
    }

    /** Runs the jar once. */
    static double millis(String... arguments) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-jar",
                FOLDER.resolveSibling("plyscope.jar").toString()));
        command.addAll(List.of(arguments));
        try {
            ProcessBuilder job = new ProcessBuilder(command)
                    .directory(Files.createDirectories(FOLDER).toFile())
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD);
            long start = System.nanoTime();
            if (job.start().onExit().join().exitValue() != 0) {
                throw new IllegalStateException(command + " has failed");
            }
            return (System.nanoTime() - start) / 1e6;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static double median(String job) {
        return Report.median(
                Stream.generate(() -> millis(job.split(" ", -1))).limit(RUNS).toList());
    }
}
