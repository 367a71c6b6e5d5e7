/** Links to the page: what the part of an address after # means, and how it is written. */
@NullMarked
package org.plyscope.app.link;

import org.jspecify.annotations.NullMarked;
