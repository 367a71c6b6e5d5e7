package org.plyscope.app.play;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.game.BoardGame;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Bound;
import org.plyscope.search.SearchPlan;
import org.plyscope.teach.play.Match;
import org.plyscope.teach.play.Move;
import org.plyscope.teach.play.Searcher;
import org.plyscope.text.Words;
import org.plyscope.tree.SearchTree;
import org.plyscope.view.explain.step.SearchWords;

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

    /** One sentence on the moves that a finished search has not chosen. It says no more than that search has proved. */
    static String otherMoves(SearchTree search) {
        SearchWords words = new SearchWords(search);
        int root = search.root();
        Map<String, List<String>> byResult = new LinkedHashMap<>();
        for (int child : search.children(root)) {
            if (search.move(child) != search.move(search.bestChild(root))
                    && words.secondSearchOf(child).isEmpty()) {
                byResult.computeIfAbsent(words.resultOfMove(child).orElse("does no better"), none -> new ArrayList<>())
                        .add(words.move(child));
            }
        }
        if (byResult.isEmpty()) {
            return "No other move had to be tried.";
        }
        boolean hasBounds = Arrays.stream(search.children(root))
                .anyMatch(child -> search.result(child).bound() != Bound.EXACT);
        return "The other moves: " + words.mover(root) + " "
                + Words.all(byResult.entrySet().stream()
                        .map(each -> each.getKey() + " with " + Words.either(each.getValue()))
                        .toList())
                + (hasBounds
                        ? "; the search leaves a move once that cannot be better, so the hints may know more."
                        : ".")
                + (search.rootPosition() instanceof BoardGame game && game.quickWins()
                        ? " Here a win scores more the sooner it comes."
                        : "");
    }
}
