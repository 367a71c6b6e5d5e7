/** A game in progress, and its commands. */
@NullMarked
package org.plyscope.app.play;

import org.jspecify.annotations.NullMarked;
