package org.plyscope.notation;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.plyscope.game.BoardGame;
import org.plyscope.game.ConnectFour;
import org.plyscope.game.Mark;
import org.plyscope.game.Nim;
import org.plyscope.game.Position;
import org.plyscope.game.TicTacToe;

/** Reads a position of the game that the options name, or else of the game that the text shows. */
final class PositionReader {
    private final Source source;
    private final Options options;

    private PositionReader(Source source, Options options) {
        this.source = source;
        this.options = options;
    }

    static Interpretation read(Source source, Options options) {
        try {
            return new PositionReader(source, options).read();
        } catch (IllegalArgumentException e) {
            throw InputException.of(e);
        }
    }

    /** Returns the options under which a position's text reads back as that position. */
    static Options optionsOf(Position position) {
        Options options = Options.NONE.with(Key.TURN, position.playerName(position.turn()));
        if (!(position instanceof BoardGame board)) {
            return options.with(Key.GAME, "tree");
        }
        return options.with(
                        Key.GAME,
                        board instanceof ConnectFour
                                ? "connect4"
                                : board instanceof Nim ? "nim" : board.countsPoints() ? "tictactoe-lines" : "tictactoe")
                .with(Key.SIZE, board instanceof ConnectFour grid ? grid.columns() + "x" + grid.rows() : null)
                .with(Key.MAX, board.max() == board.mover() ? null : board.max().name())
                .with(Key.QUICK_WINS, board.quickWins() ? "true" : null);
    }

    private Interpretation read() {
        String game = options.get(Key.GAME).orElse(options.has(Key.BRANCHING) ? "tree" : "");
        refuseIf(
                options.has(Key.SIZE) && !game.equals("connect4"), "only Connect Four has a size; add --game connect4");
        refuseIf(
                options.has(Key.BRANCHING) && !game.equals("tree"),
                "branching shapes a tree, not a position of " + game);
        return switch (game) {
            case "tree" -> tree();
            case "connect4" -> connectFour();
            case "nim" -> nim();
            case "" -> boardOrTree();
            default ->
                ticTacToe(cells(), game.equals("tictactoe") ? TicTacToe.Rules.FIRST_LINE : TicTacToe.Rules.COUNT_LINES);
        };
    }

    private Interpretation boardOrTree() {
        if (!source.is("start") && !Grid.isDrawing(source.afterLabel())) {
            // A board with one slip in it makes a poor tree, and the tree's complaint would not help.
            boolean isNearlyABoard = source.text().length() - source.start() < 200
                    && source.withoutComments().matches("(?is)(?=.*[xo])(?=.*[._|-]\\s*[._|-])[^\\[({:=>]*");
            return isNearlyABoard ? ticTacToe(cells(), TicTacToe.Rules.FIRST_LINE) : tree();
        }
        String cells;
        try {
            cells = cells();
        } catch (InputException notABoard) {
            // A tree may have nodes named X and O, or a slip such as 1o.
            if (source.withoutComments().matches("(?s)(?=.*[\\[({:=])(?=.*\\d)(?!.*[.'\"]\\s*,?\\s*[.'\"]).*")) {
                return tree();
            }
            throw notABoard;
        }
        return ticTacToe(cells, TicTacToe.Rules.FIRST_LINE);
    }

    private Interpretation tree() {
        refuseIf(source.is("start"), "a tree has no opening position; type one, or make one with plyscope generate");
        Interpretation tree = DeepStack.call(() -> TreeReader.read(source, options));
        refuseIf(
                options.has(Key.MAX),
                "max says whether X or O is MAX, but this is a tree; use --turn max or --turn min");
        refuseIf(quickWins(), "quick wins do not apply to a tree: its leaves are the scores");
        return tree;
    }

    private String cells() {
        return source.is("start") ? "........." : TicTacToeText.cells(source.afterLabel());
    }

    private Interpretation ticTacToe(String cells, TicTacToe.Rules rules) {
        TicTacToe board = TicTacToe.of(cells, mover(), rules);
        return board(
                board,
                board.countsPoints() ? "a tic-tac-toe board that is played until it is full" : "a tic-tac-toe board",
                "marks");
    }

    private Interpretation connectFour() {
        ConnectFour board = ConnectFourText.read(source.afterLabel(), options.get(Key.SIZE), mover());
        return board(board, "Connect Four on " + board.columns() + "×" + board.rows(), "discs");
    }

    private Interpretation nim() {
        Source heapsText = source.afterLabel();
        List<Integer> heaps = new ArrayList<>(source.is("start") ? List.of(3, 4, 5) : List.of());
        String text = source.is("start") ? "" : heapsText.withoutComments();
        Matcher word = Pattern.compile("[^\\s,;\\[\\](){}\"']+").matcher(text);
        while (word.find()) {
            if (!word.group().matches("\\d{1,2}") || heaps.size() == Nim.MAX_HEAPS) {
                throw source.error(
                        heapsText.start() + word.start(),
                        "Nim takes up to " + Nim.MAX_HEAPS + " heaps of 0 to " + Nim.MAX_OBJECTS
                                + " objects, such as 3 4 5");
            }
            heaps.add(Integer.valueOf(word.group()));
        }
        refuseIf(text.matches("(?s).*[\\[({].*[\\[({].*"), "Nim's heaps are one flat list, such as 3 4 5");
        return board(
                Nim.of(heaps, Objects.requireNonNullElse(mover(), Mark.X)),
                "Nim with " + heaps.size() + (heaps.size() == 1 ? " heap" : " heaps"),
                "");
    }

    private Interpretation board(BoardGame board, String what, String pieces) {
        Mark mover = board.mover();
        Mark max = options.has(Key.MAX)
                ? mark(options.get(Key.MAX).orElseThrow())
                : turn().equals("min") ? mover.other() : mover;
        BoardGame scored = board.withMax(max).withQuickWins(quickWins());
        String why = mover() != null
                ? ""
                : ", assumed because " + (hasFewer(board) ? mover + " has fewer " + pieces : "X starts");
        return new Interpretation(
                scored,
                "Read as " + what + ". " + (board.isOver() ? "The game is over." : mover + " moves" + why + "."));
    }

    private static boolean hasFewer(BoardGame board) {
        String cells = board.toString();
        return cells.replace("X", "").length() != cells.replace("O", "").length();
    }

    /** Returns who moves, if the options say so; {@code --turn min --max x} is a roundabout way. */
    private @Nullable Mark mover() {
        if (turn().equals("x") || turn().equals("o")) {
            return mark(turn());
        }
        if (turn().isEmpty() || !options.has(Key.MAX)) {
            return null;
        }
        Mark max = mark(options.get(Key.MAX).orElseThrow());
        return turn().equals("max") ? max : max.other();
    }

    private String turn() {
        return options.get(Key.TURN).orElse("");
    }

    private boolean quickWins() {
        return options.get(Key.QUICK_WINS).orElse("").equals("true");
    }

    private static Mark mark(String name) {
        return name.equals("x") ? Mark.X : Mark.O;
    }

    private static void refuseIf(boolean isWrong, String message) {
        if (isWrong) {
            throw new InputException(message);
        }
    }
}
