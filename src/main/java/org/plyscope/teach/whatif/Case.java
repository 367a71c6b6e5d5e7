package org.plyscope.teach.whatif;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.plyscope.search.Bound;
import org.plyscope.text.NodePath;

/**
 * A stretch of one leaf's values, within which the search ends alike.
 *
 * @param value the root's value; empty where it is the leaf's own
 * @param bound what that number proves. Only a window given to the root makes it less than exact
 * @param best the root's best move, if one is known
 */
public record Case(
        double from,
        boolean fromClosed,
        double to,
        boolean toClosed,
        OptionalDouble value,
        Bound bound,
        OptionalInt best,
        List<NodePath> pruned) {

    public boolean contains(double x) {
        return (from < x || (fromClosed && from == x)) && (x < to || (toClosed && to == x));
    }

    public boolean isPoint() {
        return from == to;
    }

    /** Whether a node is pruned, or lies below one that is. */
    boolean skips(NodePath node) {
        return !node.isRoot() && (pruned.contains(node) || skips(node.parent()));
    }

    /** This case, stretched to the end of a later one. */
    Case upTo(Case last) {
        return new Case(from, fromClosed, last.to, last.toClosed, value, bound, best, pruned);
    }

    /** This case and the next one as one, if they end alike. At a single point, a value may be the leaf's or a constant. */
    Optional<Case> joinedWith(Case next) {
        if (bound != next.bound || !best.equals(next.best) || !pruned.equals(next.pruned)) {
            return Optional.empty();
        }
        return Stream.of(value, next.value)
                .filter(common -> hasValue(common) && next.hasValue(common))
                .findFirst()
                .map(common -> new Case(from, fromClosed, next.to, next.toClosed, common, bound, best, pruned));
    }

    private boolean hasValue(OptionalDouble other) {
        return value.equals(other) || (isPoint() && value.orElse(from) == other.orElse(from));
    }
}
