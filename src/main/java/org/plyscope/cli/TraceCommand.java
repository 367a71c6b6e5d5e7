package org.plyscope.cli;

import java.util.List;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.catalog.lesson.MainSearch;
import org.plyscope.check.trace.TraceWriter;
import org.plyscope.search.Budget;
import org.plyscope.text.Printable;
import org.plyscope.tree.MonteCarloTree;
import org.plyscope.tree.SearchTree;
import org.plyscope.view.explain.Commentary;
import org.plyscope.view.explain.MonteCarloNarrator;
import org.plyscope.view.explain.Narrator;
import org.plyscope.view.explain.step.GameSizes;
import org.plyscope.view.explain.step.Narration;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Prints every step of a search. */
@Command(name = "trace", description = "Print every step of a search.")
final class TraceCommand extends PositionCommand {
    private static final int DEEPEST_INDENT = 20;

    @Parameters(index = "0", arity = "0..1", paramLabel = "INPUT", description = INPUT)
    private @Nullable String input;

    @Option(names = "--events", description = "Print the trace format that check reads, instead of sentences.")
    private boolean events;

    TraceCommand(Terminal terminal) {
        super(terminal, List.of(Flag.SEARCH, Flag.TUNING, Flag.MONTE_CARLO));
    }

    @Override
    public Integer call() {
        Lesson lesson = load(input, options());

        if (events) {
            lesson.refusingMonteCarlo("the trace format").comparedWith(null).checkFits();
            TraceWriter writer =
                    new TraceWriter(lesson.position(), lesson.search().algorithm(), terminal.out());
            terminal.printing(() -> lesson.search().run(lesson.position(), writer, new Budget()));
        } else if (lesson.main() instanceof MainSearch.MonteCarlo search) {
            MonteCarloTree tree = terminal.record(lesson.position(), search.plan());
            terminal.printing(() -> narrate(MonteCarloNarrator.of(tree, new Budget()), tree.steps(), step -> 0));
        } else {
            SearchTree tree = terminal.record(lesson.position(), lesson.search());
            terminal.printing(() -> narrate(
                    new Narrator(tree, new GameSizes(tree.rootPosition())),
                    tree.steps(),
                    step -> tree.depth(tree.step(step).visit())));
        }
        return 0;
    }

    private void narrate(Commentary narrator, int steps, IntUnaryOperator depth) {
        int width = Integer.toString(steps).length();
        for (int step = 1; step <= steps; step++) {
            Narration said = narrator.narrate(step);
            String number = Integer.toString(step);
            String indent = "  ".repeat(1 + Math.min(DEEPEST_INDENT, depth.applyAsInt(step)));
            terminal.out()
                    .println(" ".repeat(width - number.length())
                            + number
                            + indent
                            + Printable.of(said.headline() + " " + said.detail()));
        }
    }
}
