package org.plyscope.catalog.lesson;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.plyscope.catalog.Games;
import org.plyscope.catalog.kind.BoardKind;
import org.plyscope.catalog.kind.GameKind;
import org.plyscope.input.Key;
import org.plyscope.input.ParsedPosition;
import org.plyscope.input.Question;
import org.plyscope.input.Question.Answer;
import org.plyscope.input.Source;
import org.plyscope.text.InputException;

/**
 * Asks whether a text for which no game was named is of another game than it seems.
 *
 * @param taken the game that it was taken for
 */
record OtherGames(Source source, GameKind taken) {
    private static final int FEWEST_ROWS = 3;
    private static final int SURELY_LARGER = 15;
    private static final int LONGEST = 2_000;
    private static final String BOARD_IN_NUMBERS = "(?s)(?=.*0)[-012.,;\\s\\[\\](){}npary]*+";
    private static final String MAY_BE_A_BOARD = "These numbers may be a board. What are they?";
    private static final Answer TREE = Answer.option("A tree's leaves", Key.GAME, Games.TREE.id());

    /** A small tree of only 0, 1, −1 and 2 may be a board, if a game takes it for one. */
    ParsedPosition askedBeside(ParsedPosition read) {
        boolean isSmall = Leaves.treeOf(read.position())
                .filter(tree -> tree.height() <= 2 && tree.leaves() >= 9 && tree.leaves() <= 64)
                .isPresent();
        List<Answer> games = isSmall && isBoardInNumbers() ? answers(BoardKind::nameOfAGrid, true) : List.of();
        return games.isEmpty() ? read : read.doubting(new Question(MAY_BE_A_BOARD, both(games, List.of(TREE))));
    }

    /** Returns what to throw for a text that was refused. */
    InputException askedBeside(InputException refused) {
        if (source.text().length() - source.start() > LONGEST) {
            return refused;
        }
        long rows = source.withoutComments().strip().lines().count();
        List<Answer> grids =
                taken instanceof BoardKind || isBoardInNumbers() ? answers(BoardKind::nameOfAGrid, true) : List.of();
        if (isBoardInNumbers() && rows >= FEWEST_ROWS) {
            // If no game takes the grid, the answer leads to what is wrong with it.
            return new Question(
                    MAY_BE_A_BOARD,
                    both(
                            grids.isEmpty() ? answers(BoardKind::nameOfAGrid, false) : grids,
                            refused instanceof Question ? List.of(TREE) : List.of()));
        } else if (refused instanceof Question question) {
            List<Answer> games = rows == 1 ? both(grids, answers(BoardKind::nameOfARow, true)) : grids;
            return new Question(question.asked(), both(question.answers(), games));
        }
        // A board with a cell too many or too few has a slip, and is no larger game.
        boolean isLarger = taken instanceof BoardKind
                && source.withoutComments().replaceAll("\\s", "").length() > SURELY_LARGER;
        return grids.isEmpty() || !isLarger
                ? refused
                : new Question(refused.getMessage() + ". Is it of another game?", grids);
    }

    private boolean isBoardInNumbers() {
        return source.afterLabel().withoutComments().matches(BOARD_IN_NUMBERS);
    }

    private List<Answer> answers(Function<BoardKind, Optional<String>> naming, boolean mustFit) {
        return Games.boards().stream()
                .filter(game -> !game.equals(taken))
                .flatMap(game -> naming
                        .apply(game)
                        .filter(name -> !mustFit || PositionReader.isOf(game, source))
                        .map(name -> Answer.option(name, Key.GAME, game.id()))
                        .stream())
                .toList();
    }

    private static List<Answer> both(List<Answer> first, List<Answer> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
