/** What a search would find if one leaf were different. */
@NullMarked
package org.plyscope.teach.whatif;

import org.jspecify.annotations.NullMarked;
