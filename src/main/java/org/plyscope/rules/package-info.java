/** Runs a user's rules of a game, in a process of their own, and unfolds them into a tree that is only data. */
@NullMarked
package org.plyscope.rules;

import org.jspecify.annotations.NullMarked;
