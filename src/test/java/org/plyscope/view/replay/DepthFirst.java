package org.plyscope.view.replay;

import org.plyscope.tree.SearchTree;

/** The parts of a replay that only depth-first searches have. */
public final class DepthFirst {
    private DepthFirst() {}

    public static SearchTree main(Replay replay) {
        return replay.searches().get(replay.mainLane());
    }

    public static SearchLane lane(Lane lane) {
        return (SearchLane) lane;
    }
}
