package org.plyscope.export;

import java.util.Map;
import org.plyscope.explain.Narration;
import org.plyscope.notation.InputException;
import org.plyscope.tree.Timeline;

/**
 * What to export: a search, or two side by side, at one moment. As in the window, the main search is the last lane.
 *
 * @param isBlank whether to show the exercise instead: the tree and its leaves, and nothing that a search finds
 */
public record Figure(String title, Timeline timeline, int moment, Framing framing, boolean isBlank, Wording wording) {
    /**
     * Words to use instead of the usual ones, as for another program's trace.
     *
     * @param names by lane
     * @param sentences by moment
     */
    public record Wording(Map<Integer, String> names, Map<Integer, Narration> sentences) {
        static final Wording USUAL = new Wording(Map.of(), Map.of());
    }

    /** Returns the figure of a search or a comparison that has finished. */
    public static Figure atEnd(String title, Timeline timeline) {
        return new Figure(title, timeline, timeline.length(), Framing.FITTING, false, Wording.USUAL);
    }

    /** Returns this figure at a step of the main search, or throws an InputException if there is no such step. */
    public Figure atStep(int step) {
        if (step < 0 || step > steps()) {
            throw new InputException("there is no step " + step + "; this search has steps 0 to " + steps());
        }
        return atMoment(step == steps() ? timeline.length() : timeline.moment(main(), step));
    }

    public Figure atMoment(int other) {
        return new Figure(title, timeline, other, framing, isBlank, wording);
    }

    public Figure framed(Framing other) {
        return new Figure(title, timeline, moment, other, isBlank, wording);
    }

    public Figure blank(boolean blank) {
        return new Figure(title, timeline, moment, framing, blank, wording);
    }

    public Figure worded(Wording other) {
        return new Figure(title, timeline, moment, framing, isBlank, other);
    }

    /** Returns the main search's last step. */
    public int steps() {
        return timeline.lanes().get(main()).steps();
    }

    int main() {
        return timeline.lanes().size() - 1;
    }
}
