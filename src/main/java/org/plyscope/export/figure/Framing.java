package org.plyscope.export.figure;

import org.plyscope.search.SearchPlan;
import org.plyscope.text.InputException;
import org.plyscope.view.draw.model.Folding;

/**
 * How much of a tree a figure shows.
 *
 * @param folding what the user has unfolded, for a folded tree
 * @param plies how many plies below the root a whole tree shows
 */
public record Framing(Kind kind, Folding folding, int plies) {
    /** The whole tree if it is small enough to read, and else the folded one. */
    public static final Framing FITTING = new Framing(Kind.FITTING, Folding.NONE, SearchPlan.NO_DEPTH);

    public static final Framing WHOLE = toDepth(SearchPlan.NO_DEPTH);

    /** The ways to show a tree. */
    public enum Kind {
        FITTING,
        WHOLE,
        FOLDED
    }

    public Framing {
        if (plies < 1) {
            throw new InputException("plies cannot be " + plies + "; it takes a number from 1 up");
        }
    }

    public static Framing toDepth(int plies) {
        return new Framing(Kind.WHOLE, Folding.NONE, plies);
    }

    public static Framing folded(Folding folding) {
        return new Framing(Kind.FOLDED, folding, SearchPlan.NO_DEPTH);
    }

    boolean hasDepth() {
        return plies != SearchPlan.NO_DEPTH;
    }
}
