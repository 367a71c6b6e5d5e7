package org.plyscope.input.forms;

import org.plyscope.input.Brackets;
import org.plyscope.input.Source;

/** Finds the ends of comments, strings and brackets in the languages that courses use. */
public final class CodeScanner {
    private CodeScanner() {}

    /** The offset after the comment or string that starts at an offset; or the same offset, if none starts there. */
    static int afterText(String code, int at) {
        if (Source.startsComment(code, at) || code.startsWith(";;", at)) {
            return after(code, "\n", at);
        }
        if (code.startsWith("/*", at)) {
            return after(code, "*/", at + 2);
        }
        if (code.startsWith("\"\"\"", at) || code.startsWith("'''", at)) {
            return after(code, code.substring(at, at + 3), at + 3);
        }
        char quote = code.charAt(at);
        // '( is Lisp's quote.
        if (quote != '"' && (quote != '\'' || (code.startsWith("(", at + 1) && !code.startsWith("'", at + 2)))) {
            return at;
        }
        int end = at + 1;
        while (end < code.length() && code.charAt(end) != quote && code.charAt(end) != '\n') {
            end += code.charAt(end) == '\\' ? 2 : 1;
        }
        return Math.min(code.length(), end + 1);
    }

    /** The offset after the first pair of brackets from an offset on, or the end of the code. */
    public static int afterBrackets(String code, int from) {
        int close = new Brackets(code, at -> afterText(code, at)).closing(from);
        return close < 0 ? code.length() : close + 1;
    }

    /** The code with spaces in place of its comments and docstrings, so that offsets still hold. */
    static String withoutComments(String code) {
        char[] chars = code.toCharArray();
        for (int at = 0; at < code.length(); ) {
            int end = afterText(code, at);
            boolean isKept = "'\"".indexOf(code.charAt(at)) >= 0
                    && !code.startsWith("\"\"\"", at)
                    && !code.startsWith("'''", at);
            for (int i = at; i < end && !isKept; i++) {
                chars[i] = chars[i] == '\n' ? '\n' : ' ';
            }
            at = Math.max(at + 1, end);
        }
        return new String(chars);
    }

    private static int after(String code, String end, int from) {
        int at = code.indexOf(end, from);
        return at < 0 ? code.length() : at + end.length();
    }
}
