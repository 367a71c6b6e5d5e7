/** Marks a search that is done by hand: step by step, or as in an exam. */
@NullMarked
package org.plyscope.teach.practice;

import org.jspecify.annotations.NullMarked;
