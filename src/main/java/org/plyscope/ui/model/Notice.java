package org.plyscope.ui.model;

import java.util.Locale;

/** A message that stays in the window until it is closed or outdated. */
public record Notice(String text, boolean isProblem) {
    public static Notice info(String text) {
        return new Notice(text, false);
    }

    public static Notice problem(String text) {
        return new Notice(
                text.isEmpty() ? text : text.substring(0, 1).toUpperCase(Locale.ROOT) + text.substring(1), true);
    }
}
