package org.plyscope.teach.practice;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.plyscope.search.Bound;
import org.plyscope.text.InputException;
import org.plyscope.text.NodePath;
import org.plyscope.tree.Claim;
import org.plyscope.tree.Window;

/**
 * What a student has written on an exam's tree, as she typed it. It never changes: each entry gives a new sheet. Numbers
 * are as the search holds them: from the mover's side under negamax, else from MAX's.
 *
 * @param crossed the nodes whose branches she has crossed out
 */
public record AnswerSheet(Map<Place, String> texts, Set<NodePath> crossed) {
    /** The things that are written at a node. */
    public enum Field {
        VALUE,
        ALPHA,
        BETA
    }

    /** A field of a node. */
    public record Place(NodePath path, Field field) {}

    public static final AnswerSheet BLANK = new AnswerSheet(Map.of(), Set.of());

    /** Takes any text, even half a number. An empty one clears the field. */
    public AnswerSheet with(NodePath path, Field field, String text) {
        Map<Place, String> next = new HashMap<>(texts);
        next.compute(new Place(path, field), (place, old) -> text.isEmpty() ? null : text);
        return new AnswerSheet(next, crossed);
    }

    /** Crosses out the branch that leads to a node, or restores it. */
    public AnswerSheet toggled(NodePath path) {
        Set<NodePath> next = new HashSet<>(crossed);
        if (!next.remove(path)) {
            next.add(path);
        }
        return new AnswerSheet(texts, next);
    }

    /** Returns this sheet with only those entries that pass a test. */
    AnswerSheet keeping(Predicate<Place> test) {
        Map<Place, String> kept = new HashMap<>(texts);
        kept.keySet().removeIf(test.negate());
        return new AnswerSheet(kept, crossed);
    }

    public String text(NodePath path, Field field) {
        return texts.getOrDefault(new Place(path, field), "");
    }

    public boolean isCrossed(NodePath path) {
        return crossed.contains(path);
    }

    /** Whether the node's own branch is crossed out, or one above it. */
    public boolean isCutOff(NodePath path) {
        return !path.isRoot() && (isCrossed(path) || isCutOff(path.parent()));
    }

    /** Why a field cannot be read, if it cannot. */
    public Optional<String> flaw(NodePath path, Field field) {
        return InputException.refusalOf(() -> entry(path, field));
    }

    /** What a field says, or an InputException. Text under a crossed branch is out of sight, and does not count. */
    public Optional<Claim> entry(NodePath path, Field field) {
        return Optional.of(text(path, field))
                .filter(text -> !text.isBlank() && !isCutOff(path))
                .map(text -> field == Field.VALUE
                        ? TypedAnswers.value(text)
                        : new Claim(TypedAnswers.windowEnd(text), Bound.NONE));
    }

    /** The α and β at a node. An end that is left blank is that of another window. */
    Window window(NodePath path, Window otherwise) {
        return new Window(
                entry(path, Field.ALPHA).map(Claim::number).orElse(otherwise.alpha()),
                entry(path, Field.BETA).map(Claim::number).orElse(otherwise.beta()));
    }
}
