package org.plyscope.export.figure;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.plyscope.export.format.RecordingCanvas;
import org.plyscope.game.Position;
import org.plyscope.search.SearchPlan;
import org.plyscope.search.Trait;
import org.plyscope.text.PlanWords;
import org.plyscope.text.Words;
import org.plyscope.view.draw.model.Node;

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
}
