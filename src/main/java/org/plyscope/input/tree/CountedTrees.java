package org.plyscope.input.tree;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.plyscope.game.Counts;
import org.plyscope.game.Player;
import org.plyscope.game.TreeNode;
import org.plyscope.game.TreePosition;
import org.plyscope.input.ParsedPosition;
import org.plyscope.input.Warning;
import org.plyscope.text.InputException;
import org.plyscope.text.Letters;
import org.plyscope.text.Words;

/** A tree in which each {@code U/N} is a node's wins and playouts, and not a fraction. */
final class CountedTrees {
    private static final Pattern COUNTS = Pattern.compile("(\\d+(?:\\.\\d+)?|\\.\\d+)/(\\d{1,9})");

    /** Wins may be typed with few decimals. */
    private static final double ROUNDING = 0.05;

    private CountedTrees() {}

    static Optional<Counts> parse(String word) {
        return Optional.of(COUNTS.matcher(word))
                .filter(Matcher::matches)
                .map(found -> new Counts(Double.parseDouble(found.group(1)), Integer.parseInt(found.group(2))));
    }

    /** Throws an InputException unless every node has counts, and they can be those of a search. */
    static ParsedPosition checked(ParsedPosition read) {
        TreePosition root = (TreePosition) read.position();
        List<TreeNode> nodes = TreeWalks.nodes(root.node());
        nodes.forEach(node -> refuseIf(
                node.counts().isEmpty(),
                root,
                node,
                "no counts; every node needs its wins and playouts, as in (=3/5 1/2 1/3)"));
        for (TreeNode node : nodes) {
            Counts own = node.counts().orElseThrow();
            long below = node.children().stream()
                    .mapToLong(child -> child.counts().orElseThrow().visits())
                    .sum();
            String playouts = Words.count(own.visits(), "playout", "playouts");
            refuseIf(own.wins() > own.visits(), root, node, Words.plain(own.wins()) + " wins in only " + playouts);
            refuseIf(below > own.visits(), root, node, playouts + ", but its children have " + Words.count(below));
        }
        return new ParsedPosition(
                        root,
                        "Read as a search in progress, with "
                                + Words.count(root.node().size(), "node. ", "nodes. ") + root.turn() + " moves.")
                .warning(fromAnotherSide(root, root, root.turn().other())
                        .limit(1)
                        .toList());
    }

    /** Some courses count all wins for one player. UCB1 would then choose the opponent's worst moves. */
    private static Stream<Warning> fromAnotherSide(TreePosition root, TreePosition at, Player side) {
        Counts own = at.node().counts().orElseThrow();
        List<Counts> below = at.node().children().stream()
                .map(child -> child.counts().orElseThrow())
                .toList();
        double least = below.stream()
                .mapToDouble(child -> at.turn() == side ? child.wins() : child.visits() - child.wins())
                .sum();
        double most =
                least + own.visits() - below.stream().mapToInt(Counts::visits).sum();
        if (own.wins() < least - ROUNDING || own.wins() > most + ROUNDING) {
            return Stream.of(new Warning("The node " + Letters.of(root.node(), at.node()) + " has "
                    + Words.plain(own.wins())
                    + " wins, but its children's counts leave it " + Words.plain(own.wins() < least ? least : most)
                    + ". Each node is taken to count the wins of the player who moved into it."));
        }
        return Arrays.stream(at.moves()).boxed().flatMap(move -> fromAnotherSide(root, at.play(move), at.turn()));
    }

    private static void refuseIf(boolean isWrong, TreePosition root, TreeNode node, String has) {
        if (isWrong) {
            throw new InputException("the node " + Letters.of(root.node(), node) + " has " + has);
        }
    }
}
