package org.plyscope.view.draw.model;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** What the user has unfolded, and where she has paged in a row too long to show. Nodes go by their keys. */
public record Folding(Set<Long> unfolded, Map<Long, Integer> pages) {
    public static final Folding NONE = new Folding(Set.of(), Map.of());

    public boolean isEmpty() {
        return unfolded.isEmpty() && pages.isEmpty();
    }

    public Folding toggled(Node node) {
        Set<Long> next = new HashSet<>(unfolded);
        if (!next.remove(node.key())) {
            next.add(node.key());
        }
        return new Folding(next, pages);
    }

    /** Turns to the siblings around a node. */
    public Folding pagedTo(Node node) {
        Map<Long, Integer> next = new HashMap<>(pages);
        next.put(Objects.requireNonNull(node.parent()).key(), node.move());
        return new Folding(unfolded, next);
    }

    /** Lets every row follow the search again. */
    public Folding unpaged() {
        return new Folding(unfolded, Map.of());
    }
}
