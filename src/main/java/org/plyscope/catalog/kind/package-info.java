/** What the program asks of a game. */
@NullMarked
package org.plyscope.catalog.kind;

import org.jspecify.annotations.NullMarked;
