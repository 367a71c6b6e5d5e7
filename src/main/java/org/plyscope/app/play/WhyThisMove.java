package org.plyscope.app.play;

import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.search.Algorithm;
import org.plyscope.search.SearchPlan;
import org.plyscope.teach.play.Match;
import org.plyscope.teach.play.Move;
import org.plyscope.teach.play.Searcher;

/** The lesson that Watch opens for a move of the game. */
final class WhyThisMove {
    private static final String WAY_BACK = " The Play tab, top right, leads back to your game.";

    private WhyThisMove() {}

    /** The very search that chose the move; or, if none did, alpha-beta on the position in which it was made. */
    static Lesson lessonFor(Match match, int index) {
        Move move = match.moves().get(index);
        Lesson search = move.search();
        String which = "move " + (index + 1) + " (" + move.phrase() + ")";
        if (search != null) {
            return search.titled(
                    "Why " + move.mover() + " chose " + move.phrase(),
                    "This is the search behind " + move.mover() + "'s " + which + "." + WAY_BACK);
        }
        return Lesson.of(Searcher.rootAt(move.before()), SearchPlan.of(Algorithm.ALPHABETA))
                .titled(
                        "Before " + move.mover() + " chose " + move.phrase(),
                        move.mover() + " made " + which + " without a search; this is what one finds there."
                                + WAY_BACK);
    }
}
