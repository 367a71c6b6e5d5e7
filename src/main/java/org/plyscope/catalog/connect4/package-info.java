/** Connect Four: its text, its picture and its moves. */
@NullMarked
package org.plyscope.catalog.connect4;

import org.jspecify.annotations.NullMarked;
