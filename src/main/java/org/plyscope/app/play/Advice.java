package org.plyscope.app.play;

import java.util.Optional;
import java.util.stream.Stream;
import org.plyscope.game.BoardGame;
import org.plyscope.game.Mark;
import org.plyscope.search.Budget;
import org.plyscope.teach.play.Contestant;
import org.plyscope.teach.play.Hint;
import org.plyscope.teach.play.Hints;
import org.plyscope.teach.play.Match;
import org.plyscope.teach.play.Move;
import org.plyscope.teach.play.MoveList;
import org.plyscope.teach.play.RulesOfThumb;
import org.plyscope.teach.play.Searcher;

/** What Play says under the board: how things stand, and what to do next. */
public record Advice(String headline, String detail) {
    public static Advice of(GameTable table, MovePointer pointer) {
        Advice advice = table.picked().isPresent()
                ? onMove(table.match().moves().get(table.picked().getAsInt()))
                : table.match().isOver() ? atEnd(table) : inPlay(table);
        String urgent = table.refusal().isEmpty() ? pointer.prompt() : table.refusal();
        return urgent.isEmpty() ? advice : new Advice(urgent, advice.headline);
    }

    /** The side of the rules of thumb, if a person has just beaten them or held them to a draw. */
    static Optional<Mark> outgrownRules(GameTable table) {
        Match match = table.match();
        return Stream.of(Mark.values())
                .filter(side -> match.isOver()
                        && table.player(side).equals(Seats.RULES)
                        && table.isHuman(side.other())
                        && !match.winner().equals(Optional.of(side))
                        && isPlayedAsSeated(match, side))
                .findFirst();
    }

    /** Players can be changed at any time, so those now seated may not be the ones who played. */
    private static boolean isPlayedAsSeated(Match match, Mark rules) {
        return match.moves().stream()
                .allMatch(move -> move.mover() == rules
                        ? move.equals(new RulesOfThumb().choose(move.before(), new Budget()))
                        : move.isByHuman());
    }

    private static Advice onMove(Move move) {
        String detail = move.search() != null
                ? "“Why this move?” opens that very search in Watch."
                : (move.isByHuman()
                                ? "A person chose this move."
                                : "No search was behind it: this player never looks ahead.")
                        + " You can watch what a search finds there.";
        return new Advice((move.sentence() + " " + move.reason()).strip(), detail);
    }

    private static Advice atEnd(GameTable table) {
        Match match = table.match();
        if (outgrownRules(table).isEmpty()) {
            return new Advice(
                    match.result(), "Pick a move in the list and ask why, take it back, or start a new game.");
        }
        if (match.winner().isPresent()) {
            return new Advice(
                    match.result() + " You have beaten the rules of thumb!",
                    "They never look ahead. A search does: can you beat that too?");
        }
        boolean canBeWon = table.opening().equals(Openings.FIRST) && table.isHuman(table.first());
        return new Advice(
                match.result(),
                (canBeWon
                                ? "The rules of thumb can be beaten: make two threats at once."
                                : "You have held the rules of thumb.")
                        + " Try again, or take on a search.");
    }

    private static Advice inPlay(GameTable table) {
        BoardGame game = table.position();
        Mark mover = game.mover();
        if (table.isHumansTurn()) {
            String headline;
            if (table.isHuman(mover.other())) {
                headline = mover + " is to move.";
            } else if (table.match().moves().size() < 2) {
                headline = "You are " + mover + ", against " + inSentence(table.player(mover.other())) + ".";
            } else {
                headline = "Your move, " + mover + ".";
            }
            return new Advice(
                    headline + " " + table.match().game().moveEntry(game).howToMove(),
                    table.wantsHints() ? onHints(table) : table.match().game().goal());
        }
        String headline = table.thinker().isBusy()
                ? table.thinker().progress()
                : (table.isPaused() ? "Paused. " : "") + table.player(mover).title() + " to move, as " + mover + ".";
        return new Advice(
                headline,
                table.wantsHints() && !table.hasHuman()
                        ? onHints(table)
                        : table.match().game().goal());
    }

    private static String inSentence(Contestant player) {
        if (player instanceof Searcher) {
            return "a search";
        }
        return player instanceof MoveList ? "a list of moves" : "the rules of thumb";
    }

    private static String onHints(GameTable table) {
        Analysis analysis = table.analysis();
        return analysis.hints()
                .map(hints -> onHints(hints, table.position()))
                .orElse(analysis.excuse().isEmpty() ? "Working out the hints…" : analysis.excuse());
    }

    private static String onHints(Hints hints, BoardGame game) {
        Hint best = hints.best();
        String outlook = "With best play on both sides, " + game.mover() + " gets " + best.outcome()
                + (best.value() > 0 ? " (" + game.movePhrase(best.move()) + ")." : ".");
        Optional<String> mistake = RulesOfThumb.mistake(game, hints);
        if (mistake.isPresent()) {
            return outlook + " " + mistake.get();
        }
        if (game.countsPoints()) {
            return outlook + " Each number is " + game.mover() + "'s final lead in lines.";
        }
        return Stream.concat(Stream.of(best), hints.moves().stream())
                .filter(hint -> hint.movesAway() > 1)
                .findFirst()
                .map(hint -> outlook + " The count in “" + hint.label() + "” is of both players' moves.")
                .orElse(outlook);
    }
}
