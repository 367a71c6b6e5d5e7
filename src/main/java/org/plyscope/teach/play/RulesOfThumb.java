package org.plyscope.teach.play;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.plyscope.catalog.Games;
import org.plyscope.catalog.kind.BoardKind;
import org.plyscope.game.BoardGame;
import org.plyscope.game.Position;
import org.plyscope.search.Budget;
import org.plyscope.text.InputException;

/** Plays by its game's rules of thumb, without looking ahead. */
public record RulesOfThumb() implements Computer {
    /** Says what the rules would play and whether that is a mistake; nothing, unless a game that has some goes on. */
    public static Optional<String> verdict(Position position, Budget budget) {
        if (!(position instanceof BoardGame board)
                || board.isOver()
                || rules(board).isEmpty()) {
            return Optional.empty();
        }
        int move = new RulesOfThumb().choose(board, budget).move();
        return Hints.of(board, budget).map(hints -> {
            Hint best = hints.best();
            Hint chosen = hints.forMove(move);
            return "The rules of thumb would play " + board.movePhrase(move)
                    + (chosen.value() == best.value()
                            ? ", which is no mistake."
                            : ", a mistake that turns " + best.outcome() + " into " + chosen.outcome() + ".");
        });
    }

    @Override
    public String title() {
        return "Rules of thumb";
    }

    @Override
    public void checkFits(BoardGame game) {
        InputException.refuseIf(
                rules(game).isEmpty(), "the rules of thumb play only tic-tac-toe; choose a search, such as alphabeta");
    }

    @Override
    public Move choose(BoardGame position, Budget budget) {
        checkFits(position);
        List<BoardKind.Rule> rules = rules(position);
        for (int i = 0; i < rules.size(); i++) {
            for (int move : rules.get(i).moves()) {
                if (Arrays.stream(position.moves()).anyMatch(legal -> legal == move)) {
                    return new Move(
                            position,
                            move,
                            "Rule " + (i + 1) + ": " + rules.get(i).advice() + ".",
                            null);
                }
            }
        }
        throw new IllegalStateException("No rule has a free move");
    }

    private static List<BoardKind.Rule> rules(BoardGame board) {
        return Games.of(board).rulesOfThumb(board);
    }
}
