/**
 * Playing a board game: the players, a match between two of them, hints, and the review afterwards.
 *
 * <p>Part of the application, not of the library: it may change in any release.
 */
@NullMarked
package org.plyscope.play;

import org.jspecify.annotations.NullMarked;
