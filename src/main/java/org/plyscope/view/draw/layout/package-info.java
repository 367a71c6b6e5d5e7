/** Where to show it: places the nodes that are in sight. */
@NullMarked
package org.plyscope.view.draw.layout;

import org.jspecify.annotations.NullMarked;
