package org.plyscope.search;

import org.plyscope.game.Position;

/** An algorithm, ready to run once. */
interface Search {
    /** Returns the root's value, from MAX's side. */
    double value(Position root);
}
