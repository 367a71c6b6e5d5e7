package org.plyscope.export.figure;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.plyscope.export.format.RecordingCanvas;
import org.plyscope.game.Interval;
import org.plyscope.game.Position;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Conventions;
import org.plyscope.search.SearchPlan;
import org.plyscope.search.Trait;
import org.plyscope.text.PlanWords;
import org.plyscope.text.Side;
import org.plyscope.text.Words;
import org.plyscope.tree.Window;
import org.plyscope.view.draw.model.Node;
import org.plyscope.view.explain.guide.Guide;

/** The words around a tree: which search it shows, and by which rules. */
public final class Captions {
    private Captions() {}

    /** Spells out the names and values that were too long for their nodes, if there are any. */
    public static String inFull(Stream<String> labels, RecordingCanvas canvas) {
        List<String> cut = canvas.missing(labels);
        return cut.isEmpty() ? "" : "In full: " + String.join(" · ", cut);
    }

    /** What an exercise asks for. */
    public static String task(FigurePanel panel) {
        SearchPlan plan = panel.plan();
        return PlanWords.direction(plan) + " Write down the value that each node returns"
                + (plan.algorithm().has(Trait.WINDOW) ? ", and its α and β at that moment." : ".")
                + (plan.algorithm().prunes() ? " Cross out the branches that are pruned, if any are." : "")
                + (panel.isCutShort() ? " The game goes on below the last row." : "")
                + estimates(panel);
    }

    /** The earlier passes of a search end at inner nodes, whose shapes must stay empty for the answers. */
    private static String estimates(FigurePanel panel) {
        Position root = Objects.requireNonNull(panel.drawn().root().position());
        List<String> estimates = new ArrayList<>();
        List<Node> row = List.of(panel.drawn().root());
        for (int ply = 1; panel.plan().algorithm().has(Trait.PASSES) && !row.isEmpty(); ply++) {
            row = row.stream()
                    .flatMap(node -> panel.drawn().children(node).stream())
                    .filter(panel.drawn()::goesOn)
                    .toList();
            if (root.hasEstimates(ply)) {
                row.forEach(node -> estimates.add(estimate(node)));
            }
        }
        return estimates.isEmpty()
                ? ""
                : " The earlier passes end at these estimates: " + String.join("; ", estimates) + ".";
    }

    private static String estimate(Node node) {
        Position position = Objects.requireNonNull(node.position());
        String moves = node.fromRoot().stream().skip(1).map(Node::movePhrase).collect(Collectors.joining(", "));
        return (node.name().isEmpty() ? "after " + moves : node.name()) + "\u00a0≈\u00a0"
                + new Words(position).number(position.estimate());
    }

    /** All that a student must know to arrive at the key's numbers. */
    public static String rules(SearchPlan plan, Position root) {
        Algorithm algorithm = plan.algorithm();
        StringJoiner rules = new StringJoiner(" ");
        if (!algorithm.has(Trait.TUPLES)) {
            rules.add(
                    algorithm.has(Trait.MOVERS_SIDE)
                            ? "Every number, a leaf's too, is from the side of the player who moves there."
                            : "Every number is from MAX's side.");
        }
        if (!plan.range().equals(Interval.ALL)) {
            rules.add("The search knows that MAX's scores lie from " + Words.range(plan.range()) + ".");
        }
        if (algorithm.has(Trait.WINDOW)) {
            rules.add(window(plan, root));
        }
        String own = Guide.of(algorithm).rule(plan, root);
        if (!own.isEmpty()) {
            rules.add(own);
        }
        if (plan.hasDepth()) {
            rules.add("The search looks " + Words.count(plan.depth(), "ply", "plies") + " ahead; ≈ marks an estimate.");
        }
        return rules.add("Of equally good moves, the first is the best.").toString();
    }

    private static String window(SearchPlan plan, Position root) {
        Words words = new Words(root);
        Window first = Side.heldBy(plan.algorithm(), root.turn())
                .of(new Window(plan.rootWindow().low(), plan.rootWindow().high()));
        Conventions rules = plan.conventions();
        boolean tiesCut = rules.cut() == Conventions.Cut.GE;
        String high = (tiesCut ? "≥" : ">") + "\u00a0β";
        String low = (tiesCut ? "≤" : "<") + "\u00a0α";
        boolean oneSide = plan.algorithm().has(Trait.MOVERS_SIDE);
        return "The root starts with α = " + words.alpha(first) + " and β = " + words.beta(first) + ". "
                + (oneSide
                        ? "A node stops at a value " + high
                        : "MAX stops at a value " + high + ", and MIN at a value " + low)
                + ". "
                + (oneSide ? "α is updated " : "α and β are updated ")
                + (rules.update() == Conventions.Update.AFTER
                        ? "after that test, so not at a cutoff. "
                        : "before that test. ")
                + (rules.fail() == Conventions.Fail.SOFT
                        ? "A node returns the best value it saw (fail-soft)."
                        : "An inner node returns its best value, clamped to the window it was given (fail-hard).");
    }
}
