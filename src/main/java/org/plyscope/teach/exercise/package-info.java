/** Generated exercises, and their codes. */
@NullMarked
package org.plyscope.teach.exercise;

import org.jspecify.annotations.NullMarked;
