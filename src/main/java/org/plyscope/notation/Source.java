package org.plyscope.notation;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A text whose lines end in {@code \n}, and the offset at which its position starts. */
record Source(String text, int start) {
    private static final String DECLARATION =
            "\\s*[A-Za-z_](?:[\\w<>,:*& ]|\\[\\w*]){0,80}=\\s*(?:new\\s+[\\w<>]+(?:\\[])*\\s*)?(?=[\\[({'\"]|[\\w.]+\\()";

    InputException error(int offset, String cause) {
        return InputException.at(text, offset, cause);
    }

    /** Steps over a declaration with a type, such as {@code int[][] tree =}. A bare {@code a =} may name a node. */
    Source afterDeclaration() {
        Source after = after(DECLARATION);
        int equals = text.indexOf('=', start);
        return after.start > start && !text.substring(start, equals).strip().matches("\\w+") ? after : this;
    }

    /** Steps over any declaration or label, such as {@code board =} or {@code Heaps:}. */
    Source afterLabel() {
        boolean hasSign = text.indexOf('=', start) >= 0 || text.indexOf(':', start) >= 0;
        return hasSign ? afterDeclaration().after("\\s*\\p{L}\\w+ *[:=]") : this;
    }

    /** Returns the text from the start on, with spaces in place of its comments, so that offsets still hold. */
    String withoutComments() {
        char[] chars = text.substring(start).toCharArray();
        boolean inComment = false;
        for (int i = 0; i < chars.length; i++) {
            inComment = chars[i] != '\n' && (inComment || startsComment(text, start + i));
            chars[i] = inComment || (isSpace(chars[i]) && chars[i] != '\n' && chars[i] != '\t') ? ' ' : chars[i];
        }
        return new String(chars);
    }

    /** Returns whether the position is this one word, in any case. */
    boolean is(String word) {
        int first = start;
        while (first < text.length() && isSpace(text.charAt(first))) {
            first++;
        }
        return text.regionMatches(true, first, word, 0, word.length())
                && withoutComments().strip().equalsIgnoreCase(word);
    }

    static boolean startsComment(String text, int offset) {
        return text.startsWith("#", offset) || text.startsWith("//", offset);
    }

    /** Counts in the spaces and invisible marks that word processors leave behind. */
    static boolean isSpace(char c) {
        return c <= ' '
                ? Character.isWhitespace(c)
                : c > '~' && (Character.isSpaceChar(c) || "\u0085\u200b\u200e\u200f\u2060\ufeff".indexOf(c) >= 0);
    }

    static String strip(String text) {
        int from = 0;
        int to = text.length();
        while (from < to && isSpace(text.charAt(from))) {
            from++;
        }
        while (from < to && isSpace(text.charAt(to - 1))) {
            to--;
        }
        return text.substring(from, to);
    }

    private Source after(String pattern) {
        Matcher matcher = Pattern.compile(pattern).matcher(text).region(start, text.length());
        return matcher.lookingAt() ? new Source(text, matcher.end()) : this;
    }
}
