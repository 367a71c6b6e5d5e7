/** What the editor's pages have in common. */
@NullMarked
package org.plyscope.desktop.edit.page;

import org.jspecify.annotations.NullMarked;
