/** Writes the live page with a position in it. */
@NullMarked
package org.plyscope.export.web;

import org.jspecify.annotations.NullMarked;
