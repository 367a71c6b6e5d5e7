/** The further notations, one reader each: outlines, diagrams, tables of nodes, programs and printed boards. */
@NullMarked
package org.plyscope.input.forms;

import org.jspecify.annotations.NullMarked;
