/**
 * Positions and their moves: the board games, and typed and random trees. Nothing here knows that a search exists.
 *
 * <p>The public classes are part of the library, and keep working from release to release. A new game is one class that
 * implements {@link org.plyscope.game.Position}.
 */
@NullMarked
package org.plyscope.game;

import org.jspecify.annotations.NullMarked;
