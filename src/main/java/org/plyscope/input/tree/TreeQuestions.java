package org.plyscope.input.tree;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.plyscope.game.Player;
import org.plyscope.game.TreeNode;
import org.plyscope.game.TreePosition;
import org.plyscope.input.Key;
import org.plyscope.input.NodeKind;
import org.plyscope.input.Options;
import org.plyscope.input.Question;
import org.plyscope.input.Question.Answer;
import org.plyscope.input.Source;
import org.plyscope.input.Warning;
import org.plyscope.input.tree.Term.Name;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Trait;
import org.plyscope.text.InputException;

/** Finds the second likely reading of a tree, and asks which is meant. Plain trees have none. */
public final class TreeQuestions {
    private static final Pattern LONG_NUMBER = Pattern.compile("(?<![\\w.])\\d{16,300}+(?![\\w.])");
    private static final Pattern LIST_OF_OBJECTS = Pattern.compile("\\s*+(\\w++\\h*+=\\s*+)?\\[\\s*+\\{");
    private static final Pattern PLURAL = Pattern.compile("(?i)\\s*+\\w*(trees|tests|cases|examples|exercises)\\h*+=");
    private static final Pattern SETTING =
            Pattern.compile("(?i)(max_?)?depth|seed|branching\\w*|expected\\w*|answer|result|version");

    private TreeQuestions() {}

    /** The head is the name that starts a list, if only one does. */
    static List<Warning> ofBrackets(TreeNode root, Source source, Optional<Name> head, Options options) {
        return Stream.of(
                        head.flatMap(name -> unknown(root, source, name)),
                        options.namesASearch() ? Optional.<Question>empty() : tuples(root, source),
                        flatList(root),
                        ownValues(root),
                        separateTrees(root, source),
                        setting(root))
                .flatMap(Optional::stream)
                .map(Warning::doubt)
                .toList();
    }

    private static Optional<Question> unknown(TreeNode root, Source source, Name head) {
        if (!head.text().matches("\\p{L}[\\p{L}\\p{N}_]*+")
                || TreeWalks.nodes(root).stream()
                                .filter(node -> node.name().isPresent())
                                .count()
                        != 1) {
            return Optional.empty();
        }
        String other = new StringBuilder(source.text()).insert(head.at(), '?').toString();
        return Optional.of(new Question(
                        "Is " + head + " an unknown leaf, or the name of the node whose list it starts?",
                        List.of(Answer.spelling("An unknown leaf", "write ?" + head, other)))
                .orAsRead("A name", "write \"" + head + "\" in quotes"));
    }

    private static Optional<Question> tuples(TreeNode root, Source source) {
        return !Tuples.seemMeant(root, source)
                ? Optional.empty()
                : Optional.of(new Question(
                        "Are the round brackets tuples with a utility for each player, or nodes?",
                        List.of(
                                Answer.option(
                                        "Tuples",
                                        Key.ALGORITHM,
                                        Algorithm.with(Trait.TUPLES).get(0)),
                                Answer.option("Nodes", Key.ALGORITHM, Algorithm.ALPHABETA))));
    }

    /** Programs often hold only the leaves, and work out the tree from their indices. */
    private static Optional<Question> flatList(TreeNode root) {
        return root.height() == 1
                        && isBare(root)
                        && root.children().stream().allMatch(TreeQuestions::isBare)
                        && Branching.shapes(root.leaves()).size() > 1
                ? Optional.of(Branching.question(root.leaves()))
                : Optional.empty();
    }

    /** Programs often write a node as {@code [value, [children]]} or {@code [value, child, child]}. */
    private static Optional<Question> ownValues(TreeNode root) {
        return withOwnValue(root, true)
                .filter(tree -> tree.children().size() > 1)
                .map(tree -> new Question(
                                "Every list starts with a number. Is that the node's own value, or a leaf?",
                                List.of(Answer.spelling(
                                        "The node's own",
                                        "write each node as (=4 3 12 8), and each leaf without brackets",
                                        TreeWriter.write(new TreePosition(tree, Player.MAX)))))
                        .orAsRead("A leaf", "write the outermost list as max(…)"));
    }

