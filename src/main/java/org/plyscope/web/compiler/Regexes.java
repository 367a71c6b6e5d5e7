package org.plyscope.web.compiler;

import java.util.Map;

/**
 * Spells out what TeaVM's regular expressions lack, or take otherwise than the JDK's. One difference stays: a class such as
 * {@code [^,]*} takes a frame of the stack for each character, unless it is possessive, as in {@code [^,]*+}.
 */
final class Regexes {
    private static final Map<String, String> CLASSES = Map.of(
            "\\h", " \\t\\u00a0\\u1680\\u180e\\u2000-\\u200a\\u202f\\u205f\\u3000",
            "\\v", "\\n\\u000b\\f\\r\\u0085\\u2028\\u2029",
            "\\p{N}", "\\p{Nd}\\p{Nl}\\p{No}");

    private Regexes() {}

    static String speltOut(String regex) {
        StringBuilder out = new StringBuilder();
        int depth = 0;
        for (int at = 0; at < regex.length(); ) {
            String token = regex.substring(at, endOfToken(regex, at));
            at += token.length();
            depth = Math.max(0, depth + (token.equals("[") ? 1 : token.equals("]") ? -1 : 0));
            String members = CLASSES.get(token);
            if (members != null) {
                // TeaVM misreads a class within a class, as in [^[ \t]], and does so without an error.
                out.append(depth > 0 ? members : "[" + members + "]");
            } else if (token.equals("$") && depth == 0) {
                // TeaVM's own would take the line's end with it.
                out.append("(?=$)");
            } else if (token.equals("\\H")) {
                out.append("[^" + CLASSES.get("\\h") + "]");
            } else if (token.equals("\\R")) {
                out.append("(?:\\r\\n|[" + CLASSES.get("\\v") + "])");
            } else {
                out.append(token);
            }
        }
        return out.toString();
    }

    /** A token is a character, an escape, a property, or all that is quoted. */
    private static int endOfToken(String regex, int at) {
        if (regex.startsWith("\\Q", at)) {
            int end = regex.indexOf("\\E", at);
            return end < 0 ? regex.length() : end + 2;
        }
        return regex.startsWith("\\p{", at)
                ? regex.indexOf('}', at) + 1
                : Math.min(regex.length(), at + (regex.charAt(at) == '\\' ? 2 : 1));
    }
}
