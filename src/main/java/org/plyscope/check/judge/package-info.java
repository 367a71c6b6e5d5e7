/** Follows one search of a trace, and judges each event against the searches that could have printed it. */
@NullMarked
package org.plyscope.check.judge;

import org.jspecify.annotations.NullMarked;
