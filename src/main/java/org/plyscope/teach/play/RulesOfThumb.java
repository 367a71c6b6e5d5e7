package org.plyscope.teach.play;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.plyscope.catalog.Games;
import org.plyscope.catalog.kind.BoardKind;
import org.plyscope.game.BoardGame;
import org.plyscope.search.Budget;
import org.plyscope.text.InputException;

/** Plays by its game's rules of thumb, without looking ahead. */
public record RulesOfThumb() implements Computer {

    /** Says what the rules would play, if the game has any and that would be a mistake. */
    public static Optional<String> mistake(BoardGame board, Hints hints) {
        if (Games.of(board).rulesOfThumb(board).isEmpty()) {
            return Optional.empty();
        }
        Hint chosen =
                hints.forMove(new RulesOfThumb().choose(board, new Budget()).move());
        return Math.signum(chosen.value()) == Math.signum(hints.best().value())
                ? Optional.empty()
                : Optional.of("The rules of thumb would play " + board.movePhrase(chosen.move()) + ", which turns "
                        + hints.best().outcome() + " into " + chosen.outcome() + ".");
    }

    @Override
    public String title() {
        return "Rules of thumb";
    }

    @Override
    public void checkFits(BoardGame game) {
        InputException.refuseIf(
                Games.of(game).rulesOfThumb(game).isEmpty(),
                "the rules of thumb play only tic-tac-toe; choose a search, such as alphabeta");
    }

    @Override
    public Move choose(BoardGame position, Budget budget) {
        checkFits(position);
        List<BoardKind.Rule> rules = Games.of(position).rulesOfThumb(position);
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
}
