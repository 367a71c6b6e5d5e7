/**
 * The commands, one class each, and {@code main}.
 *
 * <p>Part of the application, not of the library: it may change in any release.
 */
@NullMarked
package org.plyscope.cli;

import org.jspecify.annotations.NullMarked;
