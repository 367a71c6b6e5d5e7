/** The widgets of Play. {@link org.plyscope.app.play.GameTable} holds the game. */
@NullMarked
package org.plyscope.desktop.play;

import org.jspecify.annotations.NullMarked;
