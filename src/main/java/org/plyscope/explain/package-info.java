/**
 * The words for a search: the sentences and the line of pseudocode for each step.
 *
 * <p>Part of the application, not of the library: it may change in any release.
 */
@NullMarked
package org.plyscope.explain;

import org.jspecify.annotations.NullMarked;
