package org.plyscope.input.tree;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.plyscope.input.Source;
import org.plyscope.input.tree.Tokens.Kind;
import org.plyscope.input.tree.Tokens.Token;

/** Passes what stands between the items of one list, and refuses a mixture that could mean two things. */
final class Separators {
    private final Source source;
    private final Tokens tokens;
    private boolean hasCommas;
    private boolean lineEnded;
    // What has stood between two numbers.
    private boolean comma;
    private boolean tightComma;
    private boolean semicolon;
    private boolean space;

    Separators(Source source, Tokens tokens) {
        this.source = source;
        this.tokens = tokens;
    }

    /** Passes on to the next item or the end of the list, and returns its token without taking it. */
    Token pass(List<Term> itemsSoFar) {
        Token separator = tokens.peek().kind() == Kind.SEPARATOR ? tokens.take() : null;
        Token next = tokens.peek();
        if (separator != null && (itemsSoFar.isEmpty() || next.kind() == Kind.SEPARATOR)) {
            throw source.error(
                    itemsSoFar.isEmpty() ? separator.at() : next.at(), "a value is missing before this separator");
        }
        hasCommas |= separator != null;
        lineEnded = next.startsLine() || (separator != null && separator.symbol() == ';');
        if (!itemsSoFar.isEmpty() && Term.isNumber(itemsSoFar.get(itemsSoFar.size() - 1)) && next.kind() == Kind.WORD) {
            check(separator, next);
        }
        return next;
    }

    boolean hasCommas() {
        return hasCommas;
    }

    /** Returns whether a line or a statement ended just before the next item. */
    boolean lineEnded() {
        return lineEnded;
    }

    private void check(@Nullable Token separator, Token next) {
        boolean isComma = separator != null && separator.symbol() == ',';
        boolean isTight = isComma && next.isGlued();
        comma |= isComma;
        tightComma |= isTight;
        semicolon |= separator != null && !isComma;
        space |= separator == null && !next.startsLine();
        int at = separator != null ? separator.at() : next.at();
        if (semicolon && (comma || space)) {
            throw source.error(
                    at,
                    (comma ? "commas" : "spaces")
                            + " and semicolons are mixed. For decimals write [3.5, 2.4]; for rows write [[3, 5], [2, 4]]");
        }
        if (tightComma && space) {
            throw source.error(
                    at,
                    "commas and spaces are mixed. For decimals write [3.5, 2.4]; for whole numbers write [3, 5, 2, 4]");
        }
        if (isTight
                && next.text().length() > 1
                && next.text().charAt(0) == '0'
                && Character.isDigit(next.text().charAt(1))) {
            throw source.error(
                    at,
                    "this comma seems to be part of a number. For a thousand write 1000, for a decimal 1.05, and for two numbers 1, 5");
        }
    }
}
