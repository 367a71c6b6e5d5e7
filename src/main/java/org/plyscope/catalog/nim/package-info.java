/** Nim: its text, its picture and its moves. */
@NullMarked
package org.plyscope.catalog.nim;

import org.jspecify.annotations.NullMarked;
