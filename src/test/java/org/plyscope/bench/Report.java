package org.plyscope.bench;

import com.google.errorprone.annotations.FormatMethod;
import java.awt.GraphicsEnvironment;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.plyscope.game.Position;

/** Runs the benchmarks, and prints the figures of docs/performance.md. */
public final class Report {
    private static final int ROUNDS_OF_TEN = 21;

    private Report() {}

    public static void main(String[] args) throws RunnerException, IOException, InterruptedException {
        Map<String, Double> starts = GraphicsEnvironment.isHeadless() ? Map.of() : Starts.medians();
        Map<String, Double> millis = medians();
        double recording = millis.get("recordEmptyBoard");
        // This comes first, as the full collections below shrink the heap, and only the large search would pay to grow
        // it again.
        double tenTimes = tenTimesTheNodes();
        double heap = heapKept(() -> SearchBenchmark.minimax(SearchBenchmark.EMPTY));
        print("%nMinimax on the empty board");
        print("  Search and record: %.0f ms, %.2fx aima-core", recording, recording / millis.get("aima"));
        print("  Heap kept for a node: %.0f bytes", heap / 549_946);
        print(
                "  Ten times the nodes: %.1fx the time, %.1fx the heap",
                tenTimes, heapKept(() -> SearchBenchmark.minimax(SearchBenchmark.TEN_BOARDS)) / heap);
        print("  A step: %.1f ms, or %.1f ms compared", millis.get("step start"), millis.get("step start compared"));
        print(
                "  A step, standing still: %.1f ms, or %.1f ms compared",
                millis.get("step start whole"), millis.get("step start compared whole"));
        print(
                "  A jump to a random step: %.1f ms, %.2fx sample 2",
                millis.get("jump start"), millis.get("jump start") / millis.get("jump sample-2"));
        print("  Check its trace: %.2f s", millis.get("check") / 1000);
        print(
                "  Build its tree from Python rules: %.2f s, %.2fx Python alone",
                millis.get("unfold") / 1000, millis.get("unfold") / millis.get("pythonAlone"));

        print("Small trees");
        print("  A step on sample 2: %.1f ms", millis.get("step sample-2"));
        print(
                "  The same in the lecture view: %.1f ms, or %.1f ms compared",
                millis.get("step sample-2 lecture"), millis.get("step sample-2 compared lecture"));
        print("  Compared, at 2560x1440: %.1f ms", millis.get("step sample-2 compared lecture doubled"));
        print("  Compared, in the middle of a step's motion: %.1f ms", millis.get("motion"));
        print("  Drag one of 100 leaves: %.1f ms", millis.get("drag"));
        DoubleSummaryStatistics checks =
                CheckScaling.FORMS.stream().mapToDouble(CheckScaling::tenTimes).summaryStatistics();
        print("  Check ten times a trace: %.1fx to %.1fx the time", checks.getMin(), checks.getMax());

        print("Monte Carlo tree search");
        print(
                "  Search and record: %.0f ms, %.2fx not recording",
                millis.get("recordPlayouts"), millis.get("recordPlayouts") / millis.get("onlyPlayouts"));
        print(
                "  Heap kept for an iteration: %.0f bytes",
                heapKept(new MonteCarloBenchmark()::recordPlayouts) / MonteCarloBenchmark.PLAN.iterations());
        print(
                "  A step: %.1f ms, or %.1f ms for a jump",
                millis.get("step connect4-playouts"), millis.get("jump connect4-playouts"));
        printStarts(starts);
        JobFigures.print();
        PageFigures.print();
    }

    static double median(List<Double> figures) {
        return figures.stream().sorted().toList().get(figures.size() / 2);
    }

    private static void printStarts(Map<String, Double> starts) {
        print("The start");
        if (starts.isEmpty()) {
            print("  Not measured, since there is no display");
            return;
        }
        double jar = starts.get("jar");
        print("  The jar: %.2f s, %.2fx an empty window", jar / 1000, jar / starts.get("bare"));
        if (starts.containsKey("application")) {
            print(
                    "  The application: %.2f s, %.2fx the jar",
                    starts.get("application") / 1000, starts.get("application") / jar);
        } else {
            print("  The application: needs Linux, and mvn -Papp verify first");
        }
    }

    /** The two sizes take turns, since the machine's speed drifts by more than the figure's margin. */
    private static double tenTimesTheNodes() {
        List<Double> small = new ArrayList<>();
        List<Double> large = new ArrayList<>();
        for (int round = 0; round < ROUNDS_OF_TEN; round++) {
            for (int i = 0; i < 10; i++) {
                small.add(nanosToRecord(SearchBenchmark.EMPTY));
            }
            large.add(nanosToRecord(SearchBenchmark.TEN_BOARDS));
        }
        return median(large) / median(small);
    }

    private static double nanosToRecord(Position root) {
        long started = System.nanoTime();
        SearchBenchmark.minimax(root);
        return (double) (System.nanoTime() - started);
    }

    private static Map<String, Double> medians() throws RunnerException {
        OptionsBuilder options = new OptionsBuilder();
        options.include("Benchmark")
                .mode(Mode.SampleTime)
                .timeUnit(TimeUnit.MILLISECONDS)
                .forks(1)
                .shouldFailOnError(true);
        options.warmupIterations(5)
                .warmupTime(TimeValue.seconds(2))
                .measurementIterations(3)
                .measurementTime(TimeValue.seconds(2));
        options.jvmArgsAppend("-Djava.awt.headless=true");
        Map<String, Double> medians = new LinkedHashMap<>();
        for (RunResult result : new Runner(options.build()).run()) {
            String scene = result.getParams().getParam("scene");
            medians.put(
                    result.getPrimaryResult().getLabel() + (scene == null ? "" : " " + scene),
                    result.getPrimaryResult().getStatistics().getPercentile(50));
        }
        return medians;
    }

    private static double heapKept(Supplier<Object> search) {
        long before = heapInUse();
        Object kept = search.get();
        try {
            return (double) (heapInUse() - before);
        } finally {
            Reference.reachabilityFence(kept);
        }
    }

    private static long heapInUse() {
        ManagementFactory.getMemoryMXBean().gc();
        ManagementFactory.getMemoryMXBean().gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }

    @FormatMethod
    static void print(String format, Object... figures) {
        System.out.println(String.format(Locale.ROOT, format, figures));
    }
}
