/** Watch in the page. */
@NullMarked
package org.plyscope.web.watch;

import org.jspecify.annotations.NullMarked;
