package org.plyscope.play;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.plyscope.game.BoardGame;
import org.plyscope.game.Mark;
import org.plyscope.game.Position;
import org.plyscope.game.TicTacToe;
import org.plyscope.search.Budget;

/** Tic-tac-toe by five rules, without looking ahead. It seldom loses, but it can be beaten. */
public record RulesOfThumb() implements Computer {
    /** A rule, with the cells that it would like, in order. */
    private record Rule(String advice, Function<TicTacToe, List<Integer>> cells) {}

    private record Choice(int cell, int ruleNumber, String advice) {}

    private static final List<Rule> RULES = List.of(
            new Rule("complete your own line", board -> gaps(board, board.mover())),
            new Rule(
                    "block the opponent's line",
                    board -> gaps(board, board.mover().other())),
            new Rule("take the centre", board -> List.of(4)),
            new Rule("take a corner", board -> List.of(0, 2, 6, 8)),
            new Rule("take a side", board -> List.of(1, 3, 5, 7)));

    /** Says what the rules would play and whether that is a mistake; nothing, unless a tic-tac-toe game goes on here. */
    public static Optional<String> verdict(Position position, Budget budget) {
        if (!(position instanceof TicTacToe board) || board.isOver()) {
            return Optional.empty();
        }
        Choice choice = choice(board);
        return Hints.of(board, budget).map(hints -> {
            Hint best = hints.best();
            Hint chosen = hints.forMove(choice.cell);
            return "The rules of thumb would play " + board.movePhrase(choice.cell)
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
        if (!(game instanceof TicTacToe)) {
            throw new IllegalArgumentException(
                    "the rules of thumb play only tic-tac-toe; choose a search, such as alphabeta");
        }
    }

    @Override
    public Move choose(BoardGame position, Budget budget) {
        checkFits(position);
        Choice choice = choice((TicTacToe) position);
        return new Move(position, choice.cell, "Rule " + choice.ruleNumber + ": " + choice.advice + ".", null);
    }

    private static Choice choice(TicTacToe board) {
        for (int i = 0; i < RULES.size(); i++) {
            for (int cell : RULES.get(i).cells.apply(board)) {
                if (board.at(cell) == null) {
                    return new Choice(cell, i + 1, RULES.get(i).advice);
                }
            }
        }
        throw new IllegalStateException("The board is full");
    }

    /** The third cell of each line in which a player has two. */
    private static List<Integer> gaps(TicTacToe board, Mark player) {
        return TicTacToe.LINES.stream()
                .map(line ->
                        line.stream().filter(cell -> board.at(cell) != player).toList())
                .filter(missing -> missing.size() == 1)
                .map(missing -> missing.get(0))
                .toList();
    }
}
