package org.plyscope.game;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A node of a typed tree: a leaf with a score, or an inner node with children and perhaps an estimate. An inner
 * node belongs to the opponent of the nearest player above it, unless it names its player or is a chance node.
 *
 * <p>Nodes never change, so two parents may share a child. Only the very same node is equal to it, which makes a shared
 * child a transposition.
 */
public final class TreeNode {
    /** The most plies from the root to a leaf. */
    public static final int MAX_HEIGHT = 1_000;

    // The bits that sum up a subtree.
    private static final int CHANCE = 1;
    private static final int TUPLES = 1 << 1;
    private static final int UNKNOWNS = 1 << 2;
    private static final int NO_TURNS_FROM_MAX = 1 << 3;
    private static final int NO_TURNS_FROM_MIN = 1 << 4;
    private static final int PICTURES = 1 << 5;
    private static final int UNFINISHED = 1 << 6;
    private static final int LACKS_ESTIMATES = 1 << 7;

    /** Why a leaf has no children. */
    public enum End {
        /** The game is over. This is also what an inner node says. */
        OVER,
        /** The position stood earlier on its own path, so the game could go round for ever. */
        REPEATED,
        /** The game goes on, but the tree does not. The leaf's value is an estimate. */
        UNFINISHED
    }

    /** What a node keeps of the game that it comes from. */
    private record Face(
            String picture,
            List<String> players,
            End end,
            @Nullable Counts counts) {
        static final Face NONE = new Face("", List.of(), End.OVER, null);
    }

    /** What few nodes have. */
    private record Extra(
            @Nullable Player player,
            List<Double> probabilities,
            @Nullable String unknown,
            List<Double> tuple,
            List<String> moveNames,
            Face face) {
        static final Extra NONE = ofLeaf(null, List.of());

        static Extra ofLeaf(@Nullable String unknown, List<Double> tuple) {
            return new Extra(null, List.of(), unknown, tuple, List.of(), Face.NONE);
        }

        Extra ofKind(@Nullable Player other, List<Double> odds) {
            return new Extra(other, odds, null, List.of(), moveNames, face);
        }
    }

    private final @Nullable String name;
    private final Extra extra;
    private final int summary;
    /** The score or the estimate; NaN for a node without one. */
    private final double value;

    private final List<TreeNode> children;
    private final int size;
    private final int leaves;
    private final int height;

    private TreeNode(@Nullable String name, double value, List<TreeNode> children, Extra extra) {
        long nodesBelow = 0;
        long leavesBelow = 0;
        int deepest = 0;
        for (TreeNode child : children) {
            nodesBelow += child.size;
            leavesBelow += child.leaves;
            deepest = Math.max(deepest, 1 + child.height);
        }
        if (deepest > MAX_HEIGHT) {
            throw new IllegalArgumentException("the tree is deeper than the limit of 1,000 levels");
        }
        if (nodesBelow >= Integer.MAX_VALUE) {
            throw new IllegalArgumentException("the tree unfolds into more than two billion nodes");
        }
        this.name = name;
        this.value = value + 0.0; // turns −0 into 0
        this.children = children;
        this.size = (int) nodesBelow + 1;
        this.leaves = (int) Math.max(1, leavesBelow);
        this.height = deepest;
        this.extra = extra;
        this.summary = summary(extra, children) | (Double.isNaN(value) && !children.isEmpty() ? LACKS_ESTIMATES : 0);
    }

    private static int summary(Extra extra, List<TreeNode> children) {
        int bits = (extra.probabilities.isEmpty() ? 0 : CHANCE | NO_TURNS_FROM_MAX | NO_TURNS_FROM_MIN)
                | (extra.tuple.isEmpty() ? 0 : TUPLES)
                | (extra.unknown == null ? 0 : UNKNOWNS)
                | (extra.face.picture.isEmpty() ? 0 : PICTURES)
                | (extra.face.end == End.UNFINISHED ? UNFINISHED : 0)
                | (extra.player == null ? 0 : extra.player == Player.MAX ? NO_TURNS_FROM_MIN : NO_TURNS_FROM_MAX);
        for (TreeNode child : children) {
            bits |= (child.summary & ~(NO_TURNS_FROM_MAX | NO_TURNS_FROM_MIN))
                    | (child.has(NO_TURNS_FROM_MAX) ? NO_TURNS_FROM_MIN : 0)
                    | (child.has(NO_TURNS_FROM_MIN) ? NO_TURNS_FROM_MAX : 0);
        }
        return bits;
    }

