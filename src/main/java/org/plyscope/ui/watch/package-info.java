/**
 * Watch, the main mode: the tree, the map, the side panel, the narration and the timeline, for one search or two.
 *
 * <p>Part of the application, not of the library: it may change in any release.
 */
@NullMarked
package org.plyscope.ui.watch;

import org.jspecify.annotations.NullMarked;
