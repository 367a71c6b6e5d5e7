package org.plyscope.input.tree;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.plyscope.game.Features;
import org.plyscope.game.Player;
import org.plyscope.game.Scores;
import org.plyscope.game.TreeNode;
import org.plyscope.game.TreePosition;
import org.plyscope.input.Key;
import org.plyscope.input.NodeKind;
import org.plyscope.text.Numbers;
import org.plyscope.text.Printable;

/** Writes a tree: {@code [[3, 12], [2, 4]]} if it has only scores, else {@code (A (B=4 3 12) (C 2))}. */
public final class TreeWriter {
    private static final int WIDTH = 72;
    private static final int MAX_INDENT = 40;
    private static final Pattern BARE = Pattern.compile("\\p{L}[\\p{L}\\p{N}_]*+");
    /** The words that mean something of their own to the reader. */
    private static final Pattern KEYWORD =
            Pattern.compile(NodeKind.WORDS + "|(?is)\\?.*|root|start|tree|def(ine|var|parameter)?|set[qf]");

    private final StringBuilder out = new StringBuilder();
    /** The nodes that go by each name. */
    private final Map<String, Set<TreeNode>> named = new HashMap<>();
    /** The nodes with two parents. Each is written once, as a rule, since a table would else miss the transposition. */
    private final Set<TreeNode> shared = new LinkedHashSet<>();

    private boolean isPlain = true;

    private TreeWriter() {}

    /** A tree with more than scores and turns is written as a formula. */
    public static String write(TreePosition position) {
        TreeNode root = position.node();
        if (root.hasPictures()) {
            return PicturedWriter.write(root);
        }
        TreeWriter writer = new TreeWriter();
        writer.survey(root);
        writer.shared.removeIf(node -> !writer.canReferTo(node.name().orElseThrow()));
        if (!Features.of(position).equals(Features.PLAIN)) {
            return new FormulaWriter(position, writer.shared).write();
        }
        writer.node(root, false, 0, Integer.MAX_VALUE);
        for (TreeNode node : writer.shared) {
            writer.out.append('\n').append(name(node.name().orElseThrow())).append(": ");
            writer.node(node, true, 0, Integer.MAX_VALUE);
        }
        return writer.out.toString();
    }

    /** Brackets cannot name a move apart from its node, nor share a node without a name of its own. A table can. */
    public static String store(TreePosition position) {
        Map<String, TreeNode> byName = new HashMap<>();
        Set<String> ambiguous = new HashSet<>();
        Set<TreeNode> seen = new HashSet<>();
        List<TreeNode> shared = new ArrayList<>();
        boolean namesMoves = false;
        for (Deque<TreeNode> open = new ArrayDeque<>(List.of(position.node())); !open.isEmpty(); ) {
            TreeNode node = open.pop();
            node.name().filter(name -> byName.put(name, node) != null).ifPresent(ambiguous::add);
            TreePosition at = new TreePosition(node, Player.MAX);
            for (int move = 0; move < node.children().size(); move++) {
                TreeNode child = node.children().get(move);
                namesMoves |= !at.moveName(move).equals(child.name().orElse(Integer.toString(move)));
                (seen.add(child) ? open : shared).add(child);
            }
        }
        boolean canRefer = shared.stream()
                .allMatch(node -> node.name()
                        .filter(name ->
                                !ambiguous.contains(name) && Numbers.parse(name).isEmpty())
                        .isPresent());
        return namesMoves || !canRefer ? PicturedWriter.write(position.node()) : write(position);
    }

    private void survey(TreeNode node) {
        isPlain &= node.name().isEmpty() && (node.isLeaf() || node.value().isEmpty());
        if (node.name().isPresent()
                && !named.computeIfAbsent(node.name().get(), name -> new HashSet<>())
                        .add(node)) {
            shared.add(node);
            return;
        }
        for (TreeNode child : node.children()) {
            survey(child);
        }
    }

    private boolean canReferTo(String name) {
        return Objects.requireNonNull(named.get(name)).size() == 1
                && Numbers.parse(name).isEmpty();
    }

    /**
     * Writes a node, with a line for each child if it is too long for one. A trial on one line gives up at the offset
     * {@code limit}.
     */
    private void node(TreeNode node, boolean isRule, int indent, int limit) {
        Optional<String> name = isRule ? Optional.empty() : node.name().map(TreeWriter::name);
        String value = value(node);
        if (!isRule && shared.contains(node)) {
            out.append(name.orElseThrow());
        } else if (node.isLeaf()) {
            out.append(name.map(text -> "(" + text + " " + value + ")").orElse(value));
        } else {
            String head = name.orElse("") + (value.isEmpty() ? "" : "=" + value);
            TreeNode first = node.children().get(0);
            // A name with one number would be a leaf.
            boolean needsLabel = name.isPresent()
                    && value.isEmpty()
                    && node.size() == 2
                    && first.name().isEmpty();
            String open = isPlain ? "[" : needsLabel ? head + ": (" : head.isEmpty() ? "(" : "(" + head + " ";
            int from = out.length();
            int end = Math.min(limit, from + WIDTH - indent);
            children(node, open, indent, end);
            if (out.length() > end && limit == Integer.MAX_VALUE) {
                out.setLength(from);
                children(node, open, indent, limit);
            }
        }
    }

    private void children(TreeNode node, String open, int indent, int limit) {
        int inner = Math.min(MAX_INDENT, indent + (open.length() == 1 ? 1 : 2));
        boolean wraps = limit == Integer.MAX_VALUE;
        int lineStart = out.length() - indent;
        out.append(open);
        for (int i = 0; i < node.children().size() && out.length() <= limit; i++) {
            out.append(i > 0 && isPlain ? "," : "");
            boolean breaks =
                    node.height() > 1 ? i > 0 || open.endsWith(" ") : i > 0 && out.length() - lineStart > WIDTH - 4;
            if (wraps && breaks) {
                out.setLength(out.length() - (i == 0 ? 1 : 0));
                lineStart = out.append('\n').length();
                out.append(" ".repeat(inner));
            } else {
                out.append(i > 0 ? " " : "");
            }
            node(node.children().get(i), false, inner, limit);
        }
        out.append(isPlain ? ']' : ')');
    }

    static String name(String name) {
        boolean isKeyword = KEYWORD.matcher(name).matches();
        boolean isKey =
                Key.wordsOfAHeader().contains(name.toLowerCase(Locale.ROOT).replace('_', '-'));
        if (BARE.matcher(name).matches()
                && !isKeyword
                && !isKey
                && Numbers.parse(name).isEmpty()
                && !Numbers.isAttempt(name)) {
            return name;
        }
        String inside = Printable.escaped(name.replace("\\", "\\\\").replace("\"", "\\\""));
        // An escape keeps a keyword a name.
        return '"' + (isKeyword ? Printable.escape(name.charAt(0)) + inside.substring(1) : inside) + '"';
    }

    /** A node's counts, or else its score or estimate; empty if it has none. */
    static String value(TreeNode node) {
        return node.counts()
                .map(counts -> Scores.plain(counts.wins()) + "/" + counts.visits())
                .orElse(node.value().isPresent() ? Scores.plain(node.value().getAsDouble()) : "");
    }
}