    /** Returns a leaf, with its score from MAX's side. */
    public static TreeNode leaf(@Nullable String name, double score) {
        return new TreeNode(name, checked(score), List.of(), Extra.NONE);
    }

    /** Returns a leaf whose score is an unknown, such as {@code x}. The unknown's name may be empty. */
    public static TreeNode unknownLeaf(@Nullable String name, String unknown) {
        return new TreeNode(name, Double.NaN, List.of(), Extra.ofLeaf(unknown, List.of()));
    }

    /** Returns a leaf with a utility for each player. Its score is the first player's. */
    public static TreeNode tupleLeaf(@Nullable String name, List<Double> utilities) {
        if (utilities.size() < 2) {
            throw new IllegalArgumentException("a tuple needs a utility for each of at least two players");
        }
        List<Double> tuple =
                utilities.stream().map(utility -> checked(utility) + 0.0).toList();
        return new TreeNode(name, tuple.get(0), List.of(), Extra.ofLeaf(null, tuple));
    }

    /** Returns an inner node without an estimate. */
    public static TreeNode inner(@Nullable String name, List<TreeNode> children) {
        return inner(name, OptionalDouble.empty(), children);
    }

    /**
     * Returns an inner node.
     *
     * @throws IllegalArgumentException if it has no children, two that go by one name, or too many levels
     */
    public static TreeNode inner(@Nullable String name, OptionalDouble estimate, List<TreeNode> children) {
        return inner(name, estimate.orElse(Double.NaN), children, Extra.NONE);
    }

    private static TreeNode inner(@Nullable String name, double estimate, List<TreeNode> children, Extra extra) {
        if (children.isEmpty()) {
            throw new IllegalArgumentException("a node needs a score or at least one child");
        }
        TreeNode node = new TreeNode(name, estimate, List.copyOf(children), extra);
        node.checkNames();
        return node;
    }

    /** Returns this inner node as a player's; with null, as that of whoever's turn it is. */
    public TreeNode withPlayer(@Nullable Player player) {
        return inner(name, value, children, extra.ofKind(player, List.of()));
    }

    /** Returns this inner node as a chance node, with a probability for each child. They must add up to 1. */
    public TreeNode withProbabilities(List<Double> probabilities) {
        double sum =
                probabilities.stream().mapToDouble(p -> p >= 0 ? p : Double.NaN).sum();
        if (probabilities.size() != children.size() || !(Math.abs(sum - 1) < 1e-9)) {
            throw new IllegalArgumentException("each child needs a probability, and they must add up to 1");
        }
        return inner(name, value, children, extra.ofKind(null, List.copyOf(probabilities)));
    }

    /** Returns this inner node with a name for each move, which paths then use in place of the children's names. */
    public TreeNode withMoveNames(List<String> names) {
        if (names.size() != children.size() || Set.copyOf(names).size() != names.size()) {
            throw new IllegalArgumentException("each move needs a name of its own");
        }
        return inner(
                name,
                value,
                children,
                new Extra(extra.player, extra.probabilities, null, List.of(), List.copyOf(names), extra.face));
    }

    /** Returns this inner node with as many other children. */
    public TreeNode withChildren(List<TreeNode> others) {
        if (others.size() != children.size()) {
            throw new IllegalArgumentException("the node has " + children.size() + " children, not " + others.size());
        }
        return inner(name, value, others, extra);
    }

    /** Returns this node under another name, or none. */
    public TreeNode withName(@Nullable String other) {
        return new TreeNode(other, value, children, extra);
    }

    /** Returns this node with another score or estimate. An unknown stays one, and has this value. */
    public TreeNode withValue(double other) {
        return new TreeNode(name, checked(other), children, extra.tuple.isEmpty() ? extra : Extra.NONE);
    }

    /** Returns this node with a few lines of text that show its position; with empty text, it has no picture. */
    public TreeNode withPicture(String picture) {
        return with(new Face(picture, extra.face.players, end(), extra.face.counts));
    }

    /** Returns this node with the names that its game has for MAX and MIN. */
    public TreeNode withPlayerNames(String max, String min) {
        return with(new Face(picture(), List.of(max, min), end(), extra.face.counts));
    }

