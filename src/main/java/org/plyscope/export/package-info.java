/**
 * Files: pictures, graphs, slides and worksheets. A {@link org.plyscope.export.Figure} says what to show. The window's own
 * layouts and painters draw it onto a canvas that keeps each stroke, and one small writer for each format spells those
 * strokes out, so that no two formats can disagree.
 *
 * <p>Part of the application, not of the library: it may change in any release.
 */
@NullMarked
package org.plyscope.export;

import org.jspecify.annotations.NullMarked;
