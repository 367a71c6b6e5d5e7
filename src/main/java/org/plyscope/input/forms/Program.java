package org.plyscope.input.forms;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.plyscope.input.Key;
import org.plyscope.input.Ledger;
import org.plyscope.input.NodeKind;
import org.plyscope.input.Options;
import org.plyscope.input.ParsedPosition;
import org.plyscope.input.Source;
import org.plyscope.input.Warning;
import org.plyscope.input.tree.Term.Pair;
import org.plyscope.text.InputException;

/** A whole source file that holds one tree or board. It is read as text, and never run. */
final class Program implements Notation {
    private static final String PRINTS = "(?:print|printf|println|console\\.log|System\\.out\\.\\w++)\\(";
    private static final Pattern STATEMENT = Pattern.compile(
            "(?m)^\\h*+(?:" + PRINTS
                    + "|(?:def|function|fn|func|fun)\\h++\\w++\\h*+\\(|class\\h++\\w++\\h*+[:({]|import\\h++[\\w.*]++(?:;|\\h++as\\h|$)|from\\h++[\\w.]++\\h++import\\h"
                    + "|(?:public|private|static|using|const|let|var)\\h++\\w++[\\h;:=]|(?:int|void)\\h++\\w++\\(|\\((?:defun\\h|define\\h++\\()|\\w++\\h*+=\\h*+\\w++\\(\\w++,|\\(?\\w++, \\w++\\)?\\h++=\\h++\\w++\\(|X\\h*+=\\h*+['\"]X)");
    private static final Pattern PRINTING = Pattern.compile("(?m)^" + PRINTS);
    /** What stands before a value that is written out: a variable, return, an argument's place, or Lisp's quote. */
    private static final Pattern BEFORE_A_VALUE = Pattern.compile(
            "(?:(\\w++)(?:\\[\\w*+]){0,9}\\h*+(?::[^=\n]{1,40})?(?::?=|<-)|return\\b)\\s*+(?:new\\h++(?:\\w++(?:\\[])++\\h*+)?|vec!)?(?=[\\[({'\"]|[\\w.]++\\()|[(,]\\s*+(?=[\\[{])|(?:([\\w*-]++)\\s++)?'(?=\\()");

    /** A call that works something out, such as {@code range(1, 50)}. Its arguments are no scores. */
    private static final Pattern COMPUTED = Pattern.compile("(?<![\\w.])(?!(?:" + NodeKind.WORDS
            + "|dict|list|listOf|float|[\\w.]*(?:array|asList)|\\w*(?i:node|leaf|tree|branch))\\()\\p{Ll}[\\w.]*+\\(");

    /** A variable that is set by a call which no one would take for a node's name. */
    private static final Pattern LIBRARY_CALL =
            Pattern.compile("(?m)^\\h*+\\w++\\h*+=[^\n'\"]{0,80}?\\b(?:\\p{L}\\w*+\\.\\p{Ll}\\w*+|range)\\(");

    private static final int LONG_VALUE = 1_000;
    private static final Pattern LIKELY_NAME = Pattern.compile("(?i)\\w*(tree|board|root)\\w*");
    private static final Pattern NO_POSITION = Pattern.compile("(?i)\\w*(win|line|combo|direction|colou?r)\\w*");

    private static final Pattern CONSTANT = Pattern.compile("\\b(?:[XOE_]|EMPTY|BLANK)\\b");
    /** Lists within a list, or a dictionary, with no loop or function in it. */
    private static final Pattern DATA =
            Pattern.compile("(?s)(?!.*\\b(?:for|function)\\b)(?:[\\w.]++\\()?(?:[\\[({].*[\\[({].*|\\{.*:.*)");

    private static final Pattern ODDS =
            Pattern.compile("[\\[({](?:\\s*+(?:0?\\.\\d++|\\d++\\h*+/\\h*+\\d++)\\s*+,?){2,99}+[\\])}]");

    /** {@code is_max = False}. A name in capitals is more likely a constant for a player or a bound. */
    private static final Pattern SETTING = Pattern.compile(
            "(?m)^\\p{Ll}\\w*+\\h*+=\\h*+(?:True|False|true|false|-?\\d{1,2}|(['\"]?)(?i:max|min|x|o)\\1)(?=[\\h;]*+$)");
    /** Each is tried with every other. */
    private static final int MOST_DICTIONARIES = 20;

