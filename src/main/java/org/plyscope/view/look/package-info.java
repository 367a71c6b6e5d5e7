/** How one game's nodes appear. The rest of the view asks this, and knows no game. */
@NullMarked
package org.plyscope.view.look;

import org.jspecify.annotations.NullMarked;
