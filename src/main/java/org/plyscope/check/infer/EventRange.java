package org.plyscope.check.infer;

/**
 * The events of one search.
 *
 * @param printsRoot whether the first enters the root; else the loop over the root's moves prints nothing
 */
public record EventRange(int from, int to, boolean printsRoot) {}
