/** The widgets of the page: plain HTML elements, tied to the commands, lists and pictures of the app. */
@NullMarked
package org.plyscope.web.kit;

import org.jspecify.annotations.NullMarked;
