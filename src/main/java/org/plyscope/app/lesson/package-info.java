/** The first lesson: a few pages that lead a newcomer to her first cutoff. */
@NullMarked
package org.plyscope.app.lesson;

import org.jspecify.annotations.NullMarked;
