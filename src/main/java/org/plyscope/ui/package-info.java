/**
 * The Swing window, with a sub-package for each mode, over a small model that tests drive without a screen. It never
 * searches on the event thread.
 *
 * <p>Part of the application, not of the library: it may change in any release.
 */
@NullMarked
package org.plyscope.ui;

import org.jspecify.annotations.NullMarked;
