/**
 * The searches: one small class per algorithm, each written to be read beside its pseudocode. They report what they do
 * to a {@link org.plyscope.search.SearchListener}, and neither narrate nor draw.
 *
 * <p>The public classes are part of the library, and keep working from release to release. Start at
 * {@link org.plyscope.search.SearchPlan}; {@link org.plyscope.search.Algorithm} is the catalogue.
 */
@NullMarked
package org.plyscope.search;

import org.jspecify.annotations.NullMarked;
