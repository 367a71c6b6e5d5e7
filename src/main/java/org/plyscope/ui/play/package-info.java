/**
 * The Play mode. {@link org.plyscope.ui.play.GameTable} holds the game and has no Swing in it; the rest shows it and takes
 * the user's moves.
 *
 * <p>Part of the application, not of the library: it may change in any release.
 */
@NullMarked
package org.plyscope.ui.play;

import org.jspecify.annotations.NullMarked;
