package org.plyscope.input.tree;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plyscope.game.Player;
import org.plyscope.game.TreeNode;
import org.plyscope.game.TreePosition;
import org.plyscope.input.Key;
import org.plyscope.input.NodeKind;
import org.plyscope.input.Options;
import org.plyscope.input.Source;
import org.plyscope.input.Warning;
import org.plyscope.input.tree.Term.Name;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Trait;
import org.plyscope.text.InputException;
import org.plyscope.text.Words;

/** Finds the second likely reading of a tree. Plain trees have none. */
public final class TreeWarnings {
    private static final Pattern LONG_NUMBER = Pattern.compile("(?<![\\w.])\\d{16,300}+(?![\\w.])");
    private static final Pattern LIST_OF_OBJECTS = Pattern.compile("\\s*+(\\w++\\h*+=\\s*+)?\\[\\s*+\\{");
    private static final Pattern PLURAL = Pattern.compile("(?i)\\s*+\\w*(trees|tests|cases|examples|exercises)\\h*+=");
    private static final Pattern SETTING =
            Pattern.compile("(?i)(max_?)?depth|seed|branching\\w*|expected\\w*|answer|result|version");

    private TreeWarnings() {}

    /** The head is the name that starts a list, if only one does. */
    static List<Warning> ofBrackets(TreeNode root, Source source, Optional<Name> head) {
        return Stream.of(
                        head.flatMap(name -> unknown(root, source, name)),
                        tuples(root, source),
                        flatList(root),
                        separateTrees(root, source),
                        setting(root))
                .flatMap(Optional::stream)
                .toList();
    }

    private static Optional<Warning> unknown(TreeNode root, Source source, Name head) {
        if (!head.text().matches("\\p{L}[\\p{L}\\p{N}_]*")
                || TreeWalks.nodes(root).stream()
                                .filter(node -> node.name().isPresent())
                                .count()
                        != 1) {
            return Optional.empty();
        }
        String other = new StringBuilder(source.text()).insert(head.at(), '?').toString();
        return Optional.of(new Warning(
                head + " heads its list, so it was read as that node's name. For an unknown leaf write ?" + head + ".",
                new Warning.OtherReading("Read " + head + " as an unknown", other, Options.NONE)));
    }

    private static Optional<Warning> tuples(TreeNode root, Source source) {
        return !Tuples.seemMeant(root, source)
                ? Optional.empty()
                : Optional.of(Warning.offering(
                        "The round brackets were read as nodes. If they are tuples of utilities, add --algorithm maxn.",
                        "Read them as tuples",
                        Key.ALGORITHM,
                        Algorithm.with(Trait.TUPLES).get(0)));
    }

    /** Programs often hold only the leaves, and work out the tree from their indices. */
    private static Optional<Warning> flatList(TreeNode root) {
        int count = root.leaves();
        if (root.height() != 1
                || count < 4
                || !isBare(root)
                || !root.children().stream().allMatch(TreeWarnings::isBare)) {
            return Optional.empty();
        }
        String read = "The " + Words.count(count)
                + " numbers were read as the moves of one node. If they are the leaves of a deeper tree, add --branching ";
        for (int width = 2; width * width <= count; width++) {
            if (Math.pow(width, Math.rint(Math.log(count) / Math.log(width))) == count) {
                return Optional.of(Warning.offering(
                        read + width + ".", "Give each node " + width + " children", Key.BRANCHING, List.of(width)));
            }
        }
        return IntStream.of(2, 3, 4, 5)
                .filter(width -> count >= 8 && count % width == 0)
                .mapToObj(width -> new Warning(
                        read + "with the children of each level, such as " + width + "," + count / width + "."))
                .findFirst();
    }

    private static Optional<Warning> separateTrees(TreeNode root, Source source) {
        List<TreeNode> items = root.children();
        if (!isBare(root)
                || items.size() < 2
                || items.stream().anyMatch(TreeNode::isLeaf)
                || !(source.startsWith(LIST_OF_OBJECTS) || source.startsWith(PLURAL))) {
            return Optional.empty();
        }
        return Optional.of(new Warning(
                "The list was read as one root with " + items.size()
                        + " moves. If it holds separate trees, give one of them at a time.",
                new Warning.OtherReading(
                        "Read only the first",
                        TreeWriter.write(new TreePosition(items.get(0), Player.MAX)),
                        Options.NONE)));
    }

    private static Optional<Warning> setting(TreeNode root) {
        return root.children().stream()
                .flatMap(child -> child.name().stream())
                .filter(name -> isBare(root) && SETTING.matcher(name).matches())
                .findFirst()
                .map(name -> new Warning(InputException.brief(name)
                        + " was read as a move of the root. If it is no part of the tree, give the tree alone."));
    }

    private static boolean isBare(TreeNode node) {
        return node.name().isEmpty() && NodeKind.statedBy(node).isEmpty();
    }

    /** A name such as min2 says nothing to the reader, but it does to its author. */
    static List<Warning> ofNames(TreePosition root) {
        List<NodeKind> layers = new ArrayList<>();
        String first = "";
        for (List<TreePosition> level = List.of(root); !level.isEmpty(); level = innerChildren(level)) {
            NodeKind layer = NodeKind.of(level.get(0));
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
                            ? InputException.brief(name) + " was read as a name, and by its level it is a "
                                    + NodeKind.of(node) + " node."
                            : first;
                    layer = said;
                }
            }
            layers.add(layer);
        }
        return first.isEmpty() || root.isOver()
                ? List.of()
                : List.of(Warning.offering(
                        first + " To go by the names, add --layers "
                                + Key.LAYERS.writer().apply(layers) + ".",
                        "Go by the names",
                        Key.LAYERS,
                        layers));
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
    public static List<Warning> ofLongNumbers(Source source) {
        return LONG_NUMBER
                .matcher(source.text())
                .region(source.start(), source.text().length())
                .results()
                .map(digits -> new BigDecimal(digits.group()))
                .filter(number -> new BigDecimal(number.doubleValue()).compareTo(number) != 0)
                .findFirst()
                .map(number -> new Warning(InputException.brief(number.toString())
                        + " is too large to be held exactly, and was rounded to "
                        + InputException.brief(new BigDecimal(number.doubleValue()).toString())
                        + ". Whole numbers are exact up to 9,007,199,254,740,992."))
                .stream()
                .toList();
    }
}
