/** What every part of the window is built from: the theme, commands and their keys, and a few widgets. */
@NullMarked
package org.plyscope.desktop.kit;

import org.jspecify.annotations.NullMarked;
