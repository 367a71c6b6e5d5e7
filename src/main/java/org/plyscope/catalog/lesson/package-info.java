/** A position with its searches: position files, the bundled examples, and what an INPUT names. */
@NullMarked
package org.plyscope.catalog.lesson;

import org.jspecify.annotations.NullMarked;
