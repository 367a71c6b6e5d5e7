/** What a test asks of a JVM and of the page alike, to compare their answers. */
@NullMarked
package org.plyscope.web.parity;

import org.jspecify.annotations.NullMarked;
