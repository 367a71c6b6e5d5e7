package org.plyscope.export.figure;

import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.plyscope.search.Algorithm;
import org.plyscope.search.MonteCarloPlan;
import org.plyscope.search.SearchPlan;
import org.plyscope.text.InputException;
import org.plyscope.view.draw.layout.Layout;
import org.plyscope.view.draw.layout.Pane;
import org.plyscope.view.draw.layout.WholeLayout;
import org.plyscope.view.draw.model.StepLooks;
import org.plyscope.view.replay.Lane;
import org.plyscope.view.replay.Replay;
import org.plyscope.view.replay.SearchLane;
import org.plyscope.view.replay.Viewpoint;

/**
 * What to export: a replay at one moment.
 *
 * @param replay one of the figure's own, so that it can be drawn in the background
 * @param isBlank whether to show the exercise instead: the tree and its leaves, and nothing that a search finds
 * @param isBare whether to leave out all that is around the tree
 */
public record Figure(String title, Replay replay, int moment, Framing framing, boolean isBlank, boolean isBare) {
    /** A whole tree is read up to this size: about 64 leaves of a typed tree, or 24 boards. */
    static final Pane READABLE = new Pane(2_800, 1_400);

    /** A tree that was asked for whole has its natural size up to this. Beyond, it is shown as the window shows it. */
    static final Pane LARGEST = new Pane(6_000, 2_400);

    /** Returns the figure of a replay that has finished. */
    public static Figure atEnd(String title, Replay replay) {
        return new Figure(title, replay, replay.timeline().length(), Framing.FITTING, false, false)
                .framed(Framing.FITTING);
    }

    /** Returns this figure at a step of the main search, or throws an InputException if there is no such step. */
    public Figure atStep(int step) {
        InputException.refuseIf(
                step < 0 || step > steps(), "there is no step " + step + "; this search has steps 0 to " + steps());
        return atMoment(
                step == steps() ? replay.timeline().length() : replay.timeline().moment(replay.mainLane(), step));
    }

    public Figure atMoment(int other) {
        return new Figure(title, replay, other, framing, isBlank, isBare);
    }

    public Figure framed(Framing other) {
        return new Figure(title, replay.downTo(other.plies()), moment, other, isBlank, isBare);
    }

    public Figure blank(boolean blank) {
        return new Figure(title, replay, moment, framing, blank, isBare);
    }

    public Figure bare(boolean bare) {
        return new Figure(title, replay, moment, framing, isBlank, bare);
    }

    /** Returns the main search's last step. */
    public int steps() {
        return replay.steps();
    }

    /** Returns a panel for each search. */
    List<FigurePanel> panels() {
        if (isBlank) {
            InputException.refuseIf(
                    replay.hasIterations(),
                    "an exercise cannot be made of " + MonteCarloPlan.ID
                            + "; choose another search, such as alphabeta");
            return replay.searches().stream()
                    .map(search -> BlankLooks.panel(search, replay.look(), framing.plies()))
                    .toList();
        }
        List<Lane> lanes = replay.at(moment);
        return IntStream.range(0, lanes.size())
                .mapToObj(lane -> panel(lanes, lane))
                .toList();
    }

    private FigurePanel panel(List<Lane> lanes, int index) {
        Lane lane = lanes.get(index);
        Viewpoint onScreen = framing.onScreen();
        Layout layout = lane.layout(lanes, Objects.requireNonNullElse(onScreen, Viewpoint.of(false)));
        SearchPlan plan = SearchPlan.of(Algorithm.MINIMAX);
        if (lane instanceof SearchLane search) {
            Layout whole = new WholeLayout(
                    search.drawn(),
                    search.looks(),
                    search.looks().path(),
                    search.together(lanes).stream().anyMatch(StepLooks::hasWindows));
            boolean isWhole = (onScreen == null || onScreen.isStill())
                    && search.drawn().isCounted()
                    && (onScreen == null ? READABLE : LARGEST).holds(whole.naturalPane());
            layout = isWhole ? whole : layout;
            plan = search.view().tree().plan();
        }
        return new FigurePanel(
                replay.isTraced(index) ? replay.name(index) : lane.caption(), plan, layout, lane.looks(), lane);
    }
}
