package org.plyscope.view.replay;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.plyscope.game.Position;
import org.plyscope.tree.SearchTree;
import org.plyscope.tree.Timeline;
import org.plyscope.view.explain.Commentary;
import org.plyscope.view.explain.Comparison;
import org.plyscope.view.explain.Narrator;
import org.plyscope.view.explain.step.GameSizes;

/** What a replay is made from. Each kind knows how its searches keep pace, and who comments on them. */
sealed interface Recording {
    /** The depth-first searches, which come first among the lanes. */
    Optional<Timeline> searches();

    Position root();

    /** Returns the lanes' tracks, given those of the depth-first searches. */
    List<Track> tracks(List<Track> depthFirst, int plies);

    Pacing pacing(List<Track> tracks);

    Commentary commentary(List<Track> tracks, GameSizes games);

    /** Depth-first searches alone, whose timeline sets the pace. */
    sealed interface OnATimeline extends Recording {
        Timeline timeline();

        @Override
        default Optional<Timeline> searches() {
            return Optional.of(timeline());
        }

        @Override
        default Position root() {
            return timeline().lanes().get(0).rootPosition();
        }

        @Override
        default List<Track> tracks(List<Track> depthFirst, int plies) {
            return depthFirst;
        }

        @Override
        default Pacing pacing(List<Track> tracks) {
            return new Pacing.OfTimeline(timeline());
        }
    }

    /** One depth-first search, or two side by side. */
    record DepthFirst(Timeline timeline) implements OnATimeline {

        @Override
        public Commentary commentary(List<Track> tracks, GameSizes games) {
            return tracks.size() == 1 ? new Narrator(timeline.lanes().get(0), games) : new Comparison(timeline, games);
        }
    }

    /** Another program's search beside the right one, with the moment at which they part and what was found there. */
    record Traced(Timeline timeline, int moment, Replay.Finding finding) implements OnATimeline {

        @Override
        public Commentary commentary(List<Track> tracks, GameSizes games) {
            return new Commentary.OfTrace(timeline, games, finding.text(), finding.knowsAllMoves());
        }

        /** The program's visit that went wrong. A correct program's search is its own right one, and has none. */
        int wrongVisit() {
            return timeline.lanes().get(0).equals(timeline.lanes().get(1))
                    ? SearchTree.NONE
                    : timeline.view(0, moment).step().visit();
        }
    }

    /** A Monte Carlo search, perhaps beside a depth-first one. */
    record MonteCarlo(MonteCarloTrack track, Optional<Timeline> searches) implements Recording {
        @Override
        public Position root() {
            return searches.map(beside -> beside.lanes().get(0).rootPosition())
                    .orElseGet(() -> track.movers().root());
        }

        @Override
        public List<Track> tracks(List<Track> depthFirst, int plies) {
            return Stream.concat(depthFirst.stream(), Stream.of(track.downTo(plies)))
                    .toList();
        }

        @Override
        public Pacing.ByWork pacing(List<Track> tracks) {
            return new Pacing.ByWork(tracks);
        }

        @Override
        public Commentary commentary(List<Track> tracks, GameSizes games) {
            return searches.isEmpty()
                    ? track.narrator()
                    : new BesideMonteCarlo(
                            new Narrator(searches.get().lanes().get(0), games), track.narrator(), pacing(tracks));
        }
    }
}
