/**
 * The editors for boards and trees, and random trees.
 *
 * <p>Part of the application, not of the library: it may change in any release.
 */
@NullMarked
package org.plyscope.ui.edit;

import org.jspecify.annotations.NullMarked;