    private static final Pattern RULES =
            Pattern.compile("\\bdef (?:initial_state|to_move)\\(|\\bstatic Position start\\(");
    private static final String TO_RUN = "To search that game, use --rules FILE, or File › Run a game's rules";

    private static final String WITH = " with ";

    /** What the code writes out: the text of a variable, of an argument, or of what a function returns. */
    private record Value(String name, int at, String text) {}

    @Override
    public boolean recognises(Source source, Options options) {
        return source.has(STATEMENT) || BuildingStatements.first(source).isPresent();
    }

    /** {@code print(minimax(tree))} would pass for two more levels, and the arguments of a step for children. */
    @Override
    public boolean isSureOf(Source source, Options options) {
        return source.has(PRINTING)
                || (source.has(LIBRARY_CALL) && source.has(COMPUTED) && !options.has(Key.AS_RELEASED))
                || BuildingStatements.firstCall(source).isPresent();
    }

    @Override
    public ParsedPosition read(Source source, Reader reader) {
        if (source.has(RULES)) {
            try {
                return readValues(source, reader)
                        .warning(List.of(new Warning(
                                "This file states the rules of a game, which were not run. " + TO_RUN + ".")));
            } catch (InputException noPosition) {
                throw new InputException(
                        "this file states the rules of a game, and opening a file never runs it. " + TO_RUN);
            }
        }
        return readValues(source, reader);
    }

    private static ParsedPosition readValues(Source source, Reader reader) {
        List<Excerpt> found = new ArrayList<>();
        List<Value> unread = new ArrayList<>();
        scan(source, reader, found, unread);
        // Where a saved file holds several, the first is read. It should be the one that releases have found.
        found.sort(Comparator.comparing(each ->
                !isWrittenOut(each.text()) || NO_POSITION.matcher(each.name()).matches()));
        joinDictionaries(found, unread, reader);
        Optional<InputException> steps = (source.has(STATEMENT)
                        ? BuildingStatements.firstLeaf(source)
                        : BuildingStatements.first(source))
                .map(at -> BuildingStatements.refusal(source, at));
        if (found.isEmpty()) {
            return readLikeliest(source, reader, unread, steps);
        }
        Ledger ledger = new Ledger();
        Excerpt only = Excerpt.only(found, source, ledger);
        Stream.of(only.name().split(WITH, -1)).forEach(name -> BuildingStatements.check(name, only, source, ledger));
        if (!only.isRich()) {
            BuildingStatements.firstLeaf(source).ifPresent(at -> ledger.doubt(BuildingStatements.refusal(source, at)));
        }
        unread.stream()
                .filter(value ->
                        (mayBeAPosition(value.text) && DATA.matcher(value.text).matches())
                                || ODDS.matcher(value.text).matches())
                .forEach(value -> only.leaveOut(value.name, value.text, ledger));
        if (!only.isBoard()) {
            SearchCalls.startingAsMin(source, only.name()).forEach(call -> ledger.leaveOut(call, Ledger.Bearing.TURN));
        }
        if (!source.has(STATEMENT)) {
            // Lines that were pasted beside a position are about it.
            BuildingStatements.changes(source).forEach(at -> ledger.leaveOut(source, at));
        }
        Data.passOver(settings(source), ledger);
        // A doubt must name its place in the whole program.
        ParsedPosition read = only.parsed().fault().isPresent() && source.text().startsWith(only.text(), only.at())
                ? Excerpt.read(source, only.at(), only.at() + only.text().length(), reader)
                : only.parsed();
        return ledger.settle(read.found("It is " + only.place(source) + "."));
    }

    private static List<Pair> settings(Source source) {
        return SETTING.matcher(CodeScanner.withoutComments(source.text()))
                .region(source.start(), source.text().length())
                .results()
                .flatMap(line -> Data.parse(new Source(line.group(), 0)).stream())
                .map(Pair.class::cast)
                .filter(Data::isDeciding)
                .toList();
    }

