/** The editor of typed trees, edits on the canvas, and random trees. */
@NullMarked
package org.plyscope.desktop.edit.tree;

import org.jspecify.annotations.NullMarked;
