package org.plyscope.catalog.lesson;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;
import org.plyscope.catalog.Games;
import org.plyscope.input.Key;
import org.plyscope.input.Ledger;
import org.plyscope.input.NodeKind;
import org.plyscope.input.Options;
import org.plyscope.input.Source;
import org.plyscope.input.board.Grid;
import org.plyscope.input.forms.CodeScanner;
import org.plyscope.text.InputException;
import org.plyscope.text.Spelling;

/** What stands above a position: key lines, comments, and a heading in plain words. */
final class Header {
    /** In lines, above a position in another notation. */
    private static final int LONGEST_HEADING = 4;

    private final String text;
    private final StringBuilder comments = new StringBuilder();
    private final StringBuilder note = new StringBuilder();
    private final List<String> heading = new ArrayList<>();
    private String title = "";
    private Options options = Options.NONE;
    /** Held back, since a later line may tell of a newer format, which would explain it. */
    private @Nullable InputException fault;
    /** The first {@code word: value} that is no key. It is a node if only more nodes follow it. */
    private int unknownWord = -1;

    private int start;
    /** Where the position ends. A sentence may follow it. */
    private int end;

    /** The number of its format, or 0 if it names none. */
    private int format;

    private final Ledger ledger = new Ledger();
    private final @Nullable BiPredicate<Source, Options> startsHere;
    private int linesAsked;
    private boolean startsWhereAsked;

    Header(String typed) {
        this(typed, null);
    }

    /** For another notation, whose first lines may look like a heading or like keys. It says where it starts. */
    Header(String typed, @Nullable BiPredicate<Source, Options> startsHere) {
        this.startsHere = startsHere;
        text = cleaned(typed);
        end = text.length();
        if (text.indexOf(0) >= 0) {
            throw InputException.binary();
        }
        int last = lastLineOfSubstance();
        while (start < text.length() && !notationStarts() && take(Source.strip(lineAt(start)), start == last)) {
            start = Math.min(text.length(), endOfLine(start) + 1);
        }
        if (startsHere != null && !startsWhereAsked) {
            return;
        }
        if (unknownWord >= 0
                && !startsWhereAsked
                && (start == text.length() || HeadingLine.startsWithANode(lineAt(start)))) {
            start = unknownWord;
        } else {
            refuseUnknownWord();
        }
        if (startsHere == null) {
            takeSentenceBelow();
        }
        if (fault != null) {
            throw fault;
        }
        heading.forEach(this::addHeading);
    }

    /** For a part of a text, which has nothing above its position. */
    Header(Source part, @Nullable BiPredicate<Source, Options> startsHere) {
        this.startsHere = startsHere;
        text = part.text();
        end = text.length();
        start = part.start();
        startsWhereAsked = startsHere != null && startsHere.test(part, options);
    }

    String title() {
        return title;
    }

    String note() {
        return note.toString();
    }

    Options options() {
        return options;
    }

    /** The words around the position that may bear on it. */
    Ledger ledger() {
        return ledger;
    }

    boolean isOfFormat1() {
        return format == 1;
    }

    boolean isOfFormat4() {
        return format == 4;
    }

    /** Whether it is of a format in which a release saved the text as it was typed. */
    boolean isSaved() {
        return options.has(Key.AS_RELEASED);
    }

    /** Whether the other notation was found. If not, nothing else of this header holds. */
    boolean startsWhereAsked() {
        return startsWhereAsked;
    }

    private boolean notationStarts() {
        if (startsHere == null) {
            return false;
        }
        String line = Source.strip(lineAt(start));
        String key = keyOf(line);
        // A spreadsheet's empty row is tabs, Berkeley's depth is in quotes, and an outline may start with "MAX: A".
        boolean isPassed = line.isEmpty()
                ? !lineAt(start).contains("\t")
                : Source.startsComment(line, 0)
                        || HeadingLine.namesTheSeparator(line)
                        || (Key.wordsOfAHeader().contains(key)
                                && !line.matches("(?i)depth: *\".*|max:(?! *[xo]\\b).*"));
        startsWhereAsked =
                !isPassed && linesAsked++ <= LONGEST_HEADING && startsHere.test(new Source(text, start), options);
        return startsWhereAsked;
    }

    private static String keyOf(String line) {
        int colon = line.indexOf(':');
        return colon < 0 || colon > 40
                ? ""
                : Source.strip(line.substring(0, colon))
                        .toLowerCase(Locale.ROOT)
                        .replace('_', '-')
                        .replace(' ', '-');
    }

