/**
 * The window's commands for pictures, slides and worksheets.
 *
 * <p>Part of the application, not of the library: it may change in any release.
 */
@NullMarked
package org.plyscope.ui.figures;

import org.jspecify.annotations.NullMarked;
