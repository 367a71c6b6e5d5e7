/** A student's attempts, their picture and their commands. */
@NullMarked
package org.plyscope.app.practice;

import org.jspecify.annotations.NullMarked;
