package org.plyscope.input;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.plyscope.text.InputException;

/** A text whose lines end in {@code \n}, and the offset at which its position starts. */
public record Source(String text, int start) {
    private static final Pattern LABEL = Pattern.compile("\\s*\\p{L}\\w+ *[:=]");
    private static final Pattern DECLARATION = Pattern.compile(
            "\\s*[A-Za-z_](?:[\\w<>,:*& ]|\\[\\w*]){0,80}=\\s*(?:new\\s+[\\w<>]+(?:\\[])*\\s*)?(?=[\\[({'\"]|[\\w.]+\\()");

    public InputException error(int offset, String cause) {
        return InputException.at(text, offset, cause);
    }

    /** Whether the position starts with what a pattern matches. */
    public boolean startsWith(Pattern pattern) {
        return pattern.matcher(text).region(start, text.length()).lookingAt();
    }

    /** Whether a pattern matches anywhere from the start on. */
    public boolean has(Pattern pattern) {
        return pattern.matcher(text).region(start, text.length()).find();
    }

    /** A line, and the offset at which it starts. */
    public record Line(String text, int at) {}

    /** The lines from the start on, without the empty ones. */
    public Stream<Line> lines() {
        return Pattern.compile("[^\n]++")
                .matcher(text)
                .region(start, text.length())
                .results()
                .map(line -> new Line(line.group(), line.start()));
    }

    /** Steps over a declaration with a type, such as {@code int[][] tree =}. A bare {@code a =} may name a node. */
    public Source afterDeclaration() {
        Source after = after(DECLARATION);
        int equals = text.indexOf('=', start);
        return after.start > start && !text.substring(start, equals).strip().matches("\\w+") ? after : this;
    }

    /** Steps over any declaration or label, such as {@code board =} or {@code Heaps:}. */
    public Source afterLabel() {
        boolean hasSign = text.indexOf('=', start) >= 0 || text.indexOf(':', start) >= 0;
        return hasSign ? afterDeclaration().after(LABEL) : this;
    }

    /** Returns the text from the start on, with spaces in place of its comments, so that offsets still hold. */
    public String withoutComments() {
        char[] chars = text.substring(start).toCharArray();
        boolean inComment = false;
        for (int i = 0; i < chars.length; i++) {
            inComment = chars[i] != '\n' && (inComment || startsComment(text, start + i));
            chars[i] = inComment || (isSpace(chars[i]) && chars[i] != '\n' && chars[i] != '\t') ? ' ' : chars[i];
        }
        return new String(chars);
    }

    /** Returns what follows {@code #} or {@code //} on each line from the start on that has either. */
    public List<String> lineComments() {
        return Pattern.compile("(?:#|//)(.*)")
                .matcher(text)
                .region(start, text.length())
                .results()
                .map(comment -> comment.group(1))
                .toList();
    }

    /** Returns whether the position is this one word, in any case. */
    public boolean is(String word) {
        int first = start;
        while (first < text.length() && isSpace(text.charAt(first))) {
            first++;
        }
        return text.regionMatches(true, first, word, 0, word.length())
                && withoutComments().strip().equalsIgnoreCase(word);
    }

    public static boolean isQuote(char c) {
        return "\"'“”„«»‘’‚`".indexOf(c) >= 0;
    }

    public static boolean startsComment(String text, int offset) {
        return text.startsWith("#", offset) || text.startsWith("//", offset);
    }

    /** Counts in the spaces and invisible marks that word processors leave behind. */
    public static boolean isSpace(char c) {
        return c <= ' '
                ? Character.isWhitespace(c)
                : c > '~' && (Character.isSpaceChar(c) || "\u0085\u200b\u200e\u200f\u2060\ufeff".indexOf(c) >= 0);
    }

    public static String strip(String text) {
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

    private Source after(Pattern pattern) {
        Matcher matcher = pattern.matcher(text).region(start, text.length());
        return matcher.lookingAt() ? new Source(text, matcher.end()) : this;
    }
}
