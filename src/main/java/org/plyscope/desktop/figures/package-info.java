/** The window's commands for pictures, slides and worksheets. */
@NullMarked
package org.plyscope.desktop.figures;

import org.jspecify.annotations.NullMarked;
