package org.plyscope.catalog.lesson;

import java.util.function.Function;
import java.util.stream.Collectors;
import org.plyscope.game.Scores;
import org.plyscope.game.TreeNode;
import org.plyscope.input.tree.TreeWalks;
import org.plyscope.jvm.DeepStack;

/** Writes a tree in each of the further notations. Its nodes must have names, and its leaves whole scores. */
enum Spellings {
    INDENTED(root -> outline(root, "", "    ", "")),
    BULLETED(root -> outline(root, "", "  ", "- ")),
    BOXED(root -> outline(root, "", "│   ", "├── ").replaceFirst("├── ", "")),
    GRAPHVIZ(root -> "digraph {\n"
            + each(
                    root,
                    "",
                    node -> node.isLeaf()
                            ? name(node) + " [label=" + score(node) + "];\n"
                            : children(node, "", child -> name(node) + " -> " + name(child) + ";\n"))
            + "}"),
    MERMAID(root -> "graph TD\n"
            + each(
                    root,
                    "",
                    node -> children(
                            node,
                            "",
                            child -> name(node) + " --> " + name(child)
                                    + (child.isLeaf() ? "[" + score(child) + "]\n" : "\n")))),
    TABLE(root -> "{\"start\": \"" + name(root) + "\", \"nodes\": ["
            + each(
                    root,
                    ",\n",
                    node -> "{\"id\": \"" + name(node) + "\", "
                            + (node.isLeaf()
                                    ? "\"value\": " + score(node)
                                    : "\"children\": [" + children(node, ", ", child -> '"' + name(child) + '"') + "]")
                            + "}")
            + "]}"),
    RECORDS(Spellings::record),
    WRAPPED(root -> "{'title': 'Quiz', 'tree': " + record(root) + "}"),
    PROGRAM(root ->
            "import sys\n\ndef size(t):\n    return [len(t), 0]\n\nquiz = " + record(root) + "\nprint(size(quiz))\n"),
    BERKELEY(root -> "alg: \"MinimaxAgent\"\ndepth: \"999\"\nnum_agents: \"2\"\nstart_state: \"" + name(root)
            + "\"\nsuccessors: \"\"\"\n"
            + each(
                    root,
                    "",
                    node -> children(node, "", child -> name(node) + " to_" + name(child) + " " + name(child) + "\n"))
            + "\"\"\"\nevaluation: \"\"\"\n"
            + each(root, "", node -> node.isLeaf() ? name(node) + " " + score(node) + "\n" : "") + "\"\"\"\n");

    @SuppressWarnings("ImmutableEnumChecker") // The functions keep nothing.
    private final Function<TreeNode, String> writer;

    Spellings(Function<TreeNode, String> writer) {
        this.writer = writer;
    }

    String of(TreeNode root) {
        return DeepStack.call(() -> writer.apply(root));
    }

    private static String outline(TreeNode node, String indent, String step, String bullet) {
        return indent + bullet + name(node) + (node.isLeaf() ? ": " + score(node) : "") + "\n"
                + children(node, "", child -> outline(child, indent + step, step, bullet));
    }

    private static String record(TreeNode node) {
        return "('" + name(node) + "', "
                + (node.isLeaf() ? score(node) : "None, " + children(node, ", ", Spellings::record)) + ")";
    }

    private static String each(TreeNode root, String between, Function<TreeNode, String> text) {
        return TreeWalks.nodes(root).stream().map(text).collect(Collectors.joining(between));
    }

    private static String children(TreeNode node, String between, Function<TreeNode, String> text) {
        return node.children().stream().map(text).collect(Collectors.joining(between));
    }

    private static String name(TreeNode node) {
        return node.name().orElseThrow();
    }

    private static String score(TreeNode leaf) {
        return Scores.plain(leaf.value().orElseThrow());
    }
}
