/** A replay as one HTML file: recorded pictures and sentences, and a small player. */
@NullMarked
package org.plyscope.export.page;

import org.jspecify.annotations.NullMarked;
