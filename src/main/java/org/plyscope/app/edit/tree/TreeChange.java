package org.plyscope.app.edit.tree;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import org.plyscope.game.Features;
import org.plyscope.game.Fraction;
import org.plyscope.game.Position;
import org.plyscope.game.TreeNode;
import org.plyscope.game.TreePosition;
import org.plyscope.input.NodeKind;
import org.plyscope.input.tree.Kinds;
import org.plyscope.input.tree.TreeWalks;
import org.plyscope.text.InputException;
import org.plyscope.text.NodePath;
import org.plyscope.text.Words;

/**
 * A change to one node of a tree. A named node with several parents is one node, so it changes under all of them.
 *
 * @param place the moves to the node that is of interest afterwards
 * @param remark what the user might not expect, if anything
 */
public record TreeChange(TreePosition tree, NodePath place, String remark) {

    public static TreeNode nodeAt(TreePosition tree, NodePath path) {
        return ((TreePosition) path.from(tree)).node();
    }

    /** Gives a node a name, and a leaf its score or an inner node its estimate. */
    public static TreeChange retype(TreePosition tree, NodePath path, @Nullable String name, OptionalDouble value) {
        TreeNode node = nodeAt(tree, path);
        TreeNode changed = node.isLeaf()
                ? TreeNode.leaf(name, value.orElseThrow())
                : like(node, inner(name, value, node.children()), node.probabilities());
        return replace(tree, path, changed, path);
    }

    /** Puts another leaf in a leaf's place. */
    public static TreeChange retype(TreePosition tree, NodePath path, TreeNode leaf) {
        return replace(tree, path, leaf, path);
    }

    /** Gives an inner node a kind, and a chance node its probabilities. The nodes below keep their kinds. */
    public static TreeChange setKind(TreePosition tree, NodePath path, NodeKind kind, List<Double> probabilities) {
        TreeNode node = withKindsBelow((TreePosition) path.from(tree));
        return replace(
                tree, path, kind == NodeKind.CHANCE ? node.withProbabilities(probabilities) : kind.applyTo(node), path);
    }

    /** The node, with the nearest players below it named, so that they no longer depend on its own kind. */
    private static TreeNode withKindsBelow(TreePosition position) {
        return position.node()
                .withChildren(Arrays.stream(position.moves())
                        .mapToObj(position::play)
                        .map(child -> child.isOver()
                                ? child.node()
                                : child.isChanceNode()
                                        ? withKindsBelow(child)
                                        : child.node().withPlayer(child.turn()))
                        .toList());
    }

    /** Adds a last child. A leaf that gets one may keep its score as an estimate, for a search with a horizon. */
    public static TreeChange addChild(TreePosition tree, NodePath path, TreeNode child, boolean needsEstimate) {
        TreeNode node = nodeAt(tree, path);
        List<TreeNode> children = new ArrayList<>(node.children());
        children.add(child);
        OptionalDouble estimate = node.isLeaf() && !needsEstimate ? OptionalDouble.empty() : node.value();
        List<Double> odds = new ArrayList<>(node.probabilities());
        boolean areEqual = new HashSet<>(odds).size() <= 1;
        odds.add(areEqual ? odds.stream().findFirst().orElse(0.0) : 0);
        return replace(tree, path, like(node, inner(node.name().orElse(null), estimate, children), odds), path)
                .saying(areEqual ? "" : "The new child has probability 0; “Kind and probabilities” changes that.");
    }

    /** Removes a subtree. A parent that is left without children becomes a leaf. */
    public static TreeChange remove(TreePosition tree, NodePath path) {
        TreeNode parent = nodeAt(tree, path.parent());
        List<TreeNode> children = new ArrayList<>(parent.children());
        children.remove(path.lastMove());
        if (!children.isEmpty()) {
            List<Double> odds = new ArrayList<>(parent.probabilities());
            boolean areEqual = new HashSet<>(odds).size() <= 1;
            if (!odds.isEmpty()) {
                odds.remove(path.lastMove());
            }
            TreeNode changed = like(parent, inner(parent.name().orElse(null), parent.value(), children), odds);
            return replace(tree, path.parent(), changed, path.parent())
                    .saying(areEqual ? "" : "The other probabilities were scaled to add up to 1.");
        }
        TreeNode valued = parent;
        while (!valued.isLeaf()
                && (valued.value().isEmpty() || Features.of(tree).hasTuples())) {
            valued = valued.children().get(0);
        }
        TreeNode leaf =
                valued.isLeaf() ? valued : TreeNode.leaf(null, valued.value().orElseThrow());
        String score = leaf.value().isPresent() && leaf.tuple().isEmpty()
                ? ", with the score " + new Words(tree).number(leaf.value().getAsDouble())
                : "";
        return replace(tree, path.parent(), leaf.withName(parent.name().orElse(null)), path.parent())
                .saying("That was an only child, so its parent is now a leaf" + score + ".");
    }

