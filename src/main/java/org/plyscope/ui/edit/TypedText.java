package org.plyscope.ui.edit;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plyscope.game.Player;
import org.plyscope.game.Position;
import org.plyscope.game.Scores;
import org.plyscope.game.TreeNode;
import org.plyscope.game.TreePosition;
import org.plyscope.notation.InputException;
import org.plyscope.notation.LessonReader;
import org.plyscope.notation.LessonWriter;

/**
 * Carries a change made on the canvas over to the text that the user typed. It knows no notation: it tries the small
 * changes that a person would make, and keeps the first that the reader takes for the wanted tree.
 */
final class TypedText {
    /** How many characters all the tries may read, so that a long text is written afresh without delay. */
    private static final int CHARACTERS_TO_TRY = 1_000_000;

    private static final String QUOTED = "\"(?:[^\"\\\\\\n]++|\\\\.)*+\"|'[^'(\\n]*+'";
    private static final Pattern TOKEN = Pattern.compile(
            "(?<comment>(?:#|//|;;).*+|/\\*(?s:.*?)\\*/)|" + QUOTED + "|[\\[({\\])}]|->|[^\\s\\[\\](){},;:=#→]++");
    private static final List<String> PLAYERS = List.of("max", "min", "Max", "Min", "MAX", "MIN");
    private static final Pattern PLAYER = Pattern.compile("\\b(?:" + String.join("|", PLAYERS) + ")\\b");
    private static final Pattern RULE =
            Pattern.compile("(?m)^[ \\t]*+[\"']?([^\\s\"':=#]+?)[\"']? *(?::|=|->|→)[^#\\n]*+\\n?");

    /** A word, a pair of brackets with all within, or either after its label. */
    private record Item(int from, int to) {}

    private final String text;
    /** The items that stand side by side, for each pair of brackets and for the whole text. */
    private final List<List<Item>> rows = new ArrayList<>();

    private TypedText(String text) {
        this.text = text;
        Deque<List<Item>> open = new ArrayDeque<>(List.of(new ArrayList<>()));
        Deque<Integer> starts = new ArrayDeque<>();
        for (Matcher token = TOKEN.matcher(text); token.find(); ) {
            if ("[({".contains(token.group())) {
                open.push(new ArrayList<>());
                starts.push(token.start());
            } else if ("])}".contains(token.group()) && !starts.isEmpty()) {
                addRow(open.pop());
                open.element().add(new Item(starts.pop(), token.end()));
            } else if (token.group("comment") == null) {
                open.element().add(new Item(token.start(), token.end()));
            }
        }
        open.forEach(this::addRow);
    }

    /** Returns the typed text with a change at a node worked in, if a small change to the text can do that. */
    static Optional<String> patched(String typed, TreePosition before, List<Integer> path, TreePosition after) {
        if (typed.isEmpty() || typed.length() > TreeDraft.BOX_SIZE) {
            return Optional.empty();
        }
        String wanted = LessonWriter.position(after);
        Set<String> gone = names(before.node(), new HashSet<>());
        gone.removeAll(names(after.node(), new HashSet<>()));
        TypedText text = new TypedText(typed);
        return text.tries(before, path, after)
                .flatMap(tried -> Stream.of(tried, withoutRules(tried, gone)).distinct())
                .limit(CHARACTERS_TO_TRY / (typed.length() + 500))
                .filter(tried -> readsAs(tried, after, wanted))
                .findFirst();
    }

    /** Writes a position in the program's own way, under the comments of the text that it replaces. */
    static String afresh(Position position, String typed) {
        StringBuilder text = new StringBuilder();
        for (Matcher token = TOKEN.matcher(typed); token.find(); ) {
            if (token.group("comment") != null) {
                token.group()
                        .replaceAll("^(//|;;+|/\\*)|\\*/$", "")
                        .lines()
                        .forEach(line -> text.append(line.startsWith("#") ? line : "# " + line.strip())
                                .append('\n'));
            }
        }
        return text + LessonWriter.position(position);
    }

    /** Reads a score in any way that a tree may have it, or throws an IllegalArgumentException. */
    static double score(String typed) {
        return scoreOf(typed)
                .orElseThrow(() ->
                        new IllegalArgumentException("That is no number. Type one such as 7, −2.5, 1/3, inf or −∞."));
    }

    private static OptionalDouble scoreOf(String word) {
        try {
            Position read = LessonReader.position(word, new TreePosition(TreeNode.leaf(null, 0), Player.MAX));
            return read instanceof TreePosition tree
                            && tree.isOver()
                            && tree.node().name().isEmpty()
                    ? tree.node().value()
                    : OptionalDouble.empty();
        } catch (InputException e) {
            return OptionalDouble.empty();
        }
    }

