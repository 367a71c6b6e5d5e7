/** Typed trees as a game. */
@NullMarked
package org.plyscope.catalog.typed;

import org.jspecify.annotations.NullMarked;
