/** Reads and writes typed trees. */
@NullMarked
package org.plyscope.input.tree;

import org.jspecify.annotations.NullMarked;
