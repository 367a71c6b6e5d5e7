/**
 * What every part of the window is built from: the theme, commands and their keys, a few widgets, and the
 * {@link org.plyscope.ui.kit.Shell} and {@link org.plyscope.ui.kit.Mode} through which the parts meet.
 *
 * <p>Part of the application, not of the library: it may change in any release.
 */
@NullMarked
package org.plyscope.ui.kit;

import org.jspecify.annotations.NullMarked;
