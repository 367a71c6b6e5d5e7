package org.plyscope.catalog.kind;

import java.util.List;
import java.util.OptionalInt;
import org.plyscope.game.Position;
import org.plyscope.game.TreeNode;
import org.plyscope.input.Key;
import org.plyscope.input.Options;
import org.plyscope.input.ParsedPosition;
import org.plyscope.input.Source;
import org.plyscope.input.forms.Notation;
import org.plyscope.input.forms.PrintedBoard;
import org.plyscope.text.InputException;
import org.plyscope.view.look.GameLook;

/** All that the program knows of one game, beyond its rules. Its methods take only positions that it {@link #holds}. */
public interface GameKind {
    /** The name after {@code --game}. */
    String id();

    boolean holds(Position position);

    /** Whether a text is of this game, though no option says so. */
    default boolean recognises(Source source) {
        return false;
    }

    /** Whether the game takes an option that only some games do, such as a size. */
    default boolean takes(Key<?> key) {
        return false;
    }

    /** Throws an InputException if the text is no position of this game. */
    ParsedPosition read(Source source, Options options);

    /** Takes a tree that the reader of another notation has built. */
    default ParsedPosition read(TreeNode tree, Options options) {
        throw new InputException("this is a tree, not a position of " + id());
    }

    /** A position's own text, without key lines. */
    String write(Position position);

    /** The same for a file, where it must lose nothing, even if that makes it hard to read. */
    default String store(Position position) {
        return write(position);
    }

    /** The options under which that text reads back as the position. */
    default Options optionsOf(Position position) {
        return Options.NONE.set(Key.GAME, id()).with(Key.TURN, position.playerName(position.turn()));
    }

    /** A further option that the text may have needed as it was typed. */
    default Options shapeOf(Position position) {
        return Options.NONE;
    }

    /** Whether two texts were read as one and the same position. */
    default boolean isSame(Position one, Position other) {
        return one.equals(other);
    }

    /** The position as a terminal shows it; nothing, if it is too large for that. */
    List<String> lines(Position position);

    GameLook look(Position root);

    /** The further notations in which this game's positions are printed. */
    default List<Notation> notations() {
        return List.of(PrintedBoard.THREE_WIDE);
    }

    /** Whether no move can come twice in one game, as no cell is filled twice. */
    default boolean hasEachMoveOnce() {
        return false;
    }

    /** Whether the text lists every node and score. */
    default boolean isWrittenOut() {
        return false;
    }

    /** The most plies that are left, in a game so small that it is always searched to its end. */
    default OptionalInt pliesLeft(Position position) {
        return OptionalInt.empty();
    }

    /** A sentence on the game's own names for its moves, for someone who numbers them otherwise. */
    default String movesExplained() {
        return "";
    }
}
