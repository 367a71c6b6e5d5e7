/** The colours, the typefaces and the few strokes that every painter needs. */
@NullMarked
package org.plyscope.view.pen;

import org.jspecify.annotations.NullMarked;
