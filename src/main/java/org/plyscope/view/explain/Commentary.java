package org.plyscope.view.explain;

import org.plyscope.tree.SearchTree;
import org.plyscope.tree.Timeline;
import org.plyscope.tree.View;
import org.plyscope.view.explain.step.GameSizes;
import org.plyscope.view.explain.step.Narration;
import org.plyscope.view.explain.step.SearchWords;

/** The words that go with a timeline. */
public interface Commentary {
    String name(int lane);

    /** How a comparison stands at a moment; empty for one search. */
    default String standing(int moment) {
        return "";
    }

    Narration narrate(int moment);

    /** A student's search may be wrong, so it is only reported; the reasons are those of the right one. Those too would be guesses where not all moves are known. */
    record OfTrace(Timeline timeline, GameSizes games, String finding, boolean knowsAllMoves) implements Commentary {
        @Override
        public String name(int lane) {
            if (lane == 0) {
                return "Your program";
            }
            return knowsAllMoves
                    ? "The right search: "
                            + timeline.lanes().get(1).plan().algorithm().title()
                    : "The right search, on your nodes only";
        }

        @Override
        public String standing(int moment) {
            return finding;
        }

        @Override
        public Narration narrate(int moment) {
            View right = timeline.view(1, moment);
            return new Narration(
                    "Your program " + report(timeline.view(0, moment)),
                    "The right search "
                            + (knowsAllMoves
                                    ? "· "
                                            + new Narrator(right.tree(), games)
                                                    .narrate(right)
                                                    .headline()
                                    : "of your nodes " + report(right)));
        }

        private static String report(View view) {
            SearchWords terms = new SearchWords(view.tree());
            int visit = view.step().visit();
            String where = terms.where(visit, 0);
            return switch (view.step().kind()) {
                case START, PASS -> "has not started yet.";
                case ENTER ->
                    view.tree().parent(visit) == SearchTree.NONE
                            ? "enters the root."
                            : "tries " + terms.move(visit) + ".";
                case UPDATE -> "takes in a value " + where + ".";
                case CUTOFF, HIT -> "skips any remaining moves " + where + ".";
                case SCORE ->
                    "returns " + terms.number(visit, view.tree().result(visit).number()) + " " + where + ".";
            };
        }
    }
}
