/**
 * Text to positions and traces, and back; and what an INPUT names. Nothing here prints or exits.
 *
 * <p>Part of the application, not of the library: it may change in any release.
 */
@NullMarked
package org.plyscope.notation;

import org.jspecify.annotations.NullMarked;
