package org.plyscope.catalog.kind;

import java.util.List;
import java.util.function.Function;

/**
 * An order in which programs print a board's cells.
 *
 * @param description the game and the order, such as "tic-tac-toe boards"
 * @param text turns the printed cells into the board's own text, as its {@code toString()} gives it
 */
public record CellOrder(String description, Function<List<String>, String> text) {}
