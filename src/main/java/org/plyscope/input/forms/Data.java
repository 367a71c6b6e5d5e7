package org.plyscope.input.forms;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.plyscope.input.Ledger;
import org.plyscope.input.NodeKind;
import org.plyscope.input.Source;
import org.plyscope.input.tree.NodeFields;
import org.plyscope.input.tree.Term;
import org.plyscope.input.tree.Term.Call;
import org.plyscope.input.tree.Term.Group;
import org.plyscope.input.tree.Term.Name;
import org.plyscope.input.tree.Term.Pair;
import org.plyscope.input.tree.Term.Plain;
import org.plyscope.input.tree.TermParser;
import org.plyscope.platform.Platform;
import org.plyscope.text.InputException;
import org.plyscope.text.Numbers;

/** Looks at JSON, dictionaries and calls as data, whichever way a language spells them. */
final class Data {
    private static final Pattern START = Pattern.compile("\\s*+(?:[\\w.]*+[\\[({]|\\w++\\h*+=)");
    private static final Pattern DECIDING =
            Pattern.compile("(?i).*(max|min|depth|turn|player|branching|first|alpha|beta|type).*");

    private Data() {}

    /** The terms of a text; none, if it is not in the grammar of brackets. */
    static List<Term> parse(Source source) {
        if (!source.afterDeclaration().startsWith(START)) {
            return List.of();
        }
        try {
            return Platform.CURRENT.withDeepStack(() -> TermParser.parse(source.afterDeclaration(), null));
        } catch (InputException notData) {
            return List.of();
        }
    }

    /** The one term of a text, without the variable that it is given to. */
    static Optional<Term> lone(List<Term> top) {
        return top.size() != 1
                ? Optional.empty()
                : Optional.of(top.get(0) instanceof Pair variable ? variable.value() : top.get(0));
    }

    /** The variables of a text, or the entries of the one dictionary that it is. */
    static List<Pair> entries(List<Term> top) {
        if (top.size() == 1) {
            return pairs(lone(top).orElseThrow());
        }
        return top.stream().allMatch(term -> term instanceof Pair pair && pair.sign() == '=')
                ? top.stream().map(Pair.class::cast).toList()
                : List.of();
    }

    /** The entries of a dictionary; none for any other term. */
    static List<Pair> pairs(Term term) {
        List<Pair> pairs = new ArrayList<>();
        for (Term item : Term.bracketOf(term) == '{' || term instanceof Call ? items(term) : List.<Term>of()) {
            if (!(item instanceof Pair pair)) {
                return List.of();
            }
            pairs.add(pair);
        }
        return pairs;
    }

    /** What stands in a term's brackets. */
    static List<Term> items(Term term) {
        if (term instanceof Plain plain) {
            return plain.items();
        }
        List<Term> items = term instanceof Call call
                ? call.arguments().items()
                : term instanceof Group group ? group.items() : List.of();
        for (Term item : items) {
            if (isWord(item, "new")) {
                return items.stream().filter(each -> !isWord(each, "new")).toList();
            }
        }
        return items;
    }

    static Optional<Term> field(Term object, String... keys) {
        for (Pair pair : pairs(object)) {
            if (pair.key().isOneOf(keys) && !NodeFields.isNothing(pair.value())) {
                return Optional.of(pair.value());
            }
        }
        return Optional.empty();
    }

    static boolean isWord(Term term, String... words) {
        return term instanceof Name name && !name.isQuoted() && name.isOneOf(words);
    }

    static boolean isDeciding(Pair entry) {
        return NodeFields.word(entry.value()).isPresent()
                && DECIDING.matcher(entry.key().text()).matches();
    }

    /** Accounts for the entries beside a position. Some may have been meant to change its search. */
    static void passOver(List<Pair> entries, Ledger ledger) {
        for (Pair entry : entries) {
            if (isDeciding(entry)) {
                String key = entry.key().text();
                String value = NodeFields.word(entry.value()).orElseThrow();
                ledger.leaveOut(key + " = " + value, bearingOf(key.toLowerCase(Locale.ROOT), value));
            } else {
                NodeFields.passOver(entry, ledger);
            }
        }
    }

    /** A flat list is asked for its branching anyway, and {@code MIN = -1000} is only an infinity. */
    private static Ledger.Bearing bearingOf(String key, String value) {
        if (key.contains("depth")) {
            return Ledger.Bearing.DEPTH;
        }
        boolean isBound = Math.abs(Numbers.parse(value).orElse(0)) > 1;
        return key.matches(".*(turn|player|first).*")
                        || (key.matches(".*(max|min).*") && !isBound)
                        || NodeKind.meant(value).isPresent()
                ? Ledger.Bearing.TURN
                : Ledger.Bearing.NONE;
    }
}
