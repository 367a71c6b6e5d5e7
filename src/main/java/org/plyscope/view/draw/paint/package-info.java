/** How to show it: paints a placed scene, for the window and for files alike. */
@NullMarked
package org.plyscope.view.draw.paint;

import org.jspecify.annotations.NullMarked;
