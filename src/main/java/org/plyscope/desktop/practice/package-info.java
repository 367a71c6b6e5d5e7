/** The Practice mode: a search done by hand, step by step or as in an exam. */
@NullMarked
package org.plyscope.desktop.practice;

import org.jspecify.annotations.NullMarked;
