/** Points, rectangles and outlines. The unit is a pixel, and y runs down. */
@NullMarked
package org.plyscope.view.geom;

import org.jspecify.annotations.NullMarked;
