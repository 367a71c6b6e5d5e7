package org.plyscope.input.tree;

import java.util.Optional;
import java.util.regex.Pattern;
import org.plyscope.game.Features;
import org.plyscope.game.Player;
import org.plyscope.game.TreeNode;
import org.plyscope.game.TreePosition;
import org.plyscope.input.NodeKind;
import org.plyscope.input.Source;
import org.plyscope.text.InputException;

/** Reads the innermost lists of a tree as tuples of utilities. */
final class Tuples {
    private static final Pattern IN_A_LIST = Pattern.compile("\\[\\s*\\(\\s*[-+−]?[\\d.]");

    private Tuples() {}

    static TreeNode read(TreeNode root) {
        obstacle(root).ifPresent(why -> {
            throw new InputException(
                    "maxn takes the innermost lists for tuples of utilities, as in [(1, 2, 6), (4, 2, 3)],"
                            + " but " + why + "; "
                            + (Features.of(new TreePosition(root, Player.MAX)).hasChance()
                                    ? "expectiminimax"
                                    : "minimax")
                            + " can search the tree as it is");
        });
        return TreeWalks.upwards(
                root,
                (old, made) -> old.height() != 1
                        ? made
                        : TreeNode.tupleLeaf(
                                old.name().orElse(null),
                                old.children().stream()
                                        .map(leaf -> leaf.value().orElseThrow())
                                        .toList()));
    }

    /** Whether the text sets its innermost lists apart by round brackets, and they would do as tuples. */
    static boolean seemMeant(TreeNode root, Source source) {
        return IN_A_LIST.matcher(source.text()).find(source.start())
                && obstacle(root).isEmpty();
    }

    private static Optional<String> obstacle(TreeNode root) {
        if (root.height() < 2) {
            return Optional.of("this tree has no list of them");
        }
        int players = 0;
        for (TreeNode node : TreeWalks.nodes(root)) {
            int count = node.children().size();
            if (NodeKind.statedBy(node).isPresent() || node.unknown().isPresent()) {
                return Optional.of("this tree has " + (node.isLeaf() ? "an unknown leaf" : "nodes of a stated kind"));
            }
            if (node.height() > 1 && node.children().stream().anyMatch(TreeNode::isLeaf)) {
                return Optional.of("here a number stands outside them");
            }
            if (node.height() == 1 && (count < 2 || (players > 0 && count != players))) {
                return Optional.of(
                        count < 2
                                ? "here one has a single number"
                                : "here one has " + players + " numbers and another " + count);
            }
            players = node.height() == 1 ? count : players;
        }
        return Optional.empty();
    }
}