    /** The changes that could turn the node at a path from what it was into what it is. */
    private Stream<String> tries(TreePosition before, List<Integer> path, TreePosition after) {
        if (before.turn() != after.turn()) {
            return Stream.of(text, PLAYER.matcher(text).replaceAll(word -> otherPlayer(word.group())));
        }
        TreeNode old = TreeChange.nodeAt(before, path);
        TreeNode now = TreeChange.nodeAt(after, path);
        int added = now.children().size() - old.children().size();
        if (added > 0) {
            return additions(old, now.children().get(now.children().size() - 1), after.turn());
        } else if (added < 0) {
            // An item goes with the comma after it; only the last takes the one before.
            return Stream.of(true, false).flatMap(isLeft -> neighbours().map(pair -> without(pair, isLeft)));
        } else if (!old.children().equals(now.children())) {
            return neighbours().map(this::swapped);
        }
        String renamed = old.name().isPresent() && now.name().isPresent()
                ? text.replaceAll(
                        "(?<![\\p{L}\\p{N}_])" + Pattern.quote(old.name().get()) + "(?![\\p{L}\\p{N}_])",
                        Matcher.quoteReplacement(now.name().get()))
                : text;
        return now.value().isEmpty() || now.value().equals(old.value())
                ? Stream.of(renamed)
                : new TypedText(renamed).retypings(old, Scores.plain(now.value().getAsDouble()));
    }

    private Stream<String> retypings(TreeNode old, String value) {
        if (old.value().isEmpty()) {
            return items().filter(item -> old.name().equals(Optional.of(textOf(item))))
                    .map(item -> replaced(item.to, item.to, "=" + value));
        }
        return itemsWorth(old).map(item -> replaced(item.from, item.to, value));
    }

    private Stream<String> additions(TreeNode parent, TreeNode child, Player turn) {
        String leaf = LessonWriter.position(new TreePosition(child, turn));
        if (parent.isLeaf()) {
            String list = text.contains("[") ? "[" + leaf + "]" : "(" + leaf + ")";
            return itemsWorth(parent).map(item -> replaced(item.from, item.to, list));
        }
        String separator = text.lines().anyMatch(line -> line.matches("[^#]*,.*")) ? ", " : " ";
        return items().map(item -> replaced(item.to, item.to, separator + leaf));
    }

    private String without(List<Item> pair, boolean isLeft) {
        Item left = pair.get(0);
        Item right = pair.get(1);
        String between = text.substring(left.to, right.from);
        // A comment between the two stays; only the comma goes.
        String kept = between.matches("[\\s,;]*") ? "" : between.replaceFirst("^\\s*[,;]", "");
        return isLeft ? replaced(left.from, right.from, kept) : replaced(left.to, right.to, kept);
    }

    private String swapped(List<Item> pair) {
        Item left = pair.get(0);
        Item right = pair.get(1);
        return replaced(left.from, right.to, textOf(right) + text.substring(left.to, right.from) + textOf(left));
    }

    /** Adds a row as it is, and once more with each label joined to what it labels, as in {@code B: [3, 12]}. */
    private void addRow(List<Item> row) {
        List<Item> joined = new ArrayList<>();
        for (Item item : row) {
            Item last = joined.isEmpty() ? null : joined.get(joined.size() - 1);
            if (last != null && text.substring(last.to, item.from).matches("|\\s*[:=]\\s*")) {
                joined.set(joined.size() - 1, new Item(last.from, item.to));
            } else {
                joined.add(item);
            }
        }
        rows.addAll(joined.equals(row) ? List.of(row) : List.of(row, joined));
    }

    private Stream<Item> items() {
        return rows.stream().flatMap(List::stream).distinct();
    }

    private Stream<Item> itemsWorth(TreeNode node) {
        Map<String, OptionalDouble> scores = new HashMap<>();
        return items().filter(item -> item.to - item.from < 40 && "[({".indexOf(text.charAt(item.from)) < 0)
                .filter(item ->
                        scores.computeIfAbsent(textOf(item), TypedText::scoreOf).equals(node.value()));
    }

    private Stream<List<Item>> neighbours() {
        return rows.stream().flatMap(row -> IntStream.range(1, row.size()).mapToObj(i -> row.subList(i - 1, i + 1)));
    }

    private String textOf(Item item) {
        return text.substring(item.from, item.to);
    }

    private String replaced(int from, int to, String other) {
        return text.substring(0, from) + other + text.substring(to);
    }

    private static String otherPlayer(String word) {
        int index = PLAYERS.indexOf(word);
        return PLAYERS.get(index % 2 == 0 ? index + 1 : index - 1);
    }

    /** Drops the lines that define these names, such as {@code B -> 3 12}. */
    private static String withoutRules(String text, Set<String> names) {
        return names.isEmpty()
                ? text
                : RULE.matcher(text)
                        .replaceAll(rule -> names.contains(rule.group(1)) ? "" : "$0")
                        .stripTrailing();
    }

    private static Set<String> names(TreeNode node, Set<String> found) {
        node.name().ifPresent(found::add);
        node.children().forEach(child -> names(child, found));
        return found;
    }

    private static boolean readsAs(String text, TreePosition tree, String written) {
        try {
            return LessonReader.position(text, tree) instanceof TreePosition read
                    && read.turn() == tree.turn()
                    && read.node().size() == tree.node().size()
                    && LessonWriter.position(read).equals(written);
        } catch (InputException e) {
            return false;
        }
    }
}
