/**
 * Getting a lesson into the window and out again: opening, pasting, dropping and saving.
 *
 * <p>Part of the application, not of the library: it may change in any release.
 */
@NullMarked
package org.plyscope.ui.files;

import org.jspecify.annotations.NullMarked;
