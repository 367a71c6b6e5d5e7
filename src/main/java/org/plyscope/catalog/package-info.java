/** The catalogue of games, with a folder for each. */
@NullMarked
package org.plyscope.catalog;

import org.jspecify.annotations.NullMarked;
