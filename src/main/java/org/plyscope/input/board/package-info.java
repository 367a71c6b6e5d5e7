/** Reads and writes the grids of board games. */
@NullMarked
package org.plyscope.input.board;

import org.jspecify.annotations.NullMarked;
