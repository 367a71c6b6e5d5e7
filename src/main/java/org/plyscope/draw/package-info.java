/**
 * Layout and painting onto a {@code Graphics2D}, for the window and for files alike. An {@link org.plyscope.draw.Outline}
 * says which nodes there are, a {@link org.plyscope.draw.Layout} places those in sight, {@link org.plyscope.draw.Looks} say
 * how each appears at a step, and a {@link org.plyscope.draw.ScenePainter} paints them. Nothing here imports Swing.
 *
 * <p>Part of the application, not of the library: it may change in any release.
 */
@NullMarked
package org.plyscope.draw;

import org.jspecify.annotations.NullMarked;
