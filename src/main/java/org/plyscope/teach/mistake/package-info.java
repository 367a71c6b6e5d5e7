/** The one catalogue of mistakes, and how they are told apart: in work by hand and in programs. */
@NullMarked
package org.plyscope.teach.mistake;

import org.jspecify.annotations.NullMarked;
