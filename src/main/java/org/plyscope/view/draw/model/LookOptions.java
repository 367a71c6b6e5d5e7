package org.plyscope.view.draw.model;

import org.plyscope.tree.SearchTree;

/**
 * What the looks of a search show, beyond the usual or short of it.
 *
 * @param hasBounds whether values have their ≤ and ≥; another program's search has only the numbers that it printed
 * @param hidesFuture whether the leaves that are not read yet keep their scores to themselves
 * @param wrongVisit where another program makes its first mistake, or {@link SearchTree#NONE}
 */
public record LookOptions(boolean hasBounds, boolean hidesFuture, int wrongVisit) {}
