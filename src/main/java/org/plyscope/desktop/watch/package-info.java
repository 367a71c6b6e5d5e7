/** Watch, the main mode: the tree, the map, the side panel, the narration and the timeline. */
@NullMarked
package org.plyscope.desktop.watch;

import org.jspecify.annotations.NullMarked;
