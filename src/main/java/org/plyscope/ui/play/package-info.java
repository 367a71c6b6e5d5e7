/** The Play mode. {@link org.plyscope.app.play.GameTable} holds the game; the rest shows it. */
@NullMarked
package org.plyscope.ui.play;

import org.jspecify.annotations.NullMarked;
