/** The editors of the board games. */
@NullMarked
package org.plyscope.desktop.edit.board;

import org.jspecify.annotations.NullMarked;
