/** Files written whole, bytes read as text, and the log of unforeseen errors. */
@NullMarked
package org.plyscope.io;

import org.jspecify.annotations.NullMarked;
