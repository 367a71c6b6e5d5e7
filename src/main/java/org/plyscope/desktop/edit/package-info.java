/** The Edit menu, and the editor around each game's page. */
@NullMarked
package org.plyscope.desktop.edit;

import org.jspecify.annotations.NullMarked;
