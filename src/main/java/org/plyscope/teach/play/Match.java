package org.plyscope.teach.play;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.plyscope.catalog.Games;
import org.plyscope.catalog.kind.BoardKind;
import org.plyscope.game.BoardGame;
import org.plyscope.game.Mark;
import org.plyscope.text.InputException;
import org.plyscope.text.Words;

/** A game so far. It never changes: a move or a take-back gives a new match. */
public final class Match {
    private final BoardGame position;
    private final List<Move> moves;

    private Match(BoardGame position, List<Move> moves) {
        this.position = position;
        this.moves = moves;
    }

    /** Starts a match, with quick wins where they apply: without them a search may dawdle in a won game. */
    public static Match from(BoardGame start) {
        return from(start, !start.countsPoints());
    }

    public static Match from(BoardGame start, boolean quickWins) {
        return new Match(start.withQuickWins(quickWins), List.of());
    }

    public BoardKind game() {
        return Games.of(position);
    }

    /** The position after the moves so far. */
    public BoardGame position() {
        return position;
    }

    public List<Move> moves() {
        return moves;
    }

    /**
     * Makes a person's move.
     *
     * @throws InputException with a sentence for the player, such as "Cell 4 is taken."
     */
    public Match play(int move) {
        return play(Move.byHuman(position, move));
    }

    /** Makes a move that was chosen in this very position. */
    public Match play(Move move) {
        if (!move.before().equals(position)) {
            throw new InputException("That move was chosen in another position.");
        }
        if (Arrays.stream(position.moves()).noneMatch(legal -> legal == move.move())) {
            throw new InputException(MoveNames.refusal(position, move.name()));
        }
        return new Match(
                position.play(move.move()),
                Stream.concat(moves.stream(), Stream.of(move)).toList());
    }

    /** The same game, with only so many of its first moves. */
    public Match upTo(int count) {
        return count == moves.size()
                ? this
                : new Match(moves.get(count).before(), moves.subList(0, count)).withQuickWins(position.quickWins());
    }

    /** The same game, played on with quick wins or without. */
    public Match withQuickWins(boolean quickWins) {
        return quickWins == position.quickWins() ? this : new Match(position.withQuickWins(quickWins), moves);
    }

    public boolean isOver() {
        return position.isOver();
    }

    /** Nobody has won while the game goes on, or after a draw. */
    public Optional<Mark> winner() {
        return position.winner();
    }

    /** How the game stands, as a sentence: "X wins.", "O wins by 2 lines.", "It is a draw." or "X is to move." */
    public String result() {
        if (!isOver()) {
            return position.mover() + " is to move.";
        }
        String margin =
                position.countsPoints() ? " by " + Words.count((long) Math.abs(position.score()), "line", "lines") : "";
        return winner().map(mark -> mark + " wins" + margin + ".").orElse("It is a draw.");
    }
}
