package org.plyscope.view.replay;

import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.plyscope.tree.SearchTree;
import org.plyscope.tree.Step;
import org.plyscope.tree.Timeline;
import org.plyscope.tree.View;

/** Where the keys that skip steps lead from one moment of a timeline. Each answer is a moment. */
public record Jumps(Timeline timeline, int moment) {
    /** To the end of the subtree just entered, or else of the next one. */
    public int over() {
        SearchTree tree = leading().tree();
        Step step = leading().step();
        for (boolean first = true; step.number() < tree.steps(); first = false) {
            if (step.kind() == Step.Kind.ENTER || (step.kind() == Step.Kind.SCORE && !first)) {
                break;
            }
            step = tree.step(step.number() + 1);
        }
        return onTo(step.kind() == Step.Kind.ENTER ? tree.scoreStep(step.visit()) : step.number());
    }

    /** To the start of the subtree just finished, or else of the one before. */
    public int overBack() {
        SearchTree tree = leading().tree();
        Step step = leading().step();
        for (boolean first = true; step.number() > 0; first = false) {
            if (step.kind() == Step.Kind.SCORE || (step.kind() == Step.Kind.ENTER && !first)) {
                break;
            }
            step = tree.step(step.number() - 1);
        }
        return timeline.moment(leader(), step.kind() == Step.Kind.SCORE ? tree.enterStep(step.visit()) : step.number());
    }

    /** To the step at which the parent takes in this node's value. */
    public int out() {
        return onTo(leading().tree().updateStep(leading().step().visit()));
    }

    /** The next moment at which either search cuts off. */
    public OptionalInt nextCutoff() {
        return cutoffMoments(0).filter(at -> at > moment).min();
    }

    public OptionalInt previousCutoff() {
        return IntStream.concat(cutoffMoments(-1), cutoffMoments(-2))
                .filter(at -> at < moment)
                .max();
    }

    /** The moment of a cutoff in each search, counted from the first that is still to come. */
    private IntStream cutoffMoments(int offset) {
        return IntStream.range(0, timeline.lanes().size()).flatMap(lane -> {
            View view = timeline.view(lane, moment);
            int cutoff = view.cutoffs() + offset;
            return cutoff < 0 || cutoff >= view.tree().cutoffs()
                    ? IntStream.empty()
                    : IntStream.of(timeline.moment(lane, view.tree().cutoffStep(cutoff)));
        });
    }

    private int onTo(int step) {
        return Math.max(
                moment,
                timeline.moment(leader(), Math.min(step, leading().tree().steps())));
    }

    /** The search that has just moved; the main one if both have. */
    public int leader() {
        int main = timeline.lanes().size() - 1;
        return timeline.moves(main, moment) ? main : 0;
    }

    private View leading() {
        return timeline.view(leader(), moment);
    }
}
