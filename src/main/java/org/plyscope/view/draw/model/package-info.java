/** What to show: the nodes of the drawn tree, and a look for each. */
@NullMarked
package org.plyscope.view.draw.model;

import org.jspecify.annotations.NullMarked;
