/** The sentences that all searches share, one class for each kind of step. */
@NullMarked
package org.plyscope.view.explain.step;

import org.jspecify.annotations.NullMarked;
