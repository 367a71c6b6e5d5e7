/** Changes to a typed tree and to its text. */
@NullMarked
package org.plyscope.app.edit.tree;

import org.jspecify.annotations.NullMarked;
