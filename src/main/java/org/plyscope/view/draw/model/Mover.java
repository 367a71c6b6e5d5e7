package org.plyscope.view.draw.model;

import java.util.List;
import org.plyscope.game.Player;
import org.plyscope.game.Position;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Trait;
import org.plyscope.view.explain.step.UtilityTuples;
import org.plyscope.view.geom.Shape;
import org.plyscope.view.pen.Ink;
import org.plyscope.view.pen.Pen;

/**
 * Who picks the move at an inner node, as one search sees it.
 *
 * @param turn the player; at a chance node, the one who moves next
 * @param entry the mover's own place in a tuple, from 0
 */
public record Mover(Kind kind, Player turn, int entry) {
    /** Each has a shape of its own. */
    public enum Kind {
        MAX_OR_MIN,
        CHANCE,
        /** A MIN whom the search takes to play at random. */
        RANDOM_PLAYER,
        ONE_OF_SEVERAL
    }

    /** At a leaf with a tuple, where nobody moves, it is the player who may pick that leaf. */
    public static Mover at(Node node, Algorithm search) {
        Position position = node.position();
        Node parent = node.parent();
        if (position != null && parent != null && position.isOver() && search.has(Trait.TUPLES)) {
            return at(parent, search);
        }
        return position == null ? new Mover(Kind.MAX_OR_MIN, node.turn(), 0) : at(position, node.depth(), search);
    }

    static Mover at(Position position, int depth, Algorithm search) {
        if (search.has(Trait.TUPLES)) {
            return new Mover(Kind.ONE_OF_SEVERAL, Player.MAX, UtilityTuples.entry(position, depth));
        }
        return position.isChanceNode() ? new Mover(Kind.CHANCE, Player.MAX, 0) : of(position.turn(), search);
    }

    static Mover of(Player turn, Algorithm search) {
        return new Mover(
                turn == Player.MIN && search.has(Trait.RANDOM_OPPONENT) ? Kind.RANDOM_PLAYER : Kind.MAX_OR_MIN,
                turn,
                0);
    }

    /** Whether the node is worth the mean of its children. */
    public boolean isChance() {
        return kind == Kind.CHANCE || kind == Kind.RANDOM_PLAYER;
    }

    /** {@code MAX}, {@code Chance}, {@code Random} or {@code Player 2}. */
    public String name() {
        return switch (kind) {
            case MAX_OR_MIN -> turn.name();
            case CHANCE -> "Chance";
            case RANDOM_PLAYER -> "Random";
            case ONE_OF_SEVERAL -> "Player " + (entry + 1);
        };
    }

    /** The outline of its shape in a typed tree. */
    public Ink ink() {
        return switch (kind) {
            case MAX_OR_MIN -> Ink.of(turn);
            case CHANCE, RANDOM_PLAYER -> Ink.CHANCE;
            case ONE_OF_SEVERAL -> List.of(Ink.MAX, Ink.MIN, Ink.CHANCE).get(entry % 3);
        };
    }

    /** The colour of its name. MAX and MIN go by their signs, since on a board the colours belong to X and O. */
    public Ink nameInk() {
        return kind == Kind.MAX_OR_MIN ? Ink.TEXT : ink();
    }

    /** The fill of its shape in a typed tree. */
    public Ink tint() {
        return switch (kind) {
            case MAX_OR_MIN -> Ink.tintOf(turn);
            case CHANCE, RANDOM_PLAYER -> Ink.CHANCE_TINT;
            case ONE_OF_SEVERAL ->
                List.of(Ink.MAX_TINT, Ink.MIN_TINT, Ink.CHANCE_TINT).get(entry % 3);
        };
    }

    /** Its shape around a point: ▲, ▼, a circle for chance, or a box. */
    public Shape shape(double x, double y, double width, double height) {
        return switch (kind) {
            case MAX_OR_MIN -> Pen.triangle(turn, x, y, width, height);
            case CHANCE, RANDOM_PLAYER -> Pen.circle(x, y, height / 2);
            case ONE_OF_SEVERAL -> Pen.rounded(x - width / 2, y - height / 2, width, height, height / 4);
        };
    }
}
