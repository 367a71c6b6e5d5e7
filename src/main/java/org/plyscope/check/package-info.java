/** Holds another program's trace against the searches that could have printed it. */
@NullMarked
package org.plyscope.check;

import org.jspecify.annotations.NullMarked;
