/** The pointer, the keys and the camera on a picture of a tree. */
@NullMarked
package org.plyscope.app.canvas;

import org.jspecify.annotations.NullMarked;
