/** Playing a board game: the players, a match between two of them, hints, and the review afterwards. */
@NullMarked
package org.plyscope.teach.play;

import org.jspecify.annotations.NullMarked;
