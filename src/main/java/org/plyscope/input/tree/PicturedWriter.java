package org.plyscope.input.tree;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.plyscope.game.Fraction;
import org.plyscope.game.Player;
import org.plyscope.game.Scores;
import org.plyscope.game.TreeNode;
import org.plyscope.game.TreePosition;
import org.plyscope.input.NodeKind;
import org.plyscope.text.Printable;
import org.plyscope.text.Words;

/** Writes a tree as a table in JSON, one node a line. A node that several parents share is written once. */
final class PicturedWriter {
    private final Map<TreeNode, String> ids = new LinkedHashMap<>();

    /** The moves of chance nodes, which need a place for their probabilities. */
    private final List<String> edges = new ArrayList<>();

    private final boolean hasPictures;

    private PicturedWriter(boolean hasPictures) {
        this.hasPictures = hasPictures;
    }

    static String write(TreeNode root) {
        PicturedWriter writer = new PicturedWriter(root.hasPictures());
        if (root.isLeaf()) {
            return writer.object(root, true);
        }
        TreeWalks.nodes(root).forEach(node -> writer.ids.put(node, "\"#" + writer.ids.size() + '"'));
        String nodes = writer.ids.entrySet().stream()
                .map(node -> node.getValue() + ": " + writer.object(node.getKey(), node.getKey().equals(root)))
                .collect(Collectors.joining(",\n", "{\"nodes\": {\n", "\n}"));
        return nodes + (writer.edges.isEmpty() ? "}" : ", \"edges\": [\n" + String.join(",\n", writer.edges) + "\n]}");
    }

    private String object(TreeNode node, boolean isRoot) {
        List<String> fields = new ArrayList<>();
        List<String> lines = List.of(node.picture().split("\n", -1));
        if (hasPictures) {
            fields.add("\"picture\": "
                    + (lines.size() == 1
                            ? quoted(lines.get(0))
                            : list(lines.stream().map(PicturedWriter::quoted))));
        }
        node.name().ifPresent(name -> fields.add("\"name\": " + quoted(name)));
        if (isRoot && !node.playerNames().isEmpty()) {
            fields.add("\"players\": " + list(node.playerNames().stream().map(PicturedWriter::quoted)));
        }
        NodeKind.statedBy(node).ifPresent(kind -> fields.add("\"type\": " + quoted(kind.word())));
        if (!node.tuple().isEmpty()) {
            fields.add("\"children\": "
                    + list(node.tuple().stream().map(utility -> "{\"value\": " + number(utility) + "}")));
        } else if (node.unknown().isPresent()) {
            fields.add("\"value\": " + quoted("?" + node.unknown().get()));
        } else {
            node.value().ifPresent(value -> fields.add("\"value\": " + number(value)));
        }
        if (node.end() != TreeNode.End.OVER) {
            fields.add("\"end\": " + quoted(Words.id(node.end())));
        }
        List<String> moves = new ArrayList<>();
        for (int move = 0; move < node.children().size(); move++) {
            String name = quoted(new TreePosition(node, Player.MAX).moveName(move));
            String target = ids.get(node.children().get(move));
            if (node.probabilities().isEmpty()) {
                moves.add(name + ": " + target);
            } else {
                edges.add("{\"from\": " + ids.get(node) + ", \"to\": " + target + ", \"move\": " + name + ", \"p\": "
                        + quoted(Fraction.of(node.probabilities().get(move)).toString()) + "}");
            }
        }
        if (!moves.isEmpty()) {
 fields.add("\"moves\": {" + String.join(", ", moves) + "}");
 }
 return "{" + String.join(", ", fields) + "}";
    }

    private static String list(Stream<String> items) {
        return items.collect(Collectors.joining(", ", "[", "]"));
    }

    private static String number(double value) {
        return Double.isInfinite(value) ? quoted(Scores.plain(value)) : Scores.plain(value);
    }

    private static String quoted(String text) {
        // Gson would write \r, \b and \f, which the reader of trees takes for two characters each.
        return '"' + Printable.escaped(text.replace("\\", "\\\\").replace("\"", "\\\"")) + '"';
    }
}
