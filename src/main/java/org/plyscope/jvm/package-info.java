/** What a JVM gives the core: its stack, heap and fonts, and Java2D to paint on. */
@NullMarked
package org.plyscope.jvm;

import org.jspecify.annotations.NullMarked;
