package org.plyscope.check.trace;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.ObjIntConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.plyscope.input.Brackets;
import org.plyscope.tree.Window;

/** Puts together the events that a program prints over several lines: a long list, or a board that is drawn. */
final class WholeLines {
    /** NumPy and Node.js break a long list into lines, but into no more than these. */
    private static final int MOST_LINES = 80;

    private static final Pattern LIST_START = Pattern.compile("(?:enter|score) (?:array\\()?[\\[{][^@]*+$");
    private static final Pattern OTHER_EVENT = Pattern.compile("\\h*+(?:update|cutoff|best)\\b.*");
    private static final Pattern ENTER = Pattern.compile("(|.*\\W)enter(?: (.*))?");

    /** A word with a vowel, which a row of a board does not have. */
    private static final Pattern WORD = Pattern.compile("\\b(?!None|null|undefined|[Ii]nf)\\p{L}*[aeiu]\\p{Ll}{2,}");

    private static final Pattern LAST_TWO = Pattern.compile("(?s)(.*?)\\s(\\S++)\\h++(\\S++)\\s*+");

    /** What follows "enter". A program prints every node alike, so the first node with further lines settles it. */
    private enum Form {
        UNSETTLED,
        ONE_LINE,
        PICTURE,
        PICTURE_AND_WINDOW
    }

    private final ObjIntConsumer<String> reader;
    private final List<String> following = new ArrayList<>();
    private Form form = Form.UNSETTLED;

    /** The last line that may start an event, which waits for those that follow it. */
    private @Nullable String head;

    private int headNumber;

    /** The reader gets each line with its number, and a joined one with that of its first part. */
    WholeLines(ObjIntConsumer<String> reader) {
        this.reader = reader;
    }

    void take(String text, int number) {
        boolean isUpdate = text.startsWith("update ");
        if (!isUpdate && (text.startsWith("score ") || text.contains("enter") || text.contains("score "))) {
            flush();
            head = text;
            headNumber = number;
        } else if (isUpdate
                || head == null
                || following.size() > MOST_LINES
                || OTHER_EVENT.matcher(text).matches()) {
            flush();
            reader.accept(text, number);
        } else {
            following.add(text);
        }
    }

    /** Hands on the lines that wait. */
    void flush() {
        String first = head;
        if (first == null) {
            return;
        }
        head = null;
        int joined = following.isEmpty() ? 0 : startsAList(first) ? joinList(first) : joinPicture(first);
        if (joined == 0) {
            reader.accept(first, headNumber);
        }
        for (int i = joined; i < following.size(); i++) {
            reader.accept(following.get(i), headNumber + 1 + i);
        }
        following.clear();
    }

    private static boolean startsAList(String text) {
        return Brackets.leftOpen(text) > 0
                && Brackets.leftOpen(TraceFormat.plain(text)) > 0
                && LIST_START.matcher(text).find();
    }

    /** Returns how many of the following lines it has joined to the first. */
    private int joinList(String first) {
        String joined = first;
        for (int count = 1; count <= following.size(); count++) {
            joined += " " + following.get(count - 1);
            if (Brackets.leftOpen(TraceFormat.plain(joined)) <= 0) {
                reader.accept(joined, headNumber);
                return count;
            }
        }
        return 0;
    }

    /** Returns how many of the following lines it has joined to the first. */
    private int joinPicture(String first) {
        Matcher enter = ENTER.matcher(form == Form.ONE_LINE ? "" : TraceFormat.plain(first));
        if (!enter.matches()) {
            return 0;
        }
        String top = Objects.requireNonNullElse(enter.group(2), "");
        List<String> rows = following.stream()
                .map(TraceFormat::plain)
                .takeWhile(row -> top.isBlank() || !WORD.matcher(row).find())
                .toList();
        if (WORD.matcher(top).find() || rows.stream().allMatch(String::isBlank)) {
            return 0;
        }
        String text = (top.isEmpty() ? "" : top + "\n") + String.join("\n", rows);
        Matcher end = LAST_TWO.matcher(text);
        Window window = end.matches() ? TraceFormat.window(end.group(2), end.group(3)) : null;
        if (form == Form.UNSETTLED) {
            boolean isPicture = top.isBlank() || rows.stream().anyMatch(row -> isRowLike(row, top));
            form = !isPicture ? Form.ONE_LINE : isWindow(window, text) ? Form.PICTURE_AND_WINDOW : Form.PICTURE;
        }
        if (form == Form.ONE_LINE) {
            return 0;
        }
        boolean hasWindow = form == Form.PICTURE_AND_WINDOW && window != null;
        String picture = (hasWindow ? end.group(1) : text).replaceFirst("(\\n\\h*+)++$", "");
        String ends = hasWindow ? " " + end.group(2) + " " + end.group(3) : "";
        reader.accept(enter.group(1) + "enter " + TraceFormat.quoted(picture) + ends, headNumber);
        return rows.size();
    }

    /** Tells the next row of a board from other output that follows a move, or a board on one line. */
    private static boolean isRowLike(String row, String top) {
        boolean isAsLong = Math.abs(row.length() - top.length()) <= 2
                || (words(top) > 2 && words(row) == words(top) && (top + row).matches("[-\\d\\s.,\\[\\]]*"));
        return top.length() >= 3
                && isAsLong
                && !top.matches("(?i).*(inf|∞|\\d{3}).*")
                && top.contains(",") == row.contains(",");
    }

    /** The last row of a board of numbers ends in two numbers too, but it is no longer than the others. */
    private static boolean isWindow(@Nullable Window window, String text) {
        List<String> lines = text.strip().lines().toList();
        int last = words(lines.get(lines.size() - 1));
        return window != null
                && window.alpha() <= 0
                && window.beta() > 0
                && (window.alpha() <= -10
                        || lines.stream().filter(line -> words(line) == last).count() == 1);
    }

    private static int words(String line) {
        return line.strip().split("\\s+", -1).length;
    }
}
