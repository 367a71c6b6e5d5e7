/**
 * Exercises, their marking, the checking of another program's trace, and the one catalogue of mistakes that both share.
 *
 * <p>Part of the application, not of the library: it may change in any release.
 */
@NullMarked
package org.plyscope.coach;

import org.jspecify.annotations.NullMarked;
