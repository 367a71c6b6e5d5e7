package org.plyscope.teach.play;

import java.util.stream.IntStream;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.catalog.lesson.Searches;
import org.plyscope.game.BoardGame;
import org.plyscope.game.Interval;
import org.plyscope.search.Budget;
import org.plyscope.search.SearchPlan;
import org.plyscope.search.Trait;
import org.plyscope.text.InputException;
import org.plyscope.text.Words;
import org.plyscope.tree.SearchTree;

/** Plays the best move that a search finds. Without a depth of its own it looks as far as it can in a moment. */
public record Searcher(SearchPlan plan) implements Computer {
    /** A position of a match as the root of a search: whoever moves is MAX, and quick wins count from here. */
    public static BoardGame rootAt(BoardGame position) {
        return position.withMax(position.mover()).withQuickWins(position.quickWins());
    }

    @Override
    public String title() {
        return plan.algorithm().title();
    }

    @Override
    public void checkFits(BoardGame game) {
        InputException.refuseIf(
                !plan.window().equals(Interval.ALL),
                "a player needs the whole window to find its best move; leave out --window");
        Searches.checkRuns(rootAt(game), plan);
    }

    @Override
    public Move choose(BoardGame position, Budget budget) {
        BoardGame root = rootAt(position);
        SearchPlan fitted = plan.hasDepth() ? plan : plan.withDepth(SensibleDepth.of(root, plan, budget));
        SearchTree tree = SearchTree.record(root, fitted, budget);
        int move = tree.move(tree.bestChild(tree.root()));
        return new Move(position, move, reason(tree), Lesson.of(root, fitted));
    }

    private String reason(SearchTree tree) {
        Words words = new Words(tree.rootPosition());
        double value = tree.result(tree.root()).number();
        boolean estimated = IntStream.range(tree.root(), tree.nodes()).anyMatch(tree::isEstimate);
        String reach =
                estimated ? ", up to " + Words.count(tree.horizon(tree.root()), "move", "moves") + " ahead," : "";
        String finding = plan.algorithm().has(Trait.RANDOM_OPPONENT)
                ? "this move does best against an opponent who plays at random, with " + words.number(value)
                        + " on average"
                : words.outcome(value, estimated)
                        .map(outcome -> "best play leads to " + outcome)
                        .orElse("this move rates best, at " + words.number(value));
        return title() + " entered " + Words.nodes(tree.nodes()) + reach + " and found that " + finding + ".";
    }
}
