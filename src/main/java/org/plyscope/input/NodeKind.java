package org.plyscope.input;

import java.util.Collections;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.plyscope.game.Player;
import org.plyscope.game.Position;
import org.plyscope.game.TreeNode;
import org.plyscope.text.Words;

/** Who picks the move at an inner node of a typed tree. */
public enum NodeKind {
    MAX,
    MIN,
    CHANCE;

    /** The words that {@link #named} knows, as a regular expression. */
    public static final String WORDS = "(?i:(?:math\\.)?(?:max|min)|chance|avg|exp|expect)";

    private static final Pattern ENDING = Pattern.compile("(?i)(imi[sz](er|ing))?[-_ ]?(node|player)?$");

    public static Optional<NodeKind> named(String word) {
        return switch (word.toLowerCase(Locale.ROOT)) {
            case "max", "math.max" -> Optional.of(MAX);
            case "min", "math.min" -> Optional.of(MIN);
            case "chance", "avg", "exp", "expect" -> Optional.of(CHANCE);
            default -> Optional.empty();
        };
    }

    /** Also knows "maximizer", "MinNode" and their like. */
    public static Optional<NodeKind> meant(String word) {
        return named(ENDING.matcher(word).replaceFirst(""));
    }

    public static NodeKind of(Position node) {
        return node.isChanceNode() ? CHANCE : of(node.turn());
    }

    public static NodeKind of(Player player) {
        return player == Player.MAX ? MAX : MIN;
    }

    /** The kind that a node states for itself, if it does. */
    public static Optional<NodeKind> statedBy(TreeNode node) {
        return node.probabilities().isEmpty() ? node.player().map(NodeKind::of) : Optional.of(CHANCE);
    }

    /** Returns an inner node as one of this kind. One that becomes a chance node gets equal probabilities. */
    public TreeNode applyTo(TreeNode node) {
        if (this != CHANCE) {
            return node.withPlayer(this == MAX ? Player.MAX : Player.MIN);
        }
        int count = node.children().size();
        return node.probabilities().isEmpty() ? node.withProbabilities(Collections.nCopies(count, 1.0 / count)) : node;
    }

    /** The word in a formula. */
    public String word() {
        return Words.id(this);
    }
}
