package org.plyscope.coach;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.plyscope.search.Bound;
import org.plyscope.tree.Claim;

/**
 * What a student has written on an exam's tree. A node is named by the moves that lead to it, and the root by none.
 * Numbers are as the search holds them: from the mover's side under negamax, else from MAX's.
 */
public final class AnswerSheet {
    /** The things that are written at a node. */
    public enum Field {
        VALUE,
        ALPHA,
        BETA
    }

    private record Place(List<Integer> path, Field field) {}

    private final Map<Place, String> texts = new HashMap<>();
    private final Set<List<Integer>> pruned = new HashSet<>();

    /**
     * Writes in a field; blank text clears it.
     *
     * @throws IllegalArgumentException if {@link Answers} cannot read the text; the field then stays as it was
     */
    public void write(List<Integer> path, Field field, String text) {
        Place place = new Place(List.copyOf(path), field);
        if (text.isBlank()) {
            texts.remove(place);
        } else {
            read(field, text);
            texts.put(place, text.strip());
        }
    }

    /** Returns a field as it was typed, or an empty string. */
    public String text(List<Integer> path, Field field) {
        return texts.getOrDefault(new Place(path, field), "");
    }

    /** Marks the branch that leads to a node as pruned, or takes the mark away. */
    public void setPruned(List<Integer> path, boolean isPruned) {
        if (isPruned) {
            pruned.add(List.copyOf(path));
        } else {
            pruned.remove(path);
        }
    }

    /** Returns whether the branch that leads to a node is itself marked. */
    boolean isPruned(List<Integer> path) {
        return pruned.contains(path);
    }

    Optional<Claim> entry(List<Integer> path, Field field) {
        return Optional.ofNullable(texts.get(new Place(path, field))).map(text -> read(field, text));
    }

    private static Claim read(Field field, String text) {
        return field == Field.VALUE ? Answers.value(text) : new Claim(Answers.windowEnd(text), Bound.NONE);
    }
}
