package org.plyscope.catalog;

import java.util.List;
import java.util.Optional;
import org.plyscope.catalog.connect4.ConnectFourKind;
import org.plyscope.catalog.kind.BoardKind;
import org.plyscope.catalog.kind.GameKind;
import org.plyscope.catalog.nim.NimKind;
import org.plyscope.catalog.tictactoe.TicTacToeKind;
import org.plyscope.catalog.typed.TypedTreeKind;
import org.plyscope.game.BoardGame;
import org.plyscope.game.Position;
import org.plyscope.input.Key;
import org.plyscope.text.InputException;
import org.plyscope.view.look.GameLook;

/** The catalogue of games. Ask a game's entry what it can do, and not which game it is. */
public final class Games {
    /** What a text is taken for if no other game recognises it. */
    public static final GameKind TREE = new TypedTreeKind();

    public static final List<GameKind> ALL = List.of(
            TicTacToeKind.FIRST_LINE,
            TicTacToeKind.MOST_LINES,
            TREE,
            new ConnectFourKind(),
            NimKind.USUAL,
            NimKind.MISERE);

    private Games() {}

    /** Returns the game with an id, or throws an InputException that lists them. */
    public static GameKind named(String id) {
        return Key.oneOf(Key.GAME.id(), ALL.toArray(GameKind[]::new), GameKind::id)
                .read(id);
    }

    /** Returns a position's game, or throws an InputException that names the one which is missing. */
    public static GameKind of(Position position) {
        return find(position)
                .orElseThrow(() -> new InputException(
                        "the game " + position.getClass().getName() + " is not in Plyscope's catalogue of games"));
    }

    /** Any position can be shown, also one of a game that is not listed here. */
    public static GameLook lookOf(Position position) {
        return find(position).map(game -> game.look(position)).orElse(GameLook.PLAIN);
    }

    public static boolean isListed(Position position) {
        return find(position).isPresent();
    }

    public static BoardKind of(BoardGame board) {
        return (BoardKind) of((Position) board);
    }

    public static List<BoardKind> boards() {
        return ALL.stream()
                .filter(BoardKind.class::isInstance)
                .map(BoardKind.class::cast)
                .toList();
    }

    private static Optional<GameKind> find(Position position) {
        return ALL.stream().filter(game -> game.holds(position)).findFirst();
    }
}
