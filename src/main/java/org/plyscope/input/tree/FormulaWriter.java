package org.plyscope.input.tree;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.plyscope.game.Features;
import org.plyscope.game.Fraction;
import org.plyscope.game.Player;
import org.plyscope.game.Scores;
import org.plyscope.game.TreeNode;
import org.plyscope.game.TreePosition;
import org.plyscope.input.NodeKind;

/**
 * Writes a tree that has kinds of node, unknowns or tuples: {@code max(chance(1/4: 8, 3/4: B: min(2, ?x)), 3)}. The values
 * of its unknowns are left to the options.
 */
final class FormulaWriter {
    private static final int WIDTH = 72;
    private static final int MAX_INDENT = 40;

    private final TreePosition root;

    /** The nodes with two parents, which are written once, as rules. */
    private final Set<TreeNode> shared;

    private final StringBuilder out = new StringBuilder();

    FormulaWriter(TreePosition root, Set<TreeNode> shared) {
        this.root = root;
        this.shared = shared;
    }

    String write() {
        // Where the players take turns, brackets say it all.
        named(root, !Features.of(root).takesTurns(), 0);
        for (TreeNode node : shared) {
            out.append('\n');
            // Whose turn it is at a shared node may depend on the way there.
            named(new TreePosition(node, Player.MAX), false, 0);
        }
        return out.toString();
    }

    private void named(TreePosition position, boolean tellsEveryKind, int indent) {
        TreeNode node = position.node();
        node.name().ifPresent(name -> out.append(TreeWriter.name(name)).append(": "));
        if (node.isLeaf()) {
            out.append(leaf(node));
            return;
        }
        int from = out.length();
        boolean mayFit = node.size() < WIDTH;
        if (mayFit) {
            inner(position, tellsEveryKind, -1);
        }
        if (!mayFit || (indent >= 0 && indent + out.length() - from > WIDTH)) {
            out.setLength(from);
            inner(position, tellsEveryKind, indent);
        }
    }

    /** With a negative indent all goes on one line. */
    private void inner(TreePosition position, boolean tellsEveryKind, int indent) {
        TreeNode node = position.node();
        String kind = tellsEveryKind || NodeKind.statedBy(node).isPresent()
                ? NodeKind.of(position).word()
                : "";
        String estimate = TreeWriter.value(node);
        boolean isList = kind.isEmpty() && estimate.isEmpty();
        out.append(!estimate.isEmpty() ? "(" + kind + "=" + estimate + ", " : isList ? "[" : kind + "(");
        int below = indent < 0 ? indent : Math.min(MAX_INDENT, indent + 2);
        List<Double> odds = node.probabilities();
        // chance(5) would be a leaf of that name.
        boolean tellsOdds = odds.size() == 1 || new HashSet<>(odds).size() > 1;
        for (int move : position.moves()) {
            out.append(move == 0 ? "" : ",");
            out.append(below >= 0 && node.height() > 1 ? "\n" + " ".repeat(below) : move == 0 ? "" : " ");
            out.append(tellsOdds ? probability(odds.get(move)) + ": " : "");
            child(position.play(move), tellsEveryKind, below);
        }
        // max([3, 12]) would be max(3, 12).
        out.append(!isList && node.children().size() == 1 && out.charAt(out.length() - 1) == ']' ? "," : "");
        out.append(isList ? ']' : ')');
    }

    private void child(TreePosition child, boolean tellsEveryKind, int indent) {
        if (shared.contains(child.node())) {
            out.append(TreeWriter.name(child.node().name().orElseThrow()));
        } else {
            named(child, tellsEveryKind, indent);
        }
    }

    private static String leaf(TreeNode leaf) {
        if (!leaf.tuple().isEmpty()) {
            return leaf.tuple().stream().map(Scores::plain).collect(Collectors.joining(", ", "(", ")"));
        }
        return leaf.unknown().map(name -> "?" + name).orElseGet(() -> TreeWriter.value(leaf));
    }

    private static String probability(double probability) {
        String decimal = Scores.plain(probability);
        String fraction = Fraction.of(probability).toString();
        return fraction.length() < decimal.length() ? fraction : decimal;
    }
}
