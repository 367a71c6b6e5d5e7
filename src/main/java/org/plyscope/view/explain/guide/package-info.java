/** One guide for each search: its pseudocode, its rule, and the sentences that are its own. */
@NullMarked
package org.plyscope.view.explain.guide;

import org.jspecify.annotations.NullMarked;
