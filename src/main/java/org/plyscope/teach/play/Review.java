package org.plyscope.teach.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.plyscope.game.Mark;
import org.plyscope.search.Budget;

/**
 * The moves of a match that changed its value.
 *
 * @param unjudged how many of the first moves were made where the game is too large to solve
 */
public record Review(List<Blunder> mistakes, int unjudged) {
    /**
     * A move after which its player could expect less than before.
     *
     * @param index its place among the match's moves, from 0
     * @param text such as "cell 2 turned a draw into a loss; cell 1 held it"
     */
    public record Blunder(int index, Mark mover, String text) {}

    public Review {
        mistakes = List.copyOf(mistakes);
    }

    /** Judges the moves from the last one back, for as long as each position can be solved in a moment. */
    public static Review of(Match match, Budget budget) {
        List<Blunder> mistakes = new ArrayList<>();
        for (int index = match.moves().size() - 1; index >= 0; index--) {
            Move move = match.moves().get(index);
            Optional<Hints> hints = Hints.of(move.before(), budget);
            if (hints.isEmpty()) {
                return new Review(mistakes, index + 1);
            }
            Hint best = hints.get().best();
            Hint played = hints.get().forMove(move.move());
            if (played.value() < best.value()) {
                String text = move.phrase() + " turned " + best.outcome() + " into " + played.outcome() + "; "
                        + move.before().movePhrase(best.move()) + " held it";
                mistakes.add(0, new Blunder(index, move.mover(), text));
            }
        }
        return new Review(mistakes, 0);
    }

    /** Says which moves were not judged; or, if all were, which of them changed the value. */
    public String summary() {
        if (unjudged > 0) {
            return (unjudged == 1 ? "Move 1 is" : "Moves 1 to " + unjudged + " are")
                    + " not judged: the game is too large to solve from there.";
        }
        List<String> numbers = mistakes.stream()
                .map(mistake -> String.valueOf(mistake.index + 1))
                .toList();
        String which =
                numbers.isEmpty() ? "No move" : (numbers.size() == 1 ? "Move " : "Moves ") + String.join(", ", numbers);
        return which + " changed the value of the game.";
    }

    /** The whole review, one sentence a line. */
    public List<String> sentences() {
        List<String> lines = new ArrayList<>();
        if (unjudged > 0 || mistakes.isEmpty()) {
            lines.add(summary());
        }
        for (Blunder mistake : mistakes) {
            lines.add("Move " + (mistake.index + 1) + ", by " + mistake.mover + ": " + mistake.text + ".");
        }
        return lines;
    }
}
