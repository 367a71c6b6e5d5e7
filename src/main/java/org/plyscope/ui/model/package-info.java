/**
 * What the window shows, without the window: the open lesson, its recorded searches, the moment on the timeline, and the
 * work going on in the background. It has no Swing in it, so tests drive it without a screen. Start at
 * {@link org.plyscope.ui.model.Workbench}, and use it from one thread.
 *
 * <p>Part of the application, not of the library: it may change in any release.
 */
@NullMarked
package org.plyscope.ui.model;

import org.jspecify.annotations.NullMarked;
