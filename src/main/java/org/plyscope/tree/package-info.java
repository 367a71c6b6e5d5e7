/**
 * The record of a search: a JGraphT tree of visits, its steps, the view at a step, and the pairing of two searches. A
 * search runs once, and everything that shows it reads this record; nothing here re-derives an algorithm's decisions.
 *
 * <p>The public classes are part of the library, and keep working from release to release. Start at
 * {@link org.plyscope.tree.SearchTree#record}. Every number here is from MAX's side, whichever search found it.
 */
@NullMarked
package org.plyscope.tree;

import org.jspecify.annotations.NullMarked;