    /** Returns whether a line of plain words was passed over. */
    boolean hasHeading() {
        return !heading.isEmpty();
    }

    /** Returns where the position starts. */
    Source source() {
        if (start == text.length()) {
            throw new InputException(
                    Source.strip(text).isEmpty()
                            ? "the input is empty"
                            : "the input holds no position, only keys or comments");
        }
        return new Source(text.substring(0, end), start);
    }
    /** Returns the position as it was typed, with all comments. */
    String body() {
        int last = end;
        while (last > start && text.charAt(last - 1) == '\n') {
            last--;
        }
        return comments + text.substring(start, last);
    }

    /** Unifies the line ends, and drops what a copy brings along: a terminal's colours, a chat's code fence. */
    private static String cleaned(String typed) {
        String lines = typed.replace("\r\n", "\n").replace('\r', '\n').replace("\u001a", "");
        return lines.contains("\u001b") || lines.contains("```")
                ? lines.replaceAll("\\e\\[[\\d;]*[mK]|(?md)^\\h*``` ?\\w*\\h*$", "")
                : lines;
    }

    /** Takes in a line, unless the position starts there. */
    private boolean take(String line, boolean isLast) {
        if (line.isEmpty() || Source.startsComment(line, 0)) {
            comments.append(line.isEmpty() || unknownWord >= 0 ? "" : line + "\n");
            noteComment(line);
            return true;
        }
        if (HeadingLine.namesTheSeparator(line)) {
            return true;
        }
        int colon = line.indexOf(':');
        String key = keyOf(line);
        boolean isNode = ((format == 1 || format == 2)
                        && Key.OF_MONTE_CARLO.stream()
                                .anyMatch(later -> later.id().equals(key)))
                || (Key.cameLater(key)
                        && line.substring(colon + 1).matches("(?s)\\h*(?:" + NodeKind.WORDS + "\\h*)?[\\[({].*"));
        if (key.equals("format")
                || key.equals("title")
                || key.equals("note")
                || (Key.named(key).isPresent() && !isNode)) {
            refuseUnknownWord();
            takeKey(key, Source.strip(line.substring(colon + 1)));
            return true;
        }
        return !Grid.isPlainRow(line) && takeWords(line, isLast);
    }

    private boolean takeWords(String line, boolean isLast) {
        if (HeadingLine.isWordAndValue(line) && !HeadingLine.hasAType(line)) {
            unknownWord = unknownWord < 0 ? start : unknownWord;
            // A node may well be called layer1.
            if (HeadingLine.isMisspeltKey(
                    line,
                    Key.wordsOfAHeader().stream()
                            .filter(word -> !Key.cameLater(word))
                            .toList())) {
                refuseUnknownWord();
            }
            return true;
        }
        int label = HeadingLine.labelLength(line);
        if (label > 0) {
            takeProse(line.substring(0, label - 1));
            start = text.indexOf(':', start) + 1;
            return false;
        }
        int lead = HeadingLine.leadLength(line);
        int tree = text.indexOf(line, start) + lead;
        if (lead > 0 && format == 0 && HeadingLine.isAfterword(text.substring(CodeScanner.afterBrackets(text, tree)))) {
            takeProse(line.substring(0, lead).strip());
            start = tree;
            return false;
        }
        if (isLast || !HeadingLine.isProse(line)) {
            return !isLast && !heading.isEmpty() && HeadingLine.isUnderline(line);
        }
        // A spreadsheet fills the title's row with separators.
        takeProse(line.replaceFirst("(?<![,;])[,;]{2,}+$", ""));
        return true;
    }

    /** Plain words are the title or the note. They may say who moves, and what else may bear on the position is noted. */
    private void takeProse(String line) {
        heading.add(line);
        Optional<String> mover = HeadingLine.mover(line);
        if (mover.isPresent()) {
            takeKey("turn", mover.get());
        } else if (HeadingLine.namesAPlayer(line)) {
            ledger.leaveOut(line, Ledger.Bearing.TURN);
        }
        if (HeadingLine.hasOdds(line)) {
            ledger.leaveOut(line, Ledger.Bearing.NUMBERS);
        }
    }

    /** A comment is never followed, but must not say otherwise than the result does. */
    private void noteComment(String comment) {
        if (format == 0 && HeadingLine.tellsWhoStarts(comment)) {
            ledger.leaveOut(comment, Ledger.Bearing.TURN);
        }
    }

