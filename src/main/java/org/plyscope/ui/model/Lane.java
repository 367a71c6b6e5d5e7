package org.plyscope.ui.model;

import org.plyscope.draw.Outline;
import org.plyscope.draw.StepLooks;
import org.plyscope.tree.View;

/**
 * One search at one moment, ready to draw.
 *
 * @param inOutline the search's place among those of its outline
 * @param hasMoved whether it took a step to reach this moment, rather than waiting
 */
public record Lane(View view, Outline outline, int inOutline, StepLooks looks, boolean hasMoved) {}
