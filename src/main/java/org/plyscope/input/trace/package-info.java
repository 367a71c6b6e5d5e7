/** Reads and writes the events that a search prints. */
@NullMarked
package org.plyscope.input.trace;

import org.jspecify.annotations.NullMarked;
