package org.plyscope.view.draw.model;

/**
 * All that is below a node, for where its nodes are too many to tell apart.
 *
 * @param height the rows below the node that it reaches into
 * @param searched the share of its nodes that have been entered
 * @param pruned the share that never will be; the rest is still to come
 * @param goesLeft whether the search goes from right to left
 */
public record Subtree(int height, double searched, double pruned, boolean goesLeft) {}
