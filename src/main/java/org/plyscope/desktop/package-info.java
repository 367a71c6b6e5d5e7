/** The Swing window, with a package for each mode. It never searches on the event thread. */
@NullMarked
package org.plyscope.desktop;

import org.jspecify.annotations.NullMarked;