    private static Optional<TreeNode> withOwnValue(TreeNode list, boolean isRoot) {
        if (list.isLeaf() || !isBare(list) || !list.children().get(0).isLeaf()) {
            return Optional.empty();
        }
        TreeNode own = list.children().get(0);
        List<TreeNode> rest = list.children().subList(1, list.children().size());
        boolean isWrapped = rest.size() == 1 && !rest.get(0).isLeaf();
        List<TreeNode> children = new ArrayList<>();
        for (TreeNode child : isWrapped ? rest.get(0).children() : rest) {
            // In [3, [5, 2]] there is nothing to show that the 3 is no leaf.
            Optional<TreeNode> made =
                    child.isLeaf() && isWrapped && !isRoot ? Optional.of(child) : withOwnValue(child, false);
            if (made.isEmpty() || !isBare(child)) {
                return Optional.empty();
            }
            children.add(made.get());
        }
        return Optional.of(children.isEmpty() ? own : TreeNode.inner(null, own.value(), children))
                .filter(made -> isBare(own) && own.unknown().isEmpty());
    }

    private static Optional<Question> separateTrees(TreeNode root, Source source) {
        List<TreeNode> items = root.children();
        if (!isBare(root)
                || items.size() < 2
                || items.stream().anyMatch(TreeNode::isLeaf)
                || !(source.startsWith(LIST_OF_OBJECTS) || source.startsWith(PLURAL))) {
            return Optional.empty();
        }
        String first = TreeWriter.write(new TreePosition(items.get(0), Player.MAX));
        return Optional.of(new Question(
                        "Does the list hold " + items.size() + " separate trees, or the moves of one root?",
                        List.of(Answer.spelling("Only the first tree", "give one of them at a time", first)))
                .orAsRead("One root", "write the outermost list as max(…)"));
    }

    private static Optional<Question> setting(TreeNode root) {
        return root.children().stream()
                .flatMap(child -> child.name().stream())
                .filter(name -> isBare(root) && SETTING.matcher(name).matches())
                .findFirst()
                .map(name -> new Question(
                                "Is " + InputException.brief(name)
                                        + " a move of the root? If not, give the tree alone.",
                                List.of())
                        .orAsRead("It is a move", "give the root a name"));
    }

    private static boolean isBare(TreeNode node) {
        return node.name().isEmpty() && NodeKind.statedBy(node).isEmpty();
    }

    /** A name such as min2 says nothing to the reader, but it does to its author. */
    static List<Warning> ofNames(TreePosition root) {
        List<NodeKind> byNames = new ArrayList<>();
        List<NodeKind> byLevels = new ArrayList<>();
        String first = "";
        for (List<TreePosition> level = List.of(root); !level.isEmpty(); level = innerChildren(level)) {
            NodeKind layer = NodeKind.of(level.get(0));
            byLevels.add(layer);
            for (TreePosition node : level) {
                String name = node.node().name().orElse("");
                NodeKind said = name.isEmpty()
                        ? null
                        : NodeKind.meant(name.replaceFirst("[-_ ]?\\d{1,9}$|[-_ ]\\p{L}\\d{0,9}$", ""))
                                .orElse(null);
                if (said != null
                        && said != NodeKind.of(node)
                        && NodeKind.statedBy(node.node()).isEmpty()) {
                    first = first.isEmpty()
                            ? "By its level, " + InputException.brief(name) + " is a " + NodeKind.of(node) + " node."
                            : first;
                    layer = said;
                }
            }
            byNames.add(layer);
        }
        return first.isEmpty() || root.isOver()
                ? List.of()
                : List.of(Warning.doubt(new Question(
                                first + " Do the names say who moves?",
                                List.of(Answer.option("Go by the names", Key.LAYERS, byNames)))
                        .orAsRead(
                                "Go by the levels",
                                Answer.option("", Key.LAYERS, byLevels).advice())));
    }

    private static List<TreePosition> innerChildren(List<TreePosition> level) {
        return level.stream()
                .filter(node -> node.node().height() > 1)
                .flatMap(node -> Arrays.stream(node.moves()).mapToObj(node::play))
                .filter(child -> !child.isOver())
                .distinct()
                .toList();
    }

    /** A score is held in 53 bits, so two large whole numbers may become one. */
    public static List<Warning> ofLongNumbers(Source source, TreeNode root) {
        return LONG_NUMBER
                .matcher(source.text())
                .region(source.start(), source.text().length())
                .results()
                .map(digits -> new BigDecimal(digits.group()))
                .filter(number -> new BigDecimal(number.doubleValue()).compareTo(number) != 0)
                .limit(1)
                .filter(number -> TreeWalks.nodes(root).stream()
                        .anyMatch(node -> Math.abs(node.value().orElse(0)) > 1L << 52))
                .map(number -> Warning.doubt(new Question(
                                InputException.brief(number.toString())
                                        + " cannot be held exactly, as whole numbers up to 9,007,199,254,740,992 can.",
                                List.of())
                        .orAsRead("Round it", "write " + number.doubleValue() + ", or inf")))
                .toList();
    }
}
