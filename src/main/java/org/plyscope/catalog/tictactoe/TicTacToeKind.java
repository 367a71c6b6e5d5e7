package org.plyscope.catalog.tictactoe;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;
import org.plyscope.catalog.kind.BoardKind;
import org.plyscope.catalog.kind.MoveEntry;
import org.plyscope.game.BoardGame;
import org.plyscope.game.Mark;
import org.plyscope.game.Position;
import org.plyscope.game.TicTacToe;
import org.plyscope.input.Options;
import org.plyscope.input.ParsedPosition;
import org.plyscope.input.Source;
import org.plyscope.input.board.BoardOptions;
import org.plyscope.input.board.GridWriter;
import org.plyscope.view.look.BoardPicture;

/** Tic-tac-toe, under either of its rules. */
public record TicTacToeKind(String id, TicTacToe.Rules rules, String title, String goal) implements BoardKind {
    public static final TicTacToeKind FIRST_LINE = new TicTacToeKind(
            "tictactoe", TicTacToe.Rules.FIRST_LINE, "Tic-tac-toe", "Three in a row wins: across, down or diagonally.");
    public static final TicTacToeKind MOST_LINES = new TicTacToeKind(
            "tictactoe-lines",
            TicTacToe.Rules.COUNT_LINES,
            "Tic-tac-toe, most lines",
            "Play goes on until the board is full. Whoever has more lines of three wins.");

    @Override
    public boolean holds(Position position) {
        return position instanceof TicTacToe board && board.rules() == rules;
    }

    @Override
    public boolean recognises(Source source) {
        return TicTacToeText.isMeant(source);
    }

    @Override
    public ParsedPosition read(Source source, Options options) {
        BoardOptions given = new BoardOptions(options);
        TicTacToe board = TicTacToe.of(TicTacToeText.read(source), given.mover(), rules);
        return given.applyTo(
                board,
                "a tic-tac-toe board" + (board.countsPoints() ? " that is played until it is full" : ""),
                "marks");
    }

    @Override
    public String write(Position position) {
        return GridWriter.spaced(position.toString().replaceAll("(...)(?!$)", "$1\n"));
    }

    @Override
    public List<String> lines(Position position) {
        TicTacToe board = (TicTacToe) position;
        return GridWriter.lines(
                3,
                3,
                (column, row) -> GridWriter.cell(
                        board.at(row * 3 + column),
                        board.completedLines().stream().anyMatch(line -> line.contains(row * 3 + column))));
    }

    @Override
    public OptionalInt pliesLeft(Position position) {
        return OptionalInt.of(position.moves().length);
    }

    @Override
    public BoardPicture picture(BoardGame board, int lastMove) {
        return new TicTacToePicture((TicTacToe) board, lastMove);
    }

    @Override
    public MoveEntry moveEntry(BoardGame board) {
        return new CellEntry(board);
    }

    @Override
    public List<Opening> openings() {
        return List.of(new Opening(title, TicTacToe.of(".........", Mark.X, rules)));
    }

    @Override
    public Optional<Opening> blank() {
        return rules == FIRST_LINE.rules
                ? Optional.of(new Opening("New tic-tac-toe board", TicTacToe.of(".........")))
                : Optional.empty();
    }

    @Override
    public BoardGame withMover(BoardGame board, Mark mover) {
        return TicTacToe.of(board.toString(), mover, rules);
    }

    /** They seldom lose, but they can be beaten. */
    @Override
    public List<Rule> rulesOfThumb(BoardGame board) {
        return List.of(
                new Rule("complete your own line", gaps((TicTacToe) board, board.mover())),
                new Rule(
                        "block the opponent's line",
                        gaps((TicTacToe) board, board.mover().other())),
                new Rule("take the centre", List.of(4)),
                new Rule("take a corner", List.of(0, 2, 6, 8)),
                new Rule("take a side", List.of(1, 3, 5, 7)));
    }

    @Override
    public boolean hasEachMoveOnce() {
        return true;
    }

    @Override
    public String movesExplained() {
        return "This verdict counts the cells from 0 to 8, row by row.";
    }

    @Override
    public List<Numbering> numberings() {
        return TicTacToePrints.NUMBERINGS;
    }

    @Override
    public List<CellOrder> cellOrders(List<String> cells, int lists) {
        return TicTacToePrints.cellOrders(cells);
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

    @Override
    public Map<String, Predicate<BoardGame>> waysToWin() {
        return TicTacToePrints.waysToWin();
    }

    @Override
    public Optional<String> nameOfAGrid() {
        return rules == TicTacToe.Rules.FIRST_LINE ? Optional.of("Tic-tac-toe") : Optional.empty();
    }
}
