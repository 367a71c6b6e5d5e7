package org.plyscope.export.figure;

import org.jspecify.annotations.Nullable;
import org.plyscope.search.SearchPlan;
import org.plyscope.text.InputException;
import org.plyscope.view.draw.layout.Camera;
import org.plyscope.view.replay.Viewpoint;

/**
 * How much of a tree a figure shows.
 *
 * @param onScreen how the user looks at it in the window; without that, the figure chooses what reads best
 * @param plies how many plies below the root it shows
 */
public record Framing(@Nullable Viewpoint onScreen, int plies) {
    /** Every node at its natural size if the tree is small enough to read, and else the tree in columns. */
    public static final Framing FITTING = new Framing(null, SearchPlan.NO_DEPTH);

    public Framing {
        if (plies < 1) {
            throw new InputException("plies cannot be " + plies + "; it takes a number from 1 up");
        }
    }

    public static Framing toDepth(int plies) {
        return new Framing(Viewpoint.of(true), plies);
    }

    public static Framing asOnScreen(Viewpoint viewpoint) {
        return new Framing(viewpoint.with(Camera.FIT), SearchPlan.NO_DEPTH);
    }

    boolean hasDepth() {
        return plies != SearchPlan.NO_DEPTH;
    }
}
