/** What the record of a search and the tree on screen share as JGraphT graphs. It is no part of the library on offer. */
@NullMarked
package org.plyscope.tree.graph;

import org.jspecify.annotations.NullMarked;
