package org.plyscope.ui.practice;

import java.util.Objects;
import java.util.StringJoiner;
import org.plyscope.draw.Look;
import org.plyscope.draw.Looks;
import org.plyscope.draw.Node;
import org.plyscope.draw.Outline;
import org.plyscope.explain.Terms;
import org.plyscope.game.Position;

/** Nodes in words, made from their looks alone, so that a screen reader learns just what the eye does. */
final class Spoken {
    static final int MOST_CHILDREN = 12;

    private Spoken() {}

    /** Such as "MIN node B, ≤ 2, α 3, β +∞". */
    static String node(Outline outline, Node node, Looks looks) {
        Look look = looks.of(node);
        Look.Bounds window = look.window();
        return name(outline, node)
                + (look.value().isEmpty() ? "" : ", " + look.value())
                + (window == null ? "" : ", α " + window.alpha() + ", β " + window.beta())
                + (look.state() == Look.State.PRUNED ? ", pruned" : "");
    }

    /** Such as "MAX root", "MIN node B" or "leaf 1 › 2". */
    static String name(Outline outline, Node node) {
        String turn = outline.turn(node.depth()).name();
        if (node.parent() == null) {
            return (turn + " root " + node.name()).strip();
        }
        StringJoiner moves = new StringJoiner(" › ");
        Position position = Objects.requireNonNull(outline.root().position());
        for (int move : node.moves()) {
            moves.add(Terms.label(position, move));
            position = position.play(move);
        }
        return (outline.goesOn(node) ? turn + " node " : "leaf ") + (node.name().isEmpty() ? moves : node.name());
    }
}
