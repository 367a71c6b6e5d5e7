/** Practice and homework in the page. */
@NullMarked
package org.plyscope.web.practice;

import org.jspecify.annotations.NullMarked;
