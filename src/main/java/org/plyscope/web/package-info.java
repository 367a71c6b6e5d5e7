/** The core in a browser. TeaVM compiles this to JavaScript, with all that it reaches. */
@NullMarked
package org.plyscope.web;

import org.jspecify.annotations.NullMarked;
