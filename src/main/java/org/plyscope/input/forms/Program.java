package org.plyscope.input.forms;

import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.plyscope.input.Options;
import org.plyscope.input.ParsedPosition;
import org.plyscope.input.Source;
import org.plyscope.input.Source.Line;
import org.plyscope.text.InputException;

/** A whole source file that holds one tree or board. It is read as text, and never run. */
final class Program implements Notation {
    private static final String PRINTS = "(?:print|printf|println|console\\.log|System\\.out\\.\\w++)\\(";
    private static final Pattern STATEMENT = Pattern.compile(
            "(?m)^\\h*+(?:" + PRINTS
                    + "|(?:def|function|fn|func|fun)\\h++\\w++\\h*+\\(|class\\h++\\w++\\h*+[:({]|import\\h++[\\w.*]++(?:;|\\h++as\\h|$)|from\\h++[\\w.]++\\h++import\\h"
                    + "|(?:public|private|static|using|const|let|var)\\h++\\w++[\\h;:=]|(?:int|void)\\h++\\w++\\(|\\((?:defun\\h|define\\h++\\()|\\w++\\h*+=\\h*+\\w++\\(\\w++,)");
    private static final Pattern PRINTING = Pattern.compile("(?m)^" + PRINTS);
    /** What stands before a value that is written out: a variable, return, an argument's place, or Lisp's quote. */
    private static final Pattern BEFORE_A_VALUE = Pattern.compile(
            "(?:(\\w++)(?:\\[\\w*+]){0,9}\\h*+(?::[^=\n]{1,40})?(?::?=|<-)|return\\b)\\s*+(?:new\\h++(?:\\w++(?:\\[])++\\h*+)?|vec!)?(?=[\\[({'\"]|[\\w.]++\\()|[(,]\\s*+(?=[\\[{])|(?:([\\w*-]++)\\s++)?'(?=\\()");

    private static final int LONG_VALUE = 1_000;
    private static final Pattern LIKELY_NAME = Pattern.compile("(?i)\\w*(tree|board|root)\\w*");
    private static final Pattern NO_POSITION = Pattern.compile("(?i)\\w*(win|line|combo|direction|colou?r)\\w*");

    @Override
    public boolean claims(Source source, Options options) {
        return source.has(STATEMENT);
    }

    /** {@code print(minimax(tree))} would pass for two more levels. */
    @Override
    public boolean insists(Source source, Options options) {
        return source.has(PRINTING);
    }

    @Override
    public ParsedPosition read(Source source, Reader reader) {
        List<Excerpt> found = new ArrayList<>();
        List<Line> dictionaries = new ArrayList<>();
        String code = source.text();
        Matcher before = BEFORE_A_VALUE.matcher(code);
        int endOfCall = 0;
        Line unread = null;
        for (int at = source.start(); at < code.length(); ) {
            if (!before.region(at, code.length()).lookingAt()
                    || (before.group(1) != null && at < endOfCall && Character.isLetter(code.charAt(before.end())))) {
                at = afterWord(code, at);
                continue;
            }
            String name = Stream.of(before.group(1), before.group(2), "the value")
                    .filter(Objects::nonNull)
                    .findFirst()
                    .orElseThrow();
            int from = before.end();
            boolean isString = CodeScanner.afterText(code, from) > from;
            int to = isString ? CodeScanner.afterText(code, from) : CodeScanner.afterBrackets(code, from);
            String value = isString
                    ? code.substring(from, to)
                            .replaceAll("^['\"]++\n?|['\"]{1,3}$", "")
                            .stripIndent()
                    : code.substring(from, to);
            Optional<Excerpt> excerpt = NO_POSITION.matcher(name).matches() || !mayBeAPosition(value)
                    ? Optional.empty()
                    : Excerpt.of(name, from, value, reader);
            excerpt.ifPresent(found::add);
            if (excerpt.isEmpty()
                    && !isString
                    && (LIKELY_NAME.matcher(name).matches() || value.length() > LONG_VALUE)
                    && value.matches("(?s)[\\[({].*\\d.*")) {
                unread = new Line(value, from);
            }
            if ((value.startsWith("{") || value.startsWith("dict(")) && value.matches("(?s).*[:=].*")) {
                dictionaries.add(new Line(name + " = " + value, from));
            }
            // A call that is no position may have one among its arguments.
            boolean looksInside =
                    excerpt.isEmpty() && Character.isLetter(code.charAt(from)) && !value.startsWith("dict(");
            endOfCall = looksInside ? to : endOfCall;
            at = looksInside ? from : to;
        }
        if (found.stream().noneMatch(Excerpt::isRich) && dictionaries.size() > 1) {
            Excerpt.of(
                            "the data from the dictionary",
                            dictionaries.get(0).at(),
                            dictionaries.stream().map(Line::text).collect(Collectors.joining("\n")),
                            reader)
                    .ifPresent(found::add);
        }
        if (found.isEmpty() && unread != null) {
            // Its own fault says more than that nothing was found.
            return Excerpt.read(source, unread.at(), unread.at() + unread.text().length(), reader);
        }
        InputException.refuseIf(
                found.isEmpty(),
                "this is a program, and none of its variables holds a tree or board that can be read. It is never run, so what it builds step by step is not found. Give a board alone, or "
                        + UnsupportedFormats.EXAMPLE);
        return Excerpt.only(found, source);
    }

    /** Most values are too plain to be worth a try: a position has three scores or heaps, or nine cells. */
    private static boolean mayBeAPosition(String value) {
        return value.chars().filter(Character::isDigit).count() >= 3
                || value.chars().filter(c -> "XOxo._-'\"".indexOf(c) >= 0).count() >= 9
                || value.split("None|null", -1).length > 3;
    }

    private static int afterWord(String code, int at) {
        int end = at;
        while (end < code.length() && Character.isJavaIdentifierPart(code.charAt(end))) {
            end++;
        }
        return Math.max(Math.max(at + 1, end), CodeScanner.afterText(code, at));
    }
}
