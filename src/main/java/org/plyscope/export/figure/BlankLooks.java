package org.plyscope.export.figure;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.plyscope.catalog.lesson.Searches;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Order;
import org.plyscope.search.SearchPlan;
import org.plyscope.search.Trait;
import org.plyscope.text.InputException;
import org.plyscope.text.PlanWords;
import org.plyscope.text.Words;
import org.plyscope.tree.SearchTree;
import org.plyscope.tree.Timeline;
import org.plyscope.view.draw.layout.Layout;
import org.plyscope.view.draw.layout.Pane;
import org.plyscope.view.draw.layout.WholeLayout;
import org.plyscope.view.draw.model.DrawnGraph;
import org.plyscope.view.draw.model.LookSource;
import org.plyscope.view.draw.model.Node;
import org.plyscope.view.draw.model.NodeLook;
import org.plyscope.view.look.GameLook;
import org.plyscope.view.replay.Replay;

/** The nodes of an exercise. They are made from the game alone, so no answer can show in them, or hide in a file. */
public record BlankLooks(DrawnGraph drawn, SearchPlan plan) implements LookSource {

    /** Pushes α and β to the left of their fields. */
    private static final String ROOM = "\u00a0".repeat(5);

    /** Returns the exercise for a search, down to a depth or, without one, as deep as can be read. */
    static FigurePanel panel(SearchTree search, GameLook look, int plies) {
        boolean isTyped = look.isTextbook();
        if (plies == SearchPlan.NO_DEPTH && !isTyped) {
            return fitting(search, look, Figure.READABLE, "in one picture");
        }
        FigurePanel panel = fitting(neutral(search), look, search.plan(), plies, Figure.LARGEST)
                .orElseThrow(() -> tooLarge("in one picture"));
        if (isTyped && panel.isCutShort()) {
            throw new InputException(
                    "an exercise needs its leaves, which lie deeper than " + Words.count(plies, "ply", "plies")
                            + "; draw all plies, or give the search a nearer horizon (--depth)");
        }
        return panel;
    }

    /** Returns an exercise that shows every leaf, so that it can be solved from the page alone. */
    public static FigurePanel complete(SearchTree search, GameLook look, Pane most, String where) {
        FigurePanel panel = fitting(search, look, most, where);
        int plies = panel.drawn().levels() - 1;
        InputException.refuseIf(
                panel.isCutShort(),
                "this tree is too large to be an exercise " + where + ": there is room for "
                        + Words.count(plies, "ply", "plies")
                        + ", and the answers depend on what lies below; take a later position"
                        + (search.rootPosition().hasEstimates(plies) ? ", or --depth " + plies : ""));
        return panel;
    }

    /** A typed tree needs all its leaves. A board can be worked out from itself, so it may end at any row. */
    private static FigurePanel fitting(SearchTree search, GameLook look, Pane most, String where) {
        SearchTree neutral = neutral(search);
        if (look.isTextbook()) {
            return fitting(neutral, look, search.plan(), SearchPlan.NO_DEPTH, most)
                    .orElseThrow(() -> tooLarge(where));
        }
        FigurePanel panel = fitting(neutral, look, search.plan(), 1, most).orElseThrow(() -> tooLarge(where));
        while (panel.isCutShort()) {
            Optional<FigurePanel> deeper =
                    fitting(neutral, look, search.plan(), panel.drawn().levels(), most);
            if (deeper.isEmpty()) {
                break;
            }
            panel = deeper.get();
        }
        return panel;
    }

    @Override
    public NodeLook of(Node node) {
        if (drawn.goesOn(node)) {
            return NodeLook.plain(NodeLook.State.DONE, NodeLook.Edge.PLAIN, NodeLook.Value.NONE)
                    .with(hasWindows() ? new NodeLook.Bounds(ROOM, ROOM, null) : null);
        }
        return NodeLook.plain(
                NodeLook.State.DONE,
                NodeLook.Edge.PLAIN,
                NodeLook.Value.ofLeaf(Objects.requireNonNull(node.position()), plan.algorithm()));
    }

    @Override
    public boolean hasWindows() {
        return plan.algorithm().has(Trait.WINDOW);
    }

    private static Optional<FigurePanel> fitting(
            SearchTree neutral, GameLook look, SearchPlan plan, int plies, Pane most) {
        DrawnGraph drawn =
                Replay.of(Timeline.of(neutral), look).downTo(plies).lane(0, 0).drawn();
        BlankLooks looks = new BlankLooks(drawn, plan);
        Layout layout = new WholeLayout(drawn, looks, List.of(), looks.hasWindows());
        // The moves stand in their order, and to name that order could tell which is the best.
        String caption = PlanWords.caption(plan.withOrder(Order.GIVEN));
        return drawn.isCounted() && most.holds(layout.naturalPane())
                ? Optional.of(new FigurePanel(caption, plan, layout, looks, null))
                : Optional.empty();
    }

    /**
     * A drawn tree follows a record, and this one's shape must tell nothing. Second searches would show in it; and with
     * reordered moves so would the pruned subtrees, as only they keep the game's order.
     */
    private static SearchTree neutral(SearchTree search) {
        SearchPlan plan = search.plan();
        InputException.refuseIf(
                plan.algorithm().has(Trait.PASSES)
                        && List.of(Order.BEST, Order.WORST).contains(plan.order()),
                "under --order " + plan.order() + " each pass has an order of its own, which one picture cannot show;"
                        + " take another order for an exercise");
        if (!plan.order().equals(Order.GIVEN) && !plan.order().equals(Order.REVERSE)) {
            SearchPlan thorough = Searches.thorough(search.rootPosition(), plan);
            Searches.checkRuns(search.rootPosition(), thorough);
            return SearchTree.record(search.rootPosition(), thorough);
        }
        return plan.algorithm().revisits()
                ? InputException.checked(
                        () -> SearchTree.record(search.rootPosition(), plan.withAlgorithm(Algorithm.ALPHABETA_TABLE)))
                : search;
    }

    private static InputException tooLarge(String where) {
        return new InputException("this tree is too large to be an exercise " + where
                + "; take a smaller one, or give the search a nearer horizon (--depth)");
    }
}
