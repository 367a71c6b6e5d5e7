/** What the editor's pages have in common. */
@NullMarked
package org.plyscope.ui.edit.page;

import org.jspecify.annotations.NullMarked;