    /** Returns this leaf with another reason for being one. */
    public TreeNode withEnd(End end) {
        if (end != End.OVER && (!isLeaf() || value().isEmpty())) {
            throw new IllegalArgumentException("only a leaf with a value can be repeated or unfinished");
        }
        return with(new Face(picture(), extra.face.players, end, extra.face.counts));
    }

    /** Returns this node as one of a Monte Carlo search that is under way. Its value becomes the mean of its counts. */
    public TreeNode withCounts(Counts counts) {
        return withValue(counts.mean()).with(new Face(picture(), extra.face.players, end(), counts));
    }

    /** Returns the counts, if the node has some and its value has not been changed since. */
    public Optional<Counts> counts() {
        return Optional.ofNullable(extra.face.counts).filter(counts -> counts.mean() == value);
    }

    private TreeNode with(Face face) {
        return new TreeNode(
                name,
                value,
                children,
                new Extra(extra.player, extra.probabilities, extra.unknown, extra.tuple, extra.moveNames, face));
    }

    /** Returns the lines of the picture, or empty text. */
    public String picture() {
        return extra.face.picture;
    }

    /** Returns whether this node or one below it has a picture. */
    public boolean hasPictures() {
        return has(PICTURES);
    }

    /** Returns the names of MAX and MIN, or nothing if they have none. */
    public List<String> playerNames() {
        return extra.face.players;
    }

    /** Returns why this leaf is one. */
    public End end() {
        return extra.face.end;
    }

    /** Returns whether the game ends at every leaf from here down, so that a search needs no depth. */
    public boolean isComplete() {
        return !has(UNFINISHED);
    }

    boolean hasAllEstimates() {
        return !has(LACKS_ESTIMATES);
    }

    /** Returns the player, if the node names one. */
    public Optional<Player> player() {
        return Optional.ofNullable(extra.player);
    }

    /** Returns the probability of each child of a chance node; for any other node, nothing. */
    public List<Double> probabilities() {
        return extra.probabilities;
    }

    /** Returns the name of the unknown, if the leaf is one. */
    public Optional<String> unknown() {
        return Optional.ofNullable(extra.unknown);
    }

    /** Returns each player's utility, if the leaf is a tuple; else nothing. */
    public List<Double> tuple() {
        return extra.tuple;
    }

    /** Returns the name, if the node has one. */
    public Optional<String> name() {
        return Optional.ofNullable(name);
    }

    /** Returns a leaf's score or an inner node's estimate, if it has one. */
    public OptionalDouble value() {
        return Double.isNaN(value) ? OptionalDouble.empty() : OptionalDouble.of(value);
    }

    /** Returns the children, left to right. */
    public List<TreeNode> children() {
        return children;
    }

    /** Returns the name of the move to a child: its own, else the child's name, else its index. */
    String childName(int index) {
        String own = extra.moveNames.isEmpty() ? children.get(index).name : extra.moveNames.get(index);
        return own != null ? own : Integer.toString(index);
    }

    /** Returns whether the node has no children. */
    public boolean isLeaf() {
        return children.isEmpty();
    }

    /** Returns the number of nodes from here down; a shared child counts each time it is reached. */
    public int size() {
        return size;
    }

    /** Returns the number of leaves from here down. */
    public int leaves() {
        return leaves;
    }

    /** Returns the plies from here to the deepest leaf. */
    public int height() {
        return height;
    }

    Player playerOr(Player whoseTurn) {
        return extra.player == null ? whoseTurn : extra.player;
    }

    Features features(Player turn) {
        return new Features(
                has(CHANCE),
                !has(turn == Player.MAX ? NO_TURNS_FROM_MAX : NO_TURNS_FROM_MIN),
                has(TUPLES),
                has(UNKNOWNS));
    }

    private boolean has(int bit) {
        return (summary & bit) != 0;
    }

    private static double checked(double score) {
        if (Double.isNaN(score)) {
            throw new IllegalArgumentException("NaN is no score");
        }
        return score;
    }

    private void checkNames() {
        if (children.stream().allMatch(child -> child.name == null)) {
            return;
        }
        Set<String> seen = new HashSet<>();
        for (int i = 0; i < children.size(); i++) {
            if (!seen.add(childName(i))) {
                throw new IllegalArgumentException("two children of one node are both called " + childName(i));
            }
        }
    }
}
