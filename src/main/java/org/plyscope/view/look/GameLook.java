package org.plyscope.view.look;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.plyscope.game.Player;
import org.plyscope.game.Position;
import org.plyscope.game.TreePosition;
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
        public Optional<Picture> picture(Position position, @Nullable Position before, int lastMove) {
            return Optional.of(new TextPicture(position.toString()));
        }
    };

    /** For a tree that is typed node by node. */
    GameLook TEXTBOOK = new GameLook() {
        @Override
        public Optional<Picture> picture(Position position, @Nullable Position before, int lastMove) {
            return Optional.empty();
        }

        @Override
        public boolean isTextbook() {
            return true;
        }
    };

    /** For a typed tree: cards if its nodes have pictures, and else a textbook's shapes. */
    static GameLook of(TreePosition tree) {
        return tree.node().hasPictures() ? new PicturedLook(tree) : TEXTBOOK;
    }

    /** The picture of a position, if the game has any. It may mark the move that led there, unless it is the root. */
    Optional<Picture> picture(Position position, @Nullable Position before, int lastMove);

    /** The colour of a value that is good for a player. */
    default Ink inkOf(Position root, Player player) {
        return Ink.of(player);
    }

    /** Whether the nodes are a textbook's triangles and squares, with the leaves' scores in print, and not cards. */
    default boolean isTextbook() {
        return false;
    }
}
