package org.plyscope.view.replay;

import java.util.OptionalInt;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Where the keys that skip steps lead from one moment of a replay. Each answer is a moment. */
public record Jumps(Replay replay, int moment) {
    /** To the end of the subtree just entered, or else of the next one; or of an iteration. */
    public int over() {
        return onTo(leading().over(step(leader())));
    }

    /** To the start of the subtree just finished, or else of the one before; or to the end of the iteration before. */
    public int overBack() {
        return replay.timeline().moment(leader(), leading().overBack(step(leader())));
    }

    /** To the step at which the parent takes in this node's value, or that ends this iteration. */
    public int out() {
        return onTo(leading().out(step(leader())));
    }

    /** The next moment at which either search cuts off; or if the main one has iterations, at which one starts. */
    public OptionalInt nextStop() {
        return stops(lane -> replay.track(lane).nextStop(step(lane))).min();
    }

    public OptionalInt previousStop() {
        return moment == 0
                ? OptionalInt.empty()
                : stops(lane -> replay.track(lane).lastStop(replay.timeline().step(lane, moment - 1)))
                        .max();
    }

    /** The search that has just moved; the main one if both have. */
    public int leader() {
        return replay.timeline().moves(replay.mainLane(), moment) ? replay.mainLane() : 0;
    }

    private IntStream stops(IntFunction<OptionalInt> ofLane) {
        return IntStream.range(replay.hasIterations() ? replay.mainLane() : 0, replay.lanes())
                .flatMap(lane -> ofLane.apply(lane).stream()
                        .map(step -> replay.timeline().moment(lane, step)));
    }

    private int onTo(int step) {
        return Math.max(
                moment,
                replay.timeline().moment(leader(), Math.min(step, leading().steps())));
    }

    private Track leading() {
        return replay.track(leader());
    }

    private int step(int lane) {
        return replay.timeline().step(lane, moment);
    }
}
