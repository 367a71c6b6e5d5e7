package org.plyscope.export;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.plyscope.draw.Layout;
import org.plyscope.draw.Look;
import org.plyscope.draw.Looks;
import org.plyscope.draw.Node;
import org.plyscope.draw.Outline;
import org.plyscope.draw.Pane;
import org.plyscope.draw.WholeLayout;
import org.plyscope.explain.GameTrees;
import org.plyscope.explain.Words;
import org.plyscope.game.Position;
import org.plyscope.game.TreePosition;
import org.plyscope.notation.InputException;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Order;
import org.plyscope.search.SearchPlan;
import org.plyscope.tree.SearchTree;

/** The nodes of an exercise. They are made from the game alone, so no answer can show in them, or hide in a file. */
record Blank(Outline outline, SearchPlan plan) implements Looks {
    /** An exercise cannot be folded, so it may be larger than other pictures. */
    private static final Pane LARGEST = new Pane(6_000, 2_400);
    /** Pushes α and β to the left of their fields. */
    private static final String ROOM = "\u00a0".repeat(5);

    /** Returns the exercise for a search, down to a depth or, without one, as deep as can be read. */
    static Panel panel(SearchTree search, GameTrees games, int plies) {
        boolean isTyped = search.rootPosition() instanceof TreePosition;
        if (plies == SearchPlan.NO_DEPTH && !isTyped) {
            return fitting(search, games, Stage.READABLE, "in one picture");
        }
        Panel panel = fitting(neutral(search), search.plan(), games, plies, LARGEST)
                .orElseThrow(() -> tooLarge("in one picture"));
        if (isTyped && panel.isCutShort()) {
            throw new InputException("an exercise needs its leaves, which lie deeper than "
                    + Words.count(plies, "ply", "plies") + "; draw all plies, or give the search a horizon (--depth)");
        }
        return panel;
    }

    /** A typed tree needs all its leaves. A board can be worked out from itself, so it may end at any row. */
    static Panel fitting(SearchTree search, GameTrees games, Pane most, String where) {
        SearchTree neutral = neutral(search);
        if (search.rootPosition() instanceof TreePosition) {
            return fitting(neutral, search.plan(), games, SearchPlan.NO_DEPTH, most)
                    .orElseThrow(() -> tooLarge(where));
        }
        Panel panel = fitting(neutral, search.plan(), games, 1, most).orElseThrow(() -> tooLarge(where));
        while (panel.isCutShort()) {
            Optional<Panel> deeper =
                    fitting(neutral, search.plan(), games, panel.outline().levels(), most);
            if (deeper.isEmpty()) {
                break;
            }
            panel = deeper.get();
        }
        return panel;
    }

    @Override
    public Look of(Node node) {
        if (outline.goesOn(node)) {
            Look.Bounds fields = hasWindows() ? new Look.Bounds(ROOM, ROOM, "") : null;
            return new Look(Look.State.DONE, Look.Edge.PLAIN, "", "", fields, "");
        }
        Position leaf = Objects.requireNonNull(node.position());
        int sign = plan.algorithm().fromMoversSide() ? leaf.turn().sign() : 1;
        String score = new Words(leaf).number(sign * score(leaf));
        return Look.plain(Look.State.DONE, Look.Edge.PLAIN, (leaf.isOver() ? "" : Look.ESTIMATE) + score);
    }

    @Override
    public boolean hasWindows() {
        return plan.algorithm().usesWindow();
    }

    /** What a leaf is worth, from MAX's side. */
    static double score(Position leaf) {
        return leaf.isOver() ? leaf.score() : leaf.estimate();
    }

    private static Optional<Panel> fitting(SearchTree neutral, SearchPlan plan, GameTrees games, int plies, Pane most) {
        Outline outline = new Outline(List.of(neutral), 0, games, plies);
        Blank looks = new Blank(outline, plan);
        Layout layout = new WholeLayout(outline, List.of(), looks.hasWindows());
        // The moves stand in their order, and to name that order could tell which is the best.
        String caption = Captions.search(plan.withOrder(Order.GIVEN));
        return outline.isCounted() && Stage.fits(layout, most)
                ? Optional.of(new Panel(caption, plan, outline, layout, looks, 0, null))
                : Optional.empty();
    }

    /**
     * An outline follows a record, and this one's shape must tell nothing. Second searches would show in it; and with
     * reordered moves so would the pruned subtrees, as only they keep the game's order.
     */
    private static SearchTree neutral(SearchTree search) {
        SearchPlan plan = search.plan();
        if (!plan.order().equals(Order.GIVEN)) {
            return SearchTree.record(search.rootPosition(), plan.withAlgorithm(Algorithm.MINIMAX));
        }
        return plan.algorithm().revisits()
                ? SearchTree.record(search.rootPosition(), plan.withAlgorithm(Algorithm.ALPHABETA_TABLE))
                : search;
    }

    private static InputException tooLarge(String where) {
        return new InputException("this tree is too large to be an exercise " + where
                + "; take a smaller one, or give the search a horizon (--depth)");
    }
}