    /** Where no position was found, a likely value's own fault says more than that. */
    private static ParsedPosition readLikeliest(
            Source source, Reader reader, List<Value> unread, Optional<InputException> steps) {
        Value likely = unread.stream()
                .filter(value -> LIKELY_NAME.matcher(value.name).matches() || value.text.length() > LONG_VALUE)
                .filter(value -> value.text.matches("(?s)[\\[({].*(\\d|\\b[XO]\\b).*"))
                .reduce((earlier, later) -> later)
                .orElseThrow(() -> steps.orElseGet(() -> new InputException(
                        "this is a program, and none of its variables holds a tree or board that can be read. It is never run, so what it builds step by step is not found. "
                                + BuildingStatements.ADVICE + ". Else give a board alone, or "
                                + UnsupportedFormats.EXAMPLE)));
        ParsedPosition read = Excerpt.read(source, likely.at, likely.at + likely.text.length(), reader);
        return steps.map(read::doubting).orElse(read);
    }

    /** A tree may be spread over dictionaries of moves and of scores: over all that there are, or over two of them. */
    private static void joinDictionaries(List<Excerpt> found, List<Value> unread, Reader reader) {
        List<Value> parts = Stream.concat(
                        unread.stream(),
                        found.stream()
                                .filter(each -> !each.isRich())
                                .map(each -> new Value(each.name(), each.at(), each.text())))
                .filter(value -> value.text.matches("(?s)(\\{|dict\\().*[:=].*"))
                .sorted(Comparator.comparingInt(Value::at))
                .toList();
        List<List<Value>> groups = new ArrayList<>(parts.size() > 2 ? List.of(parts) : List.of());
        for (int second = 1; second < Math.min(parts.size(), MOST_DICTIONARIES); second++) {
            for (Value first : parts.subList(0, second)) {
                groups.add(List.of(first, parts.get(second)));
            }
        }
        for (List<Value> group : groups) {
            Optional<Excerpt> joined = Excerpt.of(
                    group.stream().map(Value::name).collect(Collectors.joining(WITH)),
                    group.get(0).at,
                    group.stream().map(value -> value.name + " = " + value.text).collect(Collectors.joining("\n")),
                    reader);
            if (joined.isPresent()) {
                found.removeIf(each -> !each.isRich() && group.stream().anyMatch(value -> value.at == each.at()));
                found.add(joined.get());
                unread.removeAll(group);
                if (group.size() == parts.size()) {
                    return;
                }
            }
        }
    }

    /** Sorts the values of the code into those that are a position, and the rest. */
    private static void scan(Source source, Reader reader, List<Excerpt> found, List<Value> unread) {
        String code = source.text();
        Matcher before = BEFORE_A_VALUE.matcher(code);
        int endOfCall = 0;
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
            Optional<Excerpt> excerpt = isATable(name, value)
                            || !mayBeAPosition(value)
                            || (!isString
                                    && !reader.options().has(Key.AS_RELEASED)
                                    && COMPUTED.matcher(value).find())
                    ? Optional.empty()
                    : Excerpt.of(name, from, value, reader);
            excerpt.ifPresent(found::add);
            if (excerpt.isEmpty() && !isString && !isATable(name, value)) {
                unread.add(new Value(name, from, value));
            }
            // A call that is no position may have one among its arguments.
            boolean looksInside =
                    excerpt.isEmpty() && Character.isLetter(code.charAt(from)) && !value.startsWith("dict(");
            endOfCall = looksInside ? to : endOfCall;
            at = looksInside ? from : to;
        }
    }

    /** The winning lines and their like. A winning position has marks. */
    private static boolean isATable(String name, String value) {
        return NO_POSITION.matcher(name).matches()
                && !name.toLowerCase(Locale.ROOT).contains("tree")
                && !(value.matches("(?s).*\\bX\\b.*") && value.matches("(?s).*\\bO\\b.*"));
    }

    /** Most values are too plain to be worth a try: a position has three scores or heaps, or nine cells. */
    private static boolean mayBeAPosition(String value) {
        return isWrittenOut(value) || CONSTANT.matcher(value).results().count() >= 9;
    }

    private static boolean isWrittenOut(String value) {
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
