package org.plyscope.app.edit.tree;

import java.util.Collections;
import java.util.Optional;
import java.util.stream.Stream;
import org.plyscope.catalog.lesson.Leaves;
import org.plyscope.catalog.lesson.LessonWriter;
import org.plyscope.game.Player;
import org.plyscope.game.TreeNode;
import org.plyscope.game.TreePosition;
import org.plyscope.input.Source;
import org.plyscope.input.tree.TreeWalks;
import org.plyscope.text.InputException;
import org.plyscope.text.Numbers;

/** A leaf as it stands in a form's field: a score, an unknown such as {@code ?x}, or a tuple. */
public final class TypedLeaf {
    private TypedLeaf() {}

    public static String text(TreeNode leaf) {
        return LessonWriter.position(new TreePosition(leaf.withName(null), Player.MAX));
    }

    /** A new leaf that suits a tree. */
    public static TreeNode zero(TreePosition tree) {
        return players(tree) == 0
                ? TreeNode.leaf(null, 0)
                : TreeNode.tupleLeaf(null, Collections.nCopies(players(tree), 0.0));
    }

    /** Throws an InputException if the text is no leaf for this tree. An unknown that the tree has keeps its value. */
    public static TreeNode read(String field, TreePosition tree) {
        String typed = Source.strip(field);
        if (players(tree) > 0) {
            String[] entries = typed.replaceAll("^\\(|\\)$", "").strip().split("\\s*,\\s*|\\s+", -1);
            InputException.refuseIf(
                    entries.length != players(tree),
                    "Type a utility for each of the " + players(tree) + " players, as in " + text(zero(tree)) + ".");
            return TreeNode.tupleLeaf(
                    null, Stream.of(entries).map(TypedLeaf::score).toList());
        }
        if (!typed.matches("\\?[\\p{L}\\p{N}_]*")) {
            return TreeNode.leaf(null, TypedLeaf.score(typed));
        }
        String unknown = typed.substring(1);
        return Leaves.of(tree).unknowns().stream()
                .filter(leaf -> leaf.unknown().equals(Optional.of(unknown)))
                .findFirst()
                .orElseGet(() -> TreeNode.unknownLeaf(null, unknown));
    }

    private static int players(TreePosition tree) {
        return TreeWalks.firstLeaf(tree.node()).tuple().size();
    }

    public static double score(String typed) {
        return Numbers.parse(Source.strip(typed))
                .orElseThrow(() -> new InputException("That is no number. Type one such as 7, −2.5, 1/3, inf or −∞."));
    }
}
