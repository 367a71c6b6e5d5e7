/** Tic-tac-toe: its text, its picture and its moves. */
@NullMarked
package org.plyscope.catalog.tictactoe;

import org.jspecify.annotations.NullMarked;
