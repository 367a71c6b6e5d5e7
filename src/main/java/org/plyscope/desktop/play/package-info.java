/** The Play mode. {@link org.plyscope.app.play.GameTable} holds the game; the rest shows it. */
@NullMarked
package org.plyscope.desktop.play;

import org.jspecify.annotations.NullMarked;
