/** Runs a student's Python program under the bundled tracer. */
@NullMarked
package org.plyscope.check.python;

import org.jspecify.annotations.NullMarked;
