package org.plyscope.view.look;

import java.util.Optional;
import org.plyscope.game.Player;
import org.plyscope.game.Position;
import org.plyscope.text.NodeNames;
import org.plyscope.view.pen.Ink;

/**
 * How one game's nodes appear. It is found once, when a replay is made, and every node carries it from there. What the
 * nodes are called is for {@link NodeNames} to say, since the readers of text must use the same names.
 */
public interface GameLook {
    /** For any game: cards that show the position's {@code toString()}. */
    GameLook PLAIN = new GameLook() {
        @Override
        public Optional<Picture> picture(Position position, int lastMove) {
            return Optional.of(new TextPicture(position.toString()));
        }
    };

    /** For a tree that is typed node by node. */
    GameLook TEXTBOOK = new GameLook() {
        @Override
        public Optional<Picture> picture(Position position, int lastMove) {
            return Optional.empty();
        }

        @Override
        public boolean isTextbook() {
            return true;
        }
    };

    /** The picture of a position, if the game has any. It may mark the move that led there, unless that is negative. */
    Optional<Picture> picture(Position position, int lastMove);

    /** The colour of a value that is good for a player. */
    default Ink inkOf(Position root, Player player) {
        return Ink.of(player);
    }

    /** Whether the nodes are a textbook's triangles and squares, with the leaves' scores in print, and not cards. */
    default boolean isTextbook() {
        return false;
    }
}