    /** Takes the sentence or the comment that follows a tree in brackets. */
    private void takeSentenceBelow() {
        String last = Source.strip(text.substring(
                Math.max(start, text.lastIndexOf('\n', text.stripTrailing().length()))));
        if (format > 0
                || last.matches("(?s).*[\\])};]")
                || !new Source(text, start).afterLabel().startsWith(HeadingLine.BRACKET)) {
            return;
        }
        int close = CodeScanner.afterBrackets(text, start);
        String below = text.substring(close);
        new Source(below, 0).lineComments().forEach(this::noteComment);
        if (!below.isBlank() && HeadingLine.isAfterword(below)) {
            end = close;
            below.lines()
                    .map(line -> line.replaceFirst("^[\\h.,?!]++", "").strip())
                    .filter(line -> !line.isEmpty())
                    .forEach(line -> {
                        takeProse(line);
                        if (line.matches(".*\\d.*")) {
                            ledger.leaveOut(line, Ledger.Bearing.NUMBERS);
                        }
                    });
        }
    }

    private void takeKey(String key, String rest) {
        int comment = rest.indexOf('#');
        String value = comment < 0 ? rest : Source.strip(rest.substring(0, comment));
        switch (key) {
            case "title" -> title = title.isEmpty() ? rest : title + " " + rest;
            case "note" -> addNote(rest);
            case "format" -> checkFormat(value);
            default -> takeOption(Key.named(key).orElseThrow(), value);
        }
        comments.append(comment < 0 || key.equals("title") || key.equals("note") ? "" : rest.substring(comment) + "\n");
    }

    private void takeOption(Key<?> key, String value) {
        try {
            Options more = options.with(key, value);
            more.get(Key.GAME).ifPresent(Games::named);
            // Several lines may give values to several unknowns.
            if (options.has(key) && !(key.equals(Key.LET) ? more.and(options).equals(more) : more.equals(options))) {
                refuse(start, key.id() + " is given twice, with different values");
            }
            options = more;
        } catch (InputException e) {
            refuse(
                    start
                            + Math.max(
                                    0,
                                    lineAt(start).indexOf(value, lineAt(start).indexOf(':'))),
                    e.getMessage());
        }
    }

    private void checkFormat(String value) {
        if (value.matches("[1-4]")) {
            format = Integer.parseInt(value);
            options = options.set(Key.AS_RELEASED, format < LessonWriter.FORMAT ? true : null);
            return;
        }
        throw InputException.at(
                text,
                start,
                value.matches("[1-9]\\d*(\\.\\d+)?") && Double.parseDouble(value) > LessonWriter.FORMAT
                        ? "a newer version of Plyscope wrote this file, in format " + InputException.brief(value)
                                + "; this one reads formats 1 to 4"
                        : "the format must be 1, 2, 3 or 4");
    }

    /** Lines join with a space; an empty one stands for a line break. */
    private void addNote(String line) {
        boolean goesOn = !line.isEmpty() && !note.isEmpty() && note.charAt(note.length() - 1) != '\n';
        note.append(goesOn ? " " : "").append(line.isEmpty() && !note.isEmpty() ? "\n" : line);
    }

    private void addHeading(String line) {
        if (title.isEmpty()) {
            title = line;
        } else {
            addNote(line);
        }
    }

    private void refuseUnknownWord() {
        if (unknownWord >= 0 && fault == null) {
            String word =
                    InputException.brief(Source.strip(text.substring(unknownWord, text.indexOf(':', unknownWord))));
            String nearest = Spelling.meant(word, Key.wordsOfAHeader())
                    .map(key -> "did you mean " + key + "?")
                    .orElse("the nearest is " + Spelling.nearest(word, Key.wordsOfAHeader())
                            + ", and a heading goes after title:");
            refuse(
                    unknownWord,
                    Key.named(word).isPresent()
                            ? word + " is a key only from format 3 on; write format: 4"
                            : word + " is no key; " + nearest);
        }
    }

    private void refuse(int offset, String cause) {
        fault = fault != null ? fault : InputException.at(text, offset, cause);
    }

    private int lastLineOfSubstance() {
        for (int end = text.length(); end > 0; ) {
            int from = text.lastIndexOf('\n', end - 1) + 1;
            String line = Source.strip(text.substring(from, end));
            if (!line.isEmpty() && !Source.startsComment(line, 0)) {
                return from;
            }
            end = from - 1;
        }
        return -1;
    }

    private String lineAt(int offset) {
        return text.substring(offset, endOfLine(offset));
    }

    private int endOfLine(int offset) {
        int end = text.indexOf('\n', offset);
        return end < 0 ? text.length() : end;
    }
}
