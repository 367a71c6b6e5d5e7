/** Recorded searches, their layout and their sentences at a moment. */
@NullMarked
package org.plyscope.view.replay;

import org.jspecify.annotations.NullMarked;
