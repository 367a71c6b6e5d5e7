/** The calls of a traced search as a game of their own, which needs no rules. */
@NullMarked
package org.plyscope.check.calls;

import org.jspecify.annotations.NullMarked;
