package org.plyscope.bench;

import com.google.errorprone.annotations.FormatMethod;
import java.awt.GraphicsEnvironment;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;
import java.util.ArrayList;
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
        print(
                "%nSearch and record: %.1f ms; aima-core: %.1f ms; %.2fx",
                recording, millis.get("aima"), recording / millis.get("aima"));
        print("Heap kept: %.1f bytes a node", heap / 549_946);
        print(
                "Jump and paint: %.1f ms; on sample 2: %.1f ms; %.2fx",
                millis.get("jump start"),
                millis.get("jump sample-2"),
                millis.get("jump start") / millis.get("jump sample-2"));
        millis.forEach((name, time) -> {
            if (name.startsWith("step")) {
                print("Step and paint, %s: %.1f ms", name.substring(5), time);
            }
        });
        print("A frame in motion: %.1f ms", millis.get("motion"));
        print("Drag a leaf's value and paint: %.1f ms", millis.get("drag"));
        print(
                "Ten times the nodes: %.1fx the time, %.1fx the heap",
                tenTimes, heapKept(() -> SearchBenchmark.minimax(SearchBenchmark.TEN_BOARDS)) / heap);
        print("Check the full minimax trace: %.0f ms", millis.get("check"));
        CheckScaling.FORMS.forEach(form -> print(
                "Check ten times the trace, with results as %s: %.1fx the time", form, CheckScaling.tenTimes(form)));
        print(
                "Unfold tic-tac-toe from its rules: %.0f ms; Python alone: %.0f ms; %.2fx",
                millis.get("unfold"), millis.get("pythonAlone"), millis.get("unfold") / millis.get("pythonAlone"));
        print(
                "Monte Carlo recorded: %.0f ms; unheard: %.0f ms; %.2fx; %.0f bytes an iteration; jump and paint: %.1f ms",
                millis.get("recordPlayouts"),
                millis.get("onlyPlayouts"),
                millis.get("recordPlayouts") / millis.get("onlyPlayouts"),
                heapKept(new MonteCarloBenchmark()::recordPlayouts) / MonteCarloBenchmark.PLAN.iterations(),
                millis.get("jump connect4-playouts"));
        printStarts(starts);
    }

    static double median(List<Double> figures) {
        return figures.stream().sorted().toList().get(figures.size() / 2);
    }

    private static void printStarts(Map<String, Double> starts) {
        if (starts.isEmpty()) {
            print("Start to first paint: needs a display");
            return;
        }
        double jar = starts.get("jar");
        print(
                "Start to first paint: %.0f ms; bare FlatLaf: %.0f ms; %.2fx",
                jar, starts.get("bare"), jar / starts.get("bare"));
        if (starts.containsKey("application")) {
            print(
                    "The application: %.0f ms; %.2fx the jar",
                    starts.get("application"), starts.get("application") / jar);
        } else {
            print("The application: needs Linux, and mvn -Papp verify first");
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
    private static void print(String format, Object... figures) {
        System.out.println(String.format(Locale.ROOT, format, figures));
    }
}
