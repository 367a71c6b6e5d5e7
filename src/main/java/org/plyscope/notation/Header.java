package org.plyscope.notation;

import java.util.HashMap;
import java.util.Map;

/** The key lines above a position. */
final class Header {
    private final Map<String, String> lines = new HashMap<>();
    private final StringBuilder body = new StringBuilder();
    private Options options = Options.NONE;

    Header(String text) {
        for (String line : text.lines().toList()) {
            int colon = line.indexOf(':');
            if (colon < 0) {
                body.append(line).append('\n');
            } else {
                String value = line.substring(colon + 1).strip();
                lines.put(line.substring(0, colon), value);
                Key.named(line.substring(0, colon)).ifPresent(key -> options = options.with(key, value));
            }
        }
    }

    String title() {
        return lines.getOrDefault("title", "");
    }

    String note() {
        return lines.getOrDefault("note", "");
    }

    Options options() {
        return options;
    }

    String body() {
        return body.toString().strip();
    }
}
