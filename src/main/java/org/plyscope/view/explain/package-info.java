/** The sentences for a step of one search, or of two side by side. */
@NullMarked
package org.plyscope.view.explain;

import org.jspecify.annotations.NullMarked;
