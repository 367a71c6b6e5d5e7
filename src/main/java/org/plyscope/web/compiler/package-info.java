/** What TeaVM must be told. Of this, only {@code Missing} ends up in the browser. */
@NullMarked
package org.plyscope.web.compiler;

import org.jspecify.annotations.NullMarked;
