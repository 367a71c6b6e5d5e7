/** Getting a lesson into the window and out again: opening, pasting, dropping and saving. */
@NullMarked
package org.plyscope.desktop.files;

import org.jspecify.annotations.NullMarked;
