package org.plyscope.input.tree;

import com.google.gson.FormattingStyle;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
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
    private static final FormattingStyle IN_A_LINE = FormattingStyle.COMPACT.withSpaceAfterSeparators(true);
    private static final FormattingStyle LINE_BY_LINE = FormattingStyle.PRETTY.withIndent("");

    /** The reader of trees takes these escapes of JSON for two characters each, since people type TeX in names. */
    private static final Map<String, String> SPELT_OUT = Map.of("\\r", "\\u000d", "\\b", "\\u0008", "\\f", "\\u000c");

    private static final Pattern ESCAPE = Pattern.compile("\\\\[\\\\rbf]");

    private final Map<TreeNode, String> ids = new LinkedHashMap<>();
    private final TreeNode root;
    private final boolean hasPictures;
    private final JsonWriter json;

    private PicturedWriter(TreeNode root, JsonWriter json) {
        this.root = root;
        this.hasPictures = root.hasPictures();
        this.json = json;
    }

    static String write(TreeNode root) {
        StringWriter text = new StringWriter();
        try {
            new PicturedWriter(root, new JsonWriter(text)).table();
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return ESCAPE.matcher(text.toString())
                .replaceAll(escape -> Matcher.quoteReplacement(SPELT_OUT.getOrDefault(escape.group(), escape.group())))
                .lines()
                .map(Printable::escaped)
                .collect(Collectors.joining("\n"));
    }

    private void table() throws IOException {
        json.setFormattingStyle(IN_A_LINE);
        if (root.isLeaf()) {
            node(root);
            return;
        }
        TreeWalks.nodes(root).forEach(node -> ids.put(node, "#" + ids.size()));
        json.beginObject().name("nodes").beginObject().setFormattingStyle(LINE_BY_LINE);
        for (Map.Entry<TreeNode, String> entry : ids.entrySet()) {
            json.name(entry.getValue());
            node(entry.getKey());
        }
        json.endObject().setFormattingStyle(IN_A_LINE);
        // The moves of chance nodes need a place for their probabilities.
        List<TreeNode> chances = ids.keySet().stream()
                .filter(node -> !node.probabilities().isEmpty())
                .toList();
        if (!chances.isEmpty()) {
            json.name("edges").beginArray().setFormattingStyle(LINE_BY_LINE);
            for (TreeNode chance : chances) {
                edges(chance);
            }
            json.endArray().setFormattingStyle(IN_A_LINE);
        }
        json.endObject();
    }

    private void node(TreeNode node) throws IOException {
        json.beginObject().setFormattingStyle(IN_A_LINE);
        if (hasPictures && node.picture().contains("\n")) {
            strings("picture", List.of(node.picture().split("\n", -1)));
        } else if (hasPictures) {
            json.name("picture").value(node.picture());
        }
        string("name", node.name());
        if (node.equals(root) && !node.playerNames().isEmpty()) {
            strings("players", node.playerNames());
        }
        string("type", NodeKind.statedBy(node).map(NodeKind::word));
        score(node);
        string(
                "end",
                Optional.of(node.end()).filter(end -> end != TreeNode.End.OVER).map(Words::id));
        if (!node.children().isEmpty() && node.probabilities().isEmpty()) {
            json.name("moves").beginObject();
            for (int move = 0; move < node.children().size(); move++) {
                json.name(moveName(node, move)).value(ids.get(node.children().get(move)));
            }
            json.endObject();
        }
        json.endObject().setFormattingStyle(LINE_BY_LINE);
    }

    private void score(TreeNode node) throws IOException {
        if (!node.tuple().isEmpty()) {
            json.name("children").beginArray();
            for (double utility : node.tuple()) {
                json.beginObject();
                value(utility);
                json.endObject();
            }
            json.endArray();
        } else if (node.unknown().isPresent()) {
            string("value", node.unknown().map(name -> "?" + name));
        } else if (node.value().isPresent()) {
            value(node.value().getAsDouble());
        }
    }

    private void edges(TreeNode chance) throws IOException {
        for (int move = 0; move < chance.children().size(); move++) {
            json.beginObject().setFormattingStyle(IN_A_LINE);
            json.name("from").value(ids.get(chance));
            json.name("to").value(ids.get(chance.children().get(move)));
            json.name("move").value(moveName(chance, move));
            json.name("p").value(Fraction.of(chance.probabilities().get(move)).toString());
            json.endObject().setFormattingStyle(LINE_BY_LINE);
        }
    }

    /** JSON has no infinity, so that is a string. */
    private void value(double value) throws IOException {
        if (Double.isInfinite(value)) {
            json.name("value").value(Scores.plain(value));
        } else {
            json.name("value").jsonValue(Scores.plain(value));
        }
    }

    private void string(String key, Optional<String> text) throws IOException {
        if (text.isPresent()) {
            json.name(key).value(text.get());
        }
    }

    private void strings(String key, List<String> texts) throws IOException {
        json.name(key).beginArray();
        for (String text : texts) {
            json.value(text);
        }
        json.endArray();
    }

    private static String moveName(TreeNode node, int move) {
        return new TreePosition(node, Player.MAX).moveName(move);
    }
}
