package org.plyscope.export;

import org.plyscope.notation.InputException;
import org.plyscope.tree.Timeline;

/**
 * What to export: a search, or two side by side, at one moment.
 *
 * @param main the lane whose steps are counted and narrated
 * @param isBlank whether to show the exercise instead: the tree and its leaves, and nothing that a search finds
 */
public record Figure(String title, Timeline timeline, int main, int moment, Framing framing, boolean isBlank) {
    /** Returns the figure of a search or a comparison that has finished. */
    public static Figure atEnd(String title, Timeline timeline) {
        return new Figure(title, timeline, 0, timeline.length(), Framing.FITTING, false);
    }

    /** Returns this figure at a step of the main search, or throws an InputException if there is no such step. */
    public Figure atStep(int step) {
        if (step < 0 || step > steps()) {
            throw new InputException("there is no step " + step + "; this search has steps 0 to " + steps());
        }
        return atMoment(step == steps() ? timeline.length() : timeline.moment(main, step));
    }

    public Figure framed(Framing other) {
        return new Figure(title, timeline, main, moment, other, isBlank);
    }

    public Figure blank(boolean blank) {
        return new Figure(title, timeline, main, moment, framing, blank);
    }

    /** Returns the main search's last step. */
    public int steps() {
        return timeline.lanes().get(main).steps();
    }

    Figure atMoment(int other) {
        return new Figure(title, timeline, main, other, framing, isBlank);
    }
}
