package org.plyscope.cli;

import java.io.PrintWriter;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.catalog.lesson.Searches;
import org.plyscope.catalog.lesson.SizeProbe;
import org.plyscope.input.Key;
import org.plyscope.search.Algorithm;
import org.plyscope.search.LimitException;
import org.plyscope.search.Trait;
import org.plyscope.text.InputException;
import org.plyscope.text.Words;
import org.plyscope.tree.SearchTree;
import org.plyscope.view.explain.step.SearchWords;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Runs every search that must agree on a position's value. No record is kept beyond its row. */
@Command(name = "compare", description = "Run every search on a position, and print a table.")
final class CompareCommand extends PositionCommand {
    @Parameters(arity = "0..1", paramLabel = "INPUT", description = INPUT)
    private @Nullable String input;

    @Option(names = "--json", description = "Print a JSON list, with one result of solve for each search.")
    private boolean json;

    private static final String TOO_LARGE =
            "The game is far too large for the limit of nodes. Set a horizon (--depth).";

    private boolean isHopeless;
    private int answered;
    private @Nullable InputException unknown;

    CompareCommand(Terminal terminal) {
        super(
                terminal,
                List.of(
                        Flag.search(List.of(Algorithm.values()), ": only to say whether round brackets are tuples."),
                        Flag.TUNING));
    }

    @Override
    public Integer call() {
        Lesson lesson = load(input, options().set(Key.EVERY_SEARCH, true));
        List<Algorithm> searches = Searches.agreeingOn(lesson.position());
        // What no row could follow is refused. The first search with a window follows the most.
        Algorithm ablest = searches.stream()
                .filter(each -> each.has(Trait.WINDOW))
                .findFirst()
                .orElse(searches.get(0));
        options().checkFollowed(lesson.given().planFor(ablest), null);
        isHopeless = SizeProbe.areHopeless(
                lesson.position(),
                searches.stream().map(lesson.given()::planFor).toList());
        if (json) {
            printJson(lesson, terminal.out());
        } else {
            printTable(lesson, terminal.out());
        }
        if (answered == 0 && unknown != null) {
            throw unknown;
        }
        if (answered == 0) {
            throw new LimitException(
                    isHopeless
                            ? TOO_LARGE
                            : "every search passes a limit. "
                                    + (lesson.search().hasDepth() ? "Lower the depth" : "Set a horizon")
                                    + " (--depth).");
        }
        return 0;
    }

    private void printJson(Lesson lesson, PrintWriter out) {
        out.println(Json.spaced(Json.list(Searches.agreeingOn(lesson.position()).stream()
                .map(algorithm -> {
                    try {
                        return SolveCommand.json(record(lesson, algorithm), lesson);
                    } catch (LimitException | InputException e) {
                        return new Json().put("algorithm", algorithm.id()).put("error", e.getMessage());
                    }
                }))));
    }

    private void printTable(Lesson lesson, PrintWriter out) {
        Table table = new Table("lrlrrr");
        table.add("Search", "Value", "Best move", "Nodes", "Leaves", "Cutoffs");
        for (Algorithm algorithm : Searches.agreeingOn(lesson.position())) {
            try {
                table.add(row(record(lesson, algorithm)));
            } catch (LimitException | InputException e) {
                table.add(algorithm.id(), String.valueOf(e.getMessage()));
            }
        }
        PositionText.print(lesson, out);
        out.println();
        table.print(out);
    }

    /** One search may have to read an unknown leaf that another prunes. */
    private SearchTree record(Lesson lesson, Algorithm algorithm) {
        if (isHopeless) {
            throw new LimitException(TOO_LARGE);
        }
        try {
            SearchTree search =
                    terminal.record(lesson.position(), lesson.given().planFor(algorithm));
            answered++;
            return search;
        } catch (InputException e) {
            unknown = e;
            throw e;
        }
    }

    private static String[] row(SearchTree search) {
        SearchWords terms = new SearchWords(search);
        int best = terms.bestMove(search.root());
        return new String[] {
            search.plan().algorithm().id(),
            terms.value(search.root()),
            best == SearchTree.NONE ? "none" : terms.move(best),
            Words.count(search.nodes()),
            Words.count(search.leaves()),
            Words.count(search.cutoffs())
        };
    }
}
