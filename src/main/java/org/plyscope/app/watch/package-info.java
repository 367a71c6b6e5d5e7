/** Watch's picture and its commands. */
@NullMarked
package org.plyscope.app.watch;

import org.jspecify.annotations.NullMarked;
