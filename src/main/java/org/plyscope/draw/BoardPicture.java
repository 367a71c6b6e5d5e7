package org.plyscope.draw;

import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.plyscope.game.ConnectFour;
import org.plyscope.game.Nim;
import org.plyscope.game.Position;
import org.plyscope.game.TicTacToe;

/** The picture of a board game's position, at any size: on a card, in the side panel, or to play on. */
public interface BoardPicture {
    /** The picture of a position, if its game has one. The move that led to it is marked, unless it is negative. */
    static Optional<BoardPicture> of(@Nullable Position position, int lastMove) {
        if (position instanceof TicTacToe board) {
            return Optional.of(new TicTacToePicture(board, lastMove));
        }
        if (position instanceof ConnectFour board) {
            return Optional.of(new ConnectFourPicture(board, lastMove));
        }
        return position instanceof Nim heaps ? Optional.of(new NimPicture(heaps, lastMove)) : Optional.empty();
    }

    /** Paints in the middle of an area, with the winning line marked. */
    void paint(Pen pen, Rectangle2D area);

    /** Where a move would happen, in a picture painted into this area. */
    Rectangle2D placeOf(int move, Rectangle2D area);

    /** The move that a click at a point means, whether or not it is legal. */
    OptionalInt moveAt(Point2D point, Rectangle2D area);
}
