package org.plyscope.coach;

import org.plyscope.game.Position;
import org.plyscope.search.Algorithm;

/**
 * One way in which a trace could be right.
 *
 * @param winIsBound whether the search may have started with the window (loss, win), without printing it
 */
record Reading(Position root, Rules rules, Scale scale, boolean winIsBound) {
    Algorithm algorithm() {
        return rules.algorithm();
    }
}
