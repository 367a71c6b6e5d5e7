package org.plyscope.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.plyscope.game.Position;
import org.plyscope.game.TreePosition;

/**
 * What people call the nodes and moves below a root: the same in pictures, sentences, keys and messages. Files for other
 * programs use {@link Position#moveName} instead. Every path here is legal.
 */
public record NodeNames(Position root) {
    private static final int MOVES_SPELLED_OUT = 12;

    /** A typed node's own name or its letter; nothing in any other game. */
    public String label(NodePath path) {
        return typedLabel(path).orElse("");
    }

    /** The move that leads to a node: {@code B}, or {@code cell 4}. */
    public String move(NodePath path) {
        return typedLabel(path)
                .map(NodeNames::inASentence)
                .orElseGet(() -> path.parent().from(root).movePhrase(path.lastMove()));
    }

    /** A node where no picture points to it: {@code the root}, {@code C}, or {@code the position after moves 1, 3 and 2}. */
    public String place(NodePath path) {
        return path.isRoot()
                ? "the root"
                : typedLabel(path)
                        .map(NodeNames::inASentence)
                        .orElseGet(() -> "the position after "
                                + (path.depth() == 1 ? move(path) : "moves " + Words.all(line(path))));
    }

    /** The short names of the moves from the root to a node. The middle of a long line is left out. */
    public List<String> line(NodePath path) {
        List<String> names = new ArrayList<>();
        for (int depth = 1; depth <= path.depth(); depth++) {
            if (depth <= MOVES_SPELLED_OUT / 2 || depth > path.depth() - MOVES_SPELLED_OUT / 2) {
                NodePath part = new NodePath(path.moves().subList(0, depth));
                names.add(typedLabel(part)
                        .orElseGet(() -> part.parent().from(root).moveName(part.lastMove())));
            } else if (depth == MOVES_SPELLED_OUT / 2 + 1) {
                names.add("…");
            }
        }
        return names;
    }

    /** The name that a typed tree's text gives to a node, if it gives one. */
    public static Optional<String> given(Position position) {
        return position instanceof TreePosition typed ? typed.node().name() : Optional.empty();
    }

    /** Alone, the letter I reads as a pronoun. */
    private static String inASentence(String label) {
        return label.equals("I") ? "node I" : label;
    }

    private Optional<String> typedLabel(NodePath path) {
        if (!(root instanceof TreePosition typed)) {
            return Optional.empty();
        }
        // Pictures tell the nodes apart, so they need no letters.
        return typed.node().hasPictures() ? given(path.from(root)) : Optional.of(Letters.of(typed.node(), path));
    }
}
