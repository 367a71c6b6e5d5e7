package org.plyscope.view.replay;

import org.plyscope.tree.View;
import org.plyscope.view.draw.model.DrawnGraph;
import org.plyscope.view.draw.model.StepLooks;

/**
 * One search at one moment, ready to draw.
 *
 * @param inDrawn the search's place among those of its drawn tree
 * @param hasMoved whether it took a step to reach this moment, rather than waiting
 */
public record Lane(View view, DrawnGraph drawn, int inDrawn, StepLooks looks, boolean hasMoved) {}
