/** What all readers share: a text with its places, and the options that say what it means. */
@NullMarked
package org.plyscope.input;

import org.jspecify.annotations.NullMarked;
