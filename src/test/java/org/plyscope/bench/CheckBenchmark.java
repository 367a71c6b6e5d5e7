package org.plyscope.bench;

import java.io.ByteArrayInputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.check.Check;
import org.plyscope.check.Verdict;
import org.plyscope.check.trace.Trace;
import org.plyscope.check.trace.TraceWriter;
import org.plyscope.input.Options;
import org.plyscope.io.TextInput;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Budget;
import org.plyscope.search.SearchPlan;

/** The verdict on the full minimax trace of the empty board, which has over a million lines. */
@State(Scope.Thread)
public class CheckBenchmark {
    private final Lesson lesson = Lesson.of(SearchBenchmark.EMPTY, SearchPlan.of(Algorithm.MINIMAX));
    private byte[] trace;

    @Setup
    public void print() {
        StringWriter text = new StringWriter();
        TraceWriter writer = new TraceWriter(lesson.position(), Algorithm.MINIMAX, new PrintWriter(text));
        lesson.search().run(lesson.position(), writer, new Budget());
        trace = text.toString().getBytes(StandardCharsets.UTF_8);
        if (!check().isCorrect()) {
            throw new IllegalStateException("The trace was not followed to its end");
        }
    }

    @Benchmark
    public Verdict check() {
        return new Check(lesson, Options.NONE, Trace.read(TextInput.of(new ByteArrayInputStream(trace)))).verdict();
    }
}
