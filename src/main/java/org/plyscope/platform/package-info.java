/** The little that the core asks of what it runs on, which is a JVM or a browser. */
@NullMarked
package org.plyscope.platform;

import org.jspecify.annotations.NullMarked;
