/** What an editor holds until it becomes an edit. */
@NullMarked
package org.plyscope.app.edit;

import org.jspecify.annotations.NullMarked;
