package org.plyscope.cli;

import com.google.gson.JsonElement;
import java.io.PrintWriter;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.catalog.lesson.MainSearch;
import org.plyscope.game.Player;
import org.plyscope.game.Position;
import org.plyscope.input.Warning;
import org.plyscope.search.Bound;
import org.plyscope.search.Trait;
import org.plyscope.text.InputException;
import org.plyscope.text.NodeNames;
import org.plyscope.text.NodePath;
import org.plyscope.text.PlanWords;
import org.plyscope.text.Words;
import org.plyscope.tree.SearchTree;
import org.plyscope.view.explain.step.SearchWords;
import org.plyscope.view.replay.SearchLane;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Runs one search, and prints what it found. */
@Command(name = "solve", description = "Print a position's value and best move, and what the search cost.")
final class SolveCommand extends PositionCommand {
    @Parameters(arity = "0..1", paramLabel = "INPUT", description = INPUT)
    private @Nullable String input;

    @Option(names = "--json", description = "Print one JSON object.")
    private boolean json;

    SolveCommand(Terminal terminal) {
        super(terminal, List.of(Flag.SEARCH, Flag.TUNING, Flag.MONTE_CARLO));
    }

    @Override
    public Integer call() {
        Lesson lesson = load(input, options());
        PrintWriter out = terminal.out();
        if (lesson.main() instanceof MainSearch.MonteCarlo monteCarlo) {
            MonteCarloResult result =
                    new MonteCarloResult(lesson, terminal.record(lesson.position(), monteCarlo.plan()));
            if (json) {
                out.println(Json.spaced(result.json().object));
            } else {
                result.print(out);
            }
            return 0;
        }
        SearchTree search = terminal.record(lesson.position(), lesson.search());
        if (json) {
            out.println(Json.spaced(json(search, lesson).object));
            return 0;
        }
        PositionText.print(lesson, out);
        out.println();
        printResult(search, out);
        if (!lesson.position().isOver()) {
            out.println();
            printMoves(search, out);
        }
        return 0;
    }

    /** A search's result as {@code solve --json} and {@code compare --json} print it. */
    static Json json(SearchTree search, Lesson lesson) {
        SearchWords terms = new SearchWords(search);
        int root = search.root();
        int best = terms.bestMove(root);
        List<JsonElement> values =
                terms.numbers(root).stream().map(Json::number).toList();
        return new Json()
                .put("algorithm", search.plan().algorithm().id())
                .put(
                        "turn",
                        search.isChance(root) ? "chance" : terms.mover(root).toLowerCase(Locale.ROOT))
                .put("value", terms.hasTuples() ? values : values.get(0))
                .put("best", best == SearchTree.NONE ? null : search.moveName(best))
                .put("nodes", search.nodes())
                .put("leaves", search.leaves())
                .put("cutoffs", search.cutoffs())
                .put("prunedCount", search.prunedCount())
                .put("pruned", terms.prunedMoves())
                .put("bound", Words.id(search.result(root).bound()))
                .put(
                        "warnings",
                        lesson.warnings().stream().map(Warning::sentence).toList());
    }

    private static void printResult(SearchTree search, PrintWriter out) {
        SearchWords terms = new SearchWords(search);
        int root = search.root();
        boolean isMean = search.plan().algorithm().has(Trait.CHANCE);
        Table table = new Table("ll");
        table.add("Search:", PlanWords.asTyped(search.plan()));
        table.add(
                "Value:",
                terms.value(root)
                        + (terms.hasTuples() ? "" : " for " + terms.words().player(Player.MAX))
                        + (isMean ? " on average" : "")
                        + (search.plan().hasDepth()
                                ? " at depth " + search.plan().depth()
                                : "")
                        + terms.outcome(root)
                                .map(outcome -> " (" + outcome + ")")
                                .orElse("")
                        + (search.result(root).bound() == Bound.EXACT
                                ? ""
                                : " (only a bound, as it is not inside the window)"));
        table.add("Best move:", bestMove(search, terms));
        table.add(
                "Cost:",
                SearchLane.totals(search.at(search.steps())) + ", " + Words.count(search.prunedCount(), "move", "moves")
                        + " pruned");
        table.print(out);
    }

    private static String bestMove(SearchTree search, SearchWords terms) {
        int root = search.root();
        int best = terms.bestMove(root);
        if (best != SearchTree.NONE) {
            // In a Berkeley test, a move has a name apart from the state that it leads to.
            boolean hasOwnName = search.position(best)
                    .flatMap(NodeNames::given)
                    .filter(state -> !state.equals(search.moveName(best)))
                    .isPresent();
            return (hasOwnName ? InputException.brief(search.moveName(best)) + ", to " : "")
                    + terms.move(best)
                    // The value above it is MAX's, so another player's move says whose it is.
                    + (search.rootPosition().turn() == Player.MIN
                            ? " for " + terms.words().player(Player.MIN)
                            : "")
                    + (search.result(root).bound() == Bound.EXACT ? "" : " gets that; another may be better");
        }
        return search.isLeaf(root)
                ? "none, as the game is over"
                : search.isChance(root) ? "none, as chance picks it" : "not known";
    }

    private static void printMoves(SearchTree search, PrintWriter out) {
        Position root = search.rootPosition();
        SearchWords terms = new SearchWords(search);
        // Where a move was searched twice, the second search stands.
        Map<Integer, Integer> visits = new LinkedHashMap<>();
        Arrays.stream(search.children(search.root())).forEach(child -> visits.put(search.move(child), child));
        Table table = new Table("lrl");
        table.add("Move", "Value", "");
        visits.forEach((move, visit) -> table.add(
                terms.move(visit),
                terms.value(visit),
                search.isChance(search.root())
                        ? "with probability " + terms.probability(visit)
                        : terms.outcome(visit).orElse("")));
        Arrays.stream(search.skippedMoves(search.root()))
                .forEach(move -> table.add(new NodeNames(root).move(NodePath.of(move)), "pruned", ""));
        table.print(out);
    }
}
