package org.plyscope.view.replay;

import java.util.List;
import java.util.function.IntPredicate;
import org.plyscope.tree.Timeline;

/** Which step each lane of a replay has reached at each moment. With one lane, the moment is the step. */
public interface Pacing {
    /** The last moment. */
    int length();

    int step(int lane, int moment);

    /** The moment at which a lane takes a step. */
    int moment(int lane, int step);

    /** Whether the lanes move in step by node, so that one layout serves both. */
    default boolean isInStep() {
        return false;
    }

    /** Whether a lane took a step to reach this moment, rather than waiting. */
    default boolean moves(int lane, int moment) {
        return moment == 0 || step(lane, moment) > step(lane, moment - 1);
    }

    /** The first number from 0 to the last that passes a test, which all higher ones pass too; else one more than the last. */
    static int firstOf(int last, IntPredicate test) {
        int low = 0;
        for (int high = last + 1; low < high; ) {
            int middle = (low + high) >>> 1;
            if (test.test(middle)) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }

    /** That of depth-first searches, which the library pairs node by node. */
    record OfTimeline(Timeline timeline) implements Pacing {
        @Override
        public int length() {
            return timeline.length();
        }

        @Override
        public int step(int lane, int moment) {
            return timeline.step(lane, moment);
        }

        @Override
        public int moment(int lane, int step) {
            return timeline.moment(lane, step);
        }

        @Override
        public boolean isInStep() {
            return timeline.isInStep();
        }
    }

    /** Of one or two searches, the one that has done less work takes the next step; at a tie, the first. */
    record ByWork(List<Track> tracks) implements Pacing {
        @Override
        public int length() {
            return tracks.stream().mapToInt(Track::steps).sum();
        }

        @Override
        public int step(int lane, int moment) {
            return firstOf(tracks.get(lane).steps(), step -> moment(lane, step) > moment) - 1;
        }

        @Override
        public int moment(int lane, int step) {
            if (tracks.size() == 1 || step == 0) {
                return step;
            }
            Track other = tracks.get(1 - lane);
            long work = tracks.get(lane).work(step);
            return step + firstOf(other.steps(), theirs -> theirs > 0 && other.work(theirs) >= work + lane) - 1;
        }
    }
}
