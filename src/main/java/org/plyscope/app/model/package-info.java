/** What is open, the playhead, commands, work in the background, and what is kept of all that. */
@NullMarked
package org.plyscope.app.model;

import org.jspecify.annotations.NullMarked;
