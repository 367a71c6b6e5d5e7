package org.plyscope.search;

/** A position at a ply. The ply fixes the side to move, and how far off the horizon is. */
record TableKey(Object position, int ply) {}