    /** Swaps a subtree with its neighbour: to the left by −1, to the right by +1. */
    public static TreeChange move(TreePosition tree, NodePath path, int by) {
        TreeNode parent = nodeAt(tree, path.parent());
        int index = path.lastMove();
        List<TreeNode> children = new ArrayList<>(parent.children());
        Collections.swap(children, index, index + by);
        List<Double> odds = new ArrayList<>(parent.probabilities());
        if (!odds.isEmpty()) {
            Collections.swap(odds, index, index + by);
        }
        return replace(
                tree,
                path.parent(),
                like(parent, withChildren(parent, children), odds),
                path.parent().child(index + by));
    }

    /** Whether MAX or MIN moves at the root, so that an editor can offer the other. */
    public static boolean hasAFirstMover(Position root) {
        return root instanceof TreePosition
                && !root.isChanceNode()
                && !Features.of(root).hasTuples();
    }

    public static TreeChange swapPlayers(TreePosition tree) {
        InputException.refuseIf(Features.of(tree).hasTuples(), "A tree of tuples has no MAX and MIN to swap.");
        TreeNode swapped = TreeWalks.upwards(
                tree.node(),
                (old, made) -> old.player()
                        .map(player -> made.withPlayer(player.other()))
                        .orElse(made));
        return new TreeChange(new TreePosition(swapped, tree.turn().other()), NodePath.ROOT, "");
    }

    private TreeChange saying(String sentence) {
        return new TreeChange(tree, place, (sentence + " " + remark).strip());
    }

    /** Gives a new inner node the kind of an old one. A chance node's probabilities are in proportion to the weights. */
    private static TreeNode like(TreeNode old, TreeNode made, List<Double> weights) {
        if (old.probabilities().isEmpty()) {
            return made.withPlayer(old.player().orElse(null));
        }
        Fraction sum = weights.stream().map(Fraction::of).reduce(Fraction.ZERO, Fraction::plus);
        return sum.equals(Fraction.ZERO)
                ? NodeKind.CHANCE.applyTo(made)
                : made.withProbabilities(weights.stream()
                        .map(weight -> Fraction.of(weight).over(sum).toDouble())
                        .toList());
    }

    private static TreeChange replace(TreePosition tree, NodePath path, TreeNode node, NodePath place) {
        // Only a name lets a second parent reach a node, so up to the nearest name there is just this path.
        NodePath at = path;
        TreeNode changed = node;
        while (!at.isRoot() && nodeAt(tree, at).name().isEmpty()) {
            TreeNode parent = nodeAt(tree, at.parent());
            List<TreeNode> children = new ArrayList<>(parent.children());
            children.set(at.lastMove(), changed);
            changed = withChildren(parent, children);
            at = at.parent();
        }
        TreeNode old = nodeAt(tree, at);
        Map<TreeNode, TreeNode> replaced = new HashMap<>(Map.of(old, changed));
        TreeNode root = rebuilt(tree.node(), old.height(), replaced);
        String remark = timesReached(tree.node(), old) > 1
                ? old.name().orElse("The node") + " is reached in several ways, and has changed in all of them."
                : "";
        return new TreeChange(Kinds.trimmed(new TreePosition(root, tree.turn())), place, remark);
    }

    /** Rebuilds all that is above a replaced node of this height, each shared node once. */
    private static TreeNode rebuilt(TreeNode node, int height, Map<TreeNode, TreeNode> replaced) {
        TreeNode known = replaced.get(node);
        if (known != null || node.height() <= height) {
            return known != null ? known : node;
        }
        List<TreeNode> children = new ArrayList<>();
        for (TreeNode child : node.children()) {
            children.add(rebuilt(child, height, replaced));
        }
        TreeNode result = children.equals(node.children()) ? node : withChildren(node, children);
        replaced.put(node, result);
        return result;
    }

    private static int timesReached(TreeNode from, TreeNode node) {
        if (from.height() <= node.height()) {
            return from.equals(node) ? 1 : 0;
        }
        int times = 0;
        for (TreeNode child : from.children()) {
            times += timesReached(child, node);
        }
        return times;
    }

    private static TreeNode withChildren(TreeNode node, List<TreeNode> children) {
        return InputException.checked(() -> node.withChildren(children));
    }

    /** Two children may have come to go by one name. */
    private static TreeNode inner(@Nullable String name, OptionalDouble estimate, List<TreeNode> children) {
        return InputException.checked(() -> TreeNode.inner(name, estimate, children));
    }
}
