/** Works out what a trace does not say: the position, how moves and boards are printed, and the depth. */
@NullMarked
package org.plyscope.check.infer;

import org.jspecify.annotations.NullMarked;
