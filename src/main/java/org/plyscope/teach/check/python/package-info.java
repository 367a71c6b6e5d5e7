/** Runs a student's Python program under the bundled tracer. */
@NullMarked
package org.plyscope.teach.check.python;

import org.jspecify.annotations.NullMarked;
