package org.plyscope.app.edit.tree;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plyscope.app.edit.Draft;
import org.plyscope.catalog.lesson.LessonReader;
import org.plyscope.catalog.lesson.LessonWriter;
import org.plyscope.game.Scores;
import org.plyscope.game.TreeNode;
import org.plyscope.game.TreePosition;
import org.plyscope.input.Source;
import org.plyscope.input.tree.Spans;
import org.plyscope.input.tree.Spans.Span;
import org.plyscope.input.tree.TreeWalks;
import org.plyscope.text.InputException;
import org.plyscope.text.NodePath;

/**
 * Carries a change made on the canvas over to the text that the user typed. It tries the small changes that a person
 * would make at the places that the parser found, and keeps the first that reads back as the wanted tree.
 */
record TreeTextPatch(String text, Spans spans) {
    /** How many characters all the tries may read, so that a long text is written afresh without delay. */
    private static final int CHARACTERS_TO_TRY = 1_000_000;

    private static final List<String> PLAYERS =
            List.of("max", "min", "Max", "Min", "MAX", "MIN", "Math.max", "Math.min");

    /** Returns the typed text with a change at a node worked in, if a small change to the text can do that. */
    static Optional<String> patched(String typed, TreePosition before, NodePath path, TreePosition after) {
        String wanted = LessonWriter.position(after);
        Set<String> gone = new HashSet<>(names(before));
        gone.removeAll(names(after));
        return of(typed).stream()
                .flatMap(patch -> patch.tries(before, path, after))
                .limit(CHARACTERS_TO_TRY / (typed.length() + 500) / 2)
                .flatMap(tried -> Stream.of(tried, gone.isEmpty() ? tried : withoutRules(tried, gone))
                        .distinct())
                .filter(tried -> readsAs(tried, after, wanted))
                .findFirst();
    }

    private static Optional<TreeTextPatch> of(String typed) {
        // Only brackets and rules have spans, so a text in another notation is refused here.
        return typed.length() > Draft.BOX_SIZE
                ? Optional.empty()
                : InputException.unlessRefused(() -> {
                    Source source = LessonReader.source(typed);
                    return new TreeTextPatch(source.text(), Spans.of(source));
                });
    }

    /** The changes that could turn the node at a path from what it was into what it is. */
    private Stream<String> tries(TreePosition before, NodePath path, TreePosition after) {
        if (before.turn() != after.turn()) {
            return Stream.of(
                    text, renamed(name -> PLAYERS.contains(name) ? PLAYERS.get(PLAYERS.indexOf(name) ^ 1) : name));
        }
        TreeNode old = TreeChange.nodeAt(before, path);
        TreeNode now = TreeChange.nodeAt(after, path);
        if (old.unknown().isPresent()
                && old.unknown().equals(now.unknown())
                && old.name().equals(now.name())) {
            return Stream.of(text); // an unknown's value is no part of the text
        }
        int added = now.children().size() - old.children().size();
        if (added > 0) {
            return additions(
                    old, new TreePosition(now.children().get(now.children().size() - 1), after.turn()));
        } else if (added < 0) {
            // An item goes with the comma after it; only the last takes the one before.
            return Stream.of(true, false).flatMap(isLeft -> neighbours().map(pair -> without(pair, isLeft)));
        } else if (!old.children().equals(now.children())) {
            return neighbours().map(this::swapped);
        }
        String renamed = renamed(
                name -> old.name().equals(Optional.of(name)) ? now.name().orElse(name) : name);
        return now.value().isEmpty() || now.value().equals(old.value())
                ? Stream.of(renamed)
                : of(renamed).stream()
                        .flatMap(patch ->
                                patch.retypings(old, Scores.plain(now.value().getAsDouble())));
    }

    private Stream<String> retypings(TreeNode old, String value) {
        return old.value().isPresent()
                ? worth(old).map(span -> replaced(span.from(), span.to(), value))
                : spans.names.keySet().stream().map(span -> replaced(span.to(), span.to(), "=" + value));
    }

    private Stream<String> additions(TreeNode parent, TreePosition child) {
        String leaf = LessonWriter.position(child);
        if (parent.isLeaf()) {
            String list = text.contains("[") ? "[" + leaf + "]" : "(" + leaf + ")";
            return worth(parent).map(span -> replaced(span.from(), span.to(), list));
        }
        String separator = neighbours().anyMatch(pair -> between(pair).strip().startsWith(",")) ? ", " : " ";
        return spans.rows.stream()
                .filter(row -> !row.isEmpty())
                .map(row -> row.get(row.size() - 1).to())
                .map(end -> replaced(end, end, separator + leaf));
    }

    private String without(List<Span> pair, boolean isLeft) {
        // A comment between the two stays; only the comma goes.
        String kept = between(pair).matches("[\\s,;]*") ? "" : between(pair).replaceFirst("^\\s*[,;]", "");
        return isLeft
                ? replaced(pair.get(0).from(), pair.get(1).from(), kept)
                : replaced(pair.get(0).to(), pair.get(1).to(), kept);
    }

    private String swapped(List<Span> pair) {
        return replaced(
                pair.get(0).from(), pair.get(1).to(), textOf(pair.get(1)) + between(pair) + textOf(pair.get(0)));
    }

    /** Changes the names, and leaves any quotes around them. */
    private String renamed(UnaryOperator<String> change) {
        StringBuilder result = new StringBuilder();
        int copied = 0;
        for (Map.Entry<Span, String> name : spans.names.entrySet()) {
            result.append(text, copied, name.getKey().from())
                    .append(textOf(name.getKey()).replace(name.getValue(), change.apply(name.getValue())));
            copied = name.getKey().to();
        }
        return result + text.substring(copied);
    }

    /** Drops the rules that define these names, such as {@code B -> 3 12}. */
    private static String withoutRules(String text, Set<String> names) {
        List<Span> rules = of(text).stream()
                .flatMap(patch -> names.stream().map(patch.spans.rules::get))
                .filter(Objects::nonNull)
                .sorted(Comparator.comparingInt(Span::from).reversed())
                .toList();
        StringBuilder rest = new StringBuilder(text);
        rules.forEach(rule -> rest.delete(rule.from(), rule.to() + (text.startsWith("\n", rule.to()) ? 1 : 0)));
        return rest.toString().stripTrailing();
    }

    private Stream<Span> worth(TreeNode node) {
        return spans.numbers.entrySet().stream()
                .filter(number -> node.value().equals(OptionalDouble.of(number.getValue() + 0.0)))
                .map(Map.Entry::getKey);
    }

    private Stream<List<Span>> neighbours() {
        return spans.rows.stream()
                .flatMap(row -> IntStream.range(1, row.size()).mapToObj(i -> row.subList(i - 1, i + 1)));
    }

    private String between(List<Span> pair) {
        return text.substring(pair.get(0).to(), pair.get(1).from());
    }

    private String textOf(Span span) {
        return text.substring(span.from(), span.to());
    }

    private String replaced(int from, int to, String other) {
        return text.substring(0, from) + other + text.substring(to);
    }

    private static Set<String> names(TreePosition tree) {
        return TreeWalks.nodes(tree.node()).stream()
                .flatMap(node -> node.name().stream())
                .collect(Collectors.toSet());
    }

    private static boolean readsAs(String text, TreePosition tree, String written) {
        return InputException.unlessRefused(() -> LessonReader.position(text, tree))
                                .orElse(null)
                        instanceof TreePosition read
                && read.turn() == tree.turn()
                && read.node().size() == tree.node().size()
                && LessonWriter.position(read).equals(written);
    }
}
