package org.plyscope.cli;

import java.io.PrintWriter;
import org.jspecify.annotations.Nullable;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.input.trace.TraceWriter;
import org.plyscope.search.Budget;
import org.plyscope.text.Printable;
import org.plyscope.tree.SearchTree;
import org.plyscope.tree.View;
import org.plyscope.view.explain.Narrator;
import org.plyscope.view.explain.step.GameSizes;
import org.plyscope.view.explain.step.Narration;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Prints every step of a search. */
@Command(name = "trace", description = "Print every step of a search.")
final class TraceCommand extends Subcommand {
    private static final int DEEPEST_INDENT = 20;

    @Parameters(index = "0", arity = "0..1", paramLabel = "INPUT", description = INPUT)
    private @Nullable String input;

    @Mixin
    private PositionOptions position = new PositionOptions();

    @Mixin
    private SearchOptions search = new SearchOptions();

    @Option(names = "--events", description = "Print the trace format that check reads, instead of sentences.")
    private boolean events;

    @Override
    public Integer call() {
        Lesson lesson = position.load(input, position.options().and(search.options()), terminal());
        if (events) {
            lesson.comparedWith(null).checkFits();
            // The lines are their own sign of progress.
            lesson.search()
                    .run(
                            lesson.position(),
                            new TraceWriter(
                                    lesson.position(),
                                    lesson.search().algorithm(),
                                    terminal().out()),
                            new Budget());
        } else {
            narrate(
                    terminal().record(lesson.position(), lesson.search()),
                    terminal().out());
        }
        return 0;
    }

    private static void narrate(SearchTree search, PrintWriter out) {
        Narrator narrator = new Narrator(search, new GameSizes(search.rootPosition()));
        int width = Integer.toString(search.steps()).length();
        for (int step = 1; step <= search.steps(); step++) {
            View view = search.at(step);
            Narration said = narrator.narrate(view);
            String number = Integer.toString(step);
            String indent = "  "
                    .repeat(1
                            + Math.min(DEEPEST_INDENT, search.depth(view.step().visit())));
            out.println(" ".repeat(width - number.length())
                    + number
                    + indent
                    + Printable.of(said.headline() + " " + said.detail()));
        }
    }
}
