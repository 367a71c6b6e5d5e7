package org.plyscope.catalog.kind;

import java.util.function.BiFunction;
import org.plyscope.game.BoardGame;

/**
 * A way in which programs number a game's moves.
 *
 * @param description what a move is then, such as "a column from 0"
 * @param numbers gives a move's numbers on a board, with spaces between them
 */
public record Numbering(String description, BiFunction<BoardGame, Integer, String> numbers) {}
