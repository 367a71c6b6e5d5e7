package org.plyscope.catalog.connect4;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.plyscope.catalog.kind.BoardKind;
import org.plyscope.catalog.kind.MoveEntry;
import org.plyscope.game.BoardGame;
import org.plyscope.game.ConnectFour;
import org.plyscope.game.Mark;
import org.plyscope.game.Position;
import org.plyscope.input.Key;
import org.plyscope.input.Options;
import org.plyscope.input.ParsedPosition;
import org.plyscope.input.Source;
import org.plyscope.input.board.BoardOptions;
import org.plyscope.input.board.GridWriter;
import org.plyscope.input.forms.Notation;
import org.plyscope.input.forms.PrintedBoard;
import org.plyscope.view.look.BoardPicture;

/** Connect Four, on a board of any size. */
public record ConnectFourKind() implements BoardKind {
    @Override
    public String id() {
        return "connect4";
    }

    @Override
    public boolean holds(Position position) {
        return position instanceof ConnectFour;
    }

    @Override
    public boolean takes(Key<?> key) {
        return key.equals(Key.SIZE);
    }

    @Override
    public ParsedPosition read(Source source, Options options) {
        BoardOptions given = new BoardOptions(options);
        ConnectFour board = ConnectFourText.read(source.afterLabel(), options.get(Key.SIZE), given.mover());
        return given.applyTo(board, "Connect Four on " + board.columns() + "×" + board.rows(), "discs");
    }

    @Override
    public List<Notation> notations() {
        return List.of(new SolverLine(), new PrintedBoard(7, true));
    }

    @Override
    public String write(Position position) {
        return GridWriter.spaced(position.toString());
    }

    @Override
    public Options optionsOf(Position position) {
        ConnectFour board = (ConnectFour) position;
        return BoardKind.super.optionsOf(board).set(Key.SIZE, new Key.Size(board.columns(), board.rows()));
    }

    @Override
    public List<String> lines(Position position) {
        ConnectFour board = (ConnectFour) position;
        int top = board.rows() - 1;
        return GridWriter.lines(
                board.columns(),
                board.rows() + 1,
                (column, row) -> row > top
                        ? " " + board.moveName(column) + " "
                        : GridWriter.cell(board.at(column, top - row), board.isInWinningLine(column, top - row)));
    }

    @Override
    public BoardPicture picture(BoardGame board, int lastMove) {
        return new ConnectFourPicture((ConnectFour) board, lastMove);
    }

    @Override
    public MoveEntry moveEntry(BoardGame board) {
        return new ColumnEntry((ConnectFour) board);
    }

    @Override
    public String goal() {
        return "Four in a row wins: across, up or diagonally.";
    }

    @Override
    public List<Opening> openings() {
        return List.of(
                new Opening("Connect Four, 7×6", ConnectFour.empty(7, 6)),
                new Opening("Connect Four, 4×4", ConnectFour.empty(4, 4)));
    }

    @Override
    public Optional<Opening> blank() {
        return Optional.of(new Opening("New Connect Four", ConnectFour.empty(7, 6)));
    }

    @Override
    public BoardGame withMover(BoardGame board, Mark mover) {
        return ConnectFour.of(board.toString().lines().toList(), mover);
    }

    @Override
    public String movesExplained() {
        return "This verdict counts the columns from 1.";
    }

    @Override
    public List<Numbering> numberings() {
        return ConnectFourPrints.NUMBERINGS;
    }

    @Override
    public List<CellOrder> cellOrders(List<String> cells, int lists) {
        return ConnectFourPrints.cellOrders(cells, lists);
    }

    @Override
    public Map<String, Predicate<BoardGame>> waysToWin() {
        return ConnectFourPrints.waysToWin();
    }

    @Override
    public Optional<String> nameOfAGrid() {
        return Optional.of("Connect Four");
    }
}
