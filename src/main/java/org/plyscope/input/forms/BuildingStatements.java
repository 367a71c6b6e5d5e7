package org.plyscope.input.forms;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.plyscope.input.Ledger;
import org.plyscope.input.NodeKind;
import org.plyscope.input.Source;
import org.plyscope.text.InputException;

/** Finds the statements by which a program builds a position step by step. They are never followed, so they are refused. */
final class BuildingStatements {
    static final String ADVICE = "To see its own search, use plyscope check --run FILE --show";

    /** {@code .left}, {@code ->right} or {@code [i]}. */
    private static final String PART = "(?:(?:\\.|->)\\p{L}\\w*+(?!\\()|\\[[^\\]\n]{1,40}+])";
    /** The same with a number or a string for the index. */
    private static final String FIXED_PART = "(?:(?!\\[\\h*+[^-\\d'\"])" + PART + ")";

    private static final String IS_SET = FIXED_PART + "{1,12}+\\h*+[-+*]?=(?!=)";
    private static final String IS_ADDED_TO = PART
            + "{0,12}+(?:\\.|->)(?i:add|append|extend|insert|push|put|set|update|link|connect|attach|pop|remove|reverse|sort)\\w*+\\(";
    private static final String STARTS = "(?m)(?:^|;)\\h*+(?!self\\b|this\\b)";

    /** {@code root.left = Node(3)} or {@code board[0][1] = "X"}. */
    private static final Pattern SETTING = Pattern.compile(STARTS + "(\\w++" + IS_SET + ")");
    /** {@code root.add(b)}. */
    private static final Pattern ADDING = Pattern.compile(STARTS + "(\\w++" + IS_ADDED_TO + ")");
    /** {@code Node b = new Node(…)}. With only scores, or only names, in its brackets it is a rule of a typed tree, and with further nodes it is a tree of records. */
    private static final Pattern CALLING = Pattern.compile(STARTS
            + "((?:[\\w<>*]++\\h++\\*?){0,2}\\w++\\h*+=\\h*+(?:new\\h++)?"
            + "(?!(?:" + NodeKind.WORDS + "|dict|list|listOf|float|[\\w.]*(?:array|List\\.of|asList))\\()[\\w.]++\\("
            + "(?![-\\d.,\\h]++\\)|(?:[\\[\\],\\h]|\\p{L}\\w*+){1,99}+\\)|.*\\b\\p{Lu}\\w*+\\())");
    /** {@code b = Node("B", 5)}. */
    private static final Pattern MAKING_A_LEAF =
            Pattern.compile("(=\\h*+(?:new\\h++)?\\p{Lu}\\w*+\\((?:['\"]\\w*+['\"],\\h*+)?(?:\\w++=)?-?\\d++\\))");

    private static final int FEWEST_LEAVES = 3;

    private BuildingStatements() {}

    /** Where the first step stands, if a few lines without a sign of a whole program have one. */
    static Optional<Integer> first(Source source) {
        return Stream.concat(starts(SETTING, source).limit(1), firstCall(source).stream())
                .min(Comparator.naturalOrder());
    }

    /** The same, but only of the steps that call something. A typed tree's own names may have dots. */
    static Optional<Integer> firstCall(Source source) {
        List<Integer> calls = starts(CALLING, source).limit(2).toList();
        // A single tree of records may have such lines too, also if it is not in the grammar for a slip.
        int terms = calls.isEmpty() ? 0 : Data.parse(source).size();
        boolean areStatements = terms > 1 || (terms == 0 && calls.size() > 1);
        return Stream.concat(starts(ADDING, source).limit(1), calls.stream().filter(at -> areStatements))
                .min(Comparator.naturalOrder());
    }

    /** Where each statement starts that changes something. */
    static Stream<Integer> changes(Source source) {
        return Stream.concat(starts(SETTING, source), starts(ADDING, source));
    }

    /** Where a whole program starts to make leaves one by one. Its other steps may be about anything. */
    static Optional<Integer> firstLeaf(Source source) {
        List<Integer> leaves =
                starts(MAKING_A_LEAF, source).limit(FEWEST_LEAVES).toList();
        return leaves.stream().findFirst().filter(at -> leaves.size() == FEWEST_LEAVES);
    }

    private static Stream<Integer> starts(Pattern step, Source source) {
        return !source.has(step)
                ? Stream.empty()
                : step.matcher(CodeScanner.withoutComments(source.text()))
                        .region(source.start(), source.text().length())
                        .results()
                        .map(found -> found.start(1));
    }

    static InputException refusal(Source source, int at) {
        return source.error(
                at,
                "this program builds its position step by step. It is never run, so that is not read. " + ADVICE
                        + ". Else give a board alone, or " + UnsupportedFormats.EXAMPLE);
    }

    /** Accounts for what the code does with a variable that holds the position. */
    static void check(String variable, Excerpt excerpt, Source source, Ledger ledger) {
        String code = CodeScanner.withoutComments(source.text());
        String name = "(?<![\\w.])" + Pattern.quote(variable) + "\\b";
        Matcher call = Pattern.compile("\\w++\\(").matcher(excerpt.text());
        boolean isCall = call.lookingAt();
        String items = "[^\\[\\]()\n]{0,200}";
        Matcher changed = Pattern.compile(name + "(?:" + IS_SET + "|" + IS_ADDED_TO + "|\\h*+\\+=)|\\bdel\\h++" + name)
                .matcher(code);
        // It stands in a list with others, or in a call of its own class.
        Matcher nested = Pattern.compile("(?<![\\w\\])])\\[(?:" + items + ",\\h*+" + name + "\\h*+[,\\]]|" + name + ",)"
                        + (isCall
                                ? "|" + Pattern.quote(call.group()) + "(?:" + items + "[,=]\\h*+)?" + name + "\\h*+[,)]"
                                : ""))
                .matcher(code);
        // This may only be the search, which plays a move and takes it back, or keeps a stack.
        Matcher touched = Pattern.compile(name + PART + "{1,12}+\\h*+=(?!=).*+|" + STARTS + "\\w++(?:" + IS_ADDED_TO
                        + "|" + IS_SET + ")\\h*+" + name + "\\h*+(?:[,);]|$)"
                        + (isCall ? "|\\b\\p{Lu}\\w*+\\((?:" + name + ",|" + items + ", *" + name + ").*+" : ""))
                .matcher(code);
        int line = code.lastIndexOf('\n', excerpt.at()) + 1;
        if (changed.find(excerpt.at())) {
            ledger.doubt(
                    source,
                    changed.start(),
                    InputException.brief(variable)
                            + " is changed here after it is written out, and the program is never run. " + ADVICE
                            + ". Else write the position out as it should be");
        } else if (SETTING.matcher(code).region(line, excerpt.at()).find()) {
            ledger.doubt(refusal(source, line));
        } else if (!excerpt.isBoard() && nested.find(excerpt.at())) {
            ledger.doubt(refusal(source, nested.start()));
        } else if (touched.find(excerpt.at())) {
            ledger.leaveOut(touched.group(), excerpt.isBoard() ? Ledger.Bearing.NONE : Ledger.Bearing.NUMBERS);
        }
    }
}
