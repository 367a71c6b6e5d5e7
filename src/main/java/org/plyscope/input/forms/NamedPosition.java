package org.plyscope.input.forms;

import java.util.List;
import java.util.regex.Pattern;
import org.plyscope.input.Ledger;
import org.plyscope.input.Options;
import org.plyscope.input.ParsedPosition;
import org.plyscope.input.Source;
import org.plyscope.input.tree.NodeFields;
import org.plyscope.input.tree.Term.Pair;

/** A position under one key of a dictionary, or in one of several variables, beside a title and the like. */
final class NamedPosition implements Notation {
    private static final Pattern USUAL_KEY = Pattern.compile("(?i)(game[-_ ]?)?tree|root([-_]?node)?|board|position");

    @Override
    public boolean recognises(Source source, Options options) {
        List<Pair> entries = Data.entries(Data.parse(source));
        List<Pair> inBrackets = inBrackets(entries);
        boolean isNode = entries.stream().anyMatch(entry -> NodeFields.isSurelyChildren(entry.key()));
        boolean hasText = entries.stream()
                .anyMatch(entry -> NodeFields.word(entry.value()).isPresent()
                        && entry.key().text().length() > 3);
        return !isNode
                && (inBrackets.stream().anyMatch(NamedPosition::isUsual)
                        || (hasText
                                && inBrackets.size() == 1
                                && entries.stream()
                                        .noneMatch(entry -> NodeFields.isSurelyAValue(entry.key())
                                                || entry.key().isOneOf("name"))));
    }

    @Override
    public ParsedPosition read(Source source, Reader reader) {
        List<Pair> entries = Data.entries(Data.parse(source));
        List<Pair> inBrackets = inBrackets(entries);
        Pair entry =
                inBrackets.stream().filter(NamedPosition::isUsual).findFirst().orElse(inBrackets.get(0));
        Ledger ledger = new Ledger();
        Data.passOver(entries.stream().filter(other -> other.at() != entry.at()).toList(), ledger);
        int from = entry.value().at();
        return ledger.settle(Excerpt.read(source, from, CodeScanner.afterBrackets(source.text(), from), reader)
                .found("It stands under " + entry.key() + "."));
    }

    private static boolean isUsual(Pair entry) {
        return USUAL_KEY.matcher(entry.key().text()).matches();
    }

    private static List<Pair> inBrackets(List<Pair> entries) {
        return entries.stream()
                .filter(entry -> NodeFields.word(entry.value()).isEmpty())
                .toList();
    }
}
