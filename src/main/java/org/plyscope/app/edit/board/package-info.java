/** Boards in the making. */
@NullMarked
package org.plyscope.app.edit.board;

import org.jspecify.annotations.NullMarked;
