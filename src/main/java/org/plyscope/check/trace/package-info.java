/** Reads and writes the events that a search prints. */
@NullMarked
package org.plyscope.check.trace;

import org.jspecify.annotations.NullMarked;
