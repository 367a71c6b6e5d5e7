/** Marks what a class hands in: one row a file, and the commonest mistakes. */
@NullMarked
package org.plyscope.course;

import org.jspecify.annotations.NullMarked;
