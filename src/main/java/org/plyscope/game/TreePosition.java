package org.plyscope.game;

import java.util.Arrays;
import java.util.OptionalDouble;
import java.util.OptionalInt;

/** A node of a typed tree, with the player who moves there. A move is a child's index. */
public record TreePosition(TreeNode node, Player turn) implements Position {
    /** A node that names its player has the last word on whose turn it is. */
    public TreePosition {
        turn = node.playerOr(turn);
    }

    /** Returns the height of a typed tree that ends before its game does; nothing for any other position. */
    public static OptionalInt unfoldedDepth(Position root) {
        return root instanceof TreePosition typed && !typed.node.isComplete()
                ? OptionalInt.of(typed.node.height())
                : OptionalInt.empty();
    }

    @Override
    public boolean isChanceNode() {
        return !node.probabilities().isEmpty();
    }

    @Override
    public double chanceProbability(int move) {
        return node.probabilities().get(move);
    }

    @Override
    public boolean isOver() {
        return node.isLeaf() && node.isComplete();
    }

    @Override
    public int[] moves() {
        int[] moves = new int[node.children().size()];
        Arrays.setAll(moves, index -> index);
        return moves;
    }

    @Override
    public TreePosition play(int move) {
        return new TreePosition(node.children().get(move), isChanceNode() ? turn : turn.other());
    }

    @Override
    public double score() {
        OptionalDouble score = node.value();
        if (score.isEmpty() && node.isLeaf()) {
            throw new UnknownLeafException(node);
        }
        return score.orElseThrow();
    }

    @Override
    public String moveName(int move) {
        return node.childName(move);
    }

    @Override
    public String movePhrase(int move) {
        return node.children().get(move).name().orElseGet(() -> {
            // A name such as "pass" or "take 2" is a phrase already.
            String name = moveName(move);
            return !node.hasPictures() ? "branch " + move : name.matches("(?s)\\p{L}{3}.*") ? name : "move " + name;
        });
    }

    @Override
    public String playerName(Player player) {
        return node.playerNames().isEmpty() ? player.name() : node.playerNames().get(player == Player.MAX ? 0 : 1);
    }

    /** Returns the lowest and the highest leaf. An unknown without a value may be anything. */
    @Override
    public Interval scoreRange() {
        return range(node, false);
    }

    @Override
    public boolean hasEstimates(int plies) {
        return hasEstimates(node, plies);
    }

    private static boolean hasEstimates(TreeNode node, int plies) {
        if (plies == 0 || node.isLeaf()) {
            return plies == 0 ? node.isLeaf() || node.value().isPresent() : node.isComplete();
        }
        if (node.isComplete() && (plies >= node.height() || node.hasAllEstimates())) {
            return true;
        }
        for (TreeNode child : node.children()) {
            if (!hasEstimates(child, plies - 1)) {
                return false;
            }
        }
        return true;
    }

    @Override
    public double estimate() {
        return node.value().orElseThrow();
    }

    @Override
    public Interval estimateRange() {
        return range(node, true);
    }

    @Override
    public String estimateRule() {
        return node.hasPictures() ? Position.super.estimateRule() : "the number that the tree gives for the node";
    }

    @Override
    public String toString() {
        return node.name().orElse(node.picture());
    }

    private static Interval range(TreeNode node, boolean withEstimates) {
        if (node.isLeaf() && node.value().isEmpty()) {
            return Interval.ALL;
        }
        Interval range = new Interval(Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY);
        if (node.isLeaf() || (withEstimates && node.value().isPresent())) {
            double value = node.value().orElseThrow();
            range = new Interval(value, value);
        }
        for (TreeNode child : node.children()) {
            range = range.span(range(child, withEstimates));
        }
        return range;
    }
}
