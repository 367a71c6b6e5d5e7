/** What a window or a page does, without its widgets. Nothing here touches Swing, a file or a thread. */
@NullMarked
package org.plyscope.app;

import org.jspecify.annotations.NullMarked;
