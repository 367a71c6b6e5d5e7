package org.plyscope.teach.play;

import java.util.Locale;
import java.util.stream.Collectors;
import org.plyscope.catalog.lesson.Searches;
import org.plyscope.game.BoardGame;
import org.plyscope.search.Algorithm;
import org.plyscope.search.MonteCarloPlan;
import org.plyscope.search.SearchPlan;
import org.plyscope.text.InputException;

/** Who plays one side of a match: a person, or one of the computer's ways to choose a move. */
public sealed interface Contestant permits Contestant.Human, Computer {
    /** A person, whose moves come from the keyboard or the mouse. */
    record Human() implements Contestant {
        @Override
        public String title() {
            return "Human";
        }
    }

    /**
     * Reads {@code human}, {@code rules}, {@code list:0,8,6} or a search's name.
     *
     * @throws InputException if the text is none of these
     */
    static Contestant parse(String text) {
        String name = text.strip().toLowerCase(Locale.ROOT);
        if (name.startsWith("list:")) {
            return MoveList.parse(name.substring("list:".length()));
        }
        return switch (name) {
            case "human" -> new Human();
            case "rules" -> new RulesOfThumb();
            case MonteCarloPlan.ID -> new MonteCarloPlayer(MonteCarloPlan.USUAL);
            default -> new Searcher(SearchPlan.of(Algorithm.named(name).orElseThrow(() -> unknown(text))));
        };
    }

    /** The name for people, such as "Rules of thumb". */
    String title();

    /** Throws an InputException that says why, if this player cannot play the game. */
    default void checkFits(BoardGame game) {}

    private static InputException unknown(String text) {
        String searches = Searches.onBoards().stream().map(Algorithm::id).collect(Collectors.joining(", "));
        return new InputException(
                "there is no player '" + text + "'; choose human, rules, a list such as list:0,8,6, or a search: "
                        + searches + ", " + MonteCarloPlan.ID);
    }
}
