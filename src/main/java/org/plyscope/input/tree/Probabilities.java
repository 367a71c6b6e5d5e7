package org.plyscope.input.tree;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.stream.Stream;
import org.plyscope.game.Fraction;
import org.plyscope.input.Ledger;
import org.plyscope.input.Question;
import org.plyscope.input.Source;
import org.plyscope.input.tree.Term.Name;
import org.plyscope.text.InputException;
import org.plyscope.text.Numbers;
import org.plyscope.text.Words;

/** The probabilities of a chance node's children, as people write them. */
public final class Probabilities {
    /** Thirds, sixths, sevenths and the like are rounded; nobody rounds finer parts. */
    private static final int FINEST_PARTS = 12;

    private Probabilities() {}

    /** Reads {@code 0.25}, {@code 1/4} or {@code 25%}. */
    static OptionalDouble read(Name word) {
        return word.isLiteral() ? OptionalDouble.empty() : read(word.text());
    }

    public static OptionalDouble read(String word) {
        if (!word.endsWith("%")) {
            return Numbers.parse(word);
        }
        return Numbers.parse(word.substring(0, word.length() - 1)).stream()
                .map(percent -> Fraction.of(percent).over(Fraction.of(100)).toDouble())
                .findFirst();
    }

    /** Reads the probabilities of so many children from a field: {@code 1/2, 0.25, 25%}. Nothing means equal ones. */
    public static List<Double> typed(String field, int children) {
        if (field.isBlank()) {
            return Collections.nCopies(children, 1.0 / children);
        }
        List<Double> typed = Stream.of(field.strip().split("\\s*[,;]\\s*|\\s+"))
                .map(word -> read(new Name(word, false, false, 0))
                        .orElseThrow(() -> new InputException(
                                "\"" + InputException.brief(word) + "\" is no probability, such as 0.25, 1/4 or 25%")))
                .toList();
        InputException.refuseIf(
                typed.size() != children,
                "the node has " + Words.count(children, "child", "children")
                        + ", so it needs as many probabilities, not " + typed.size());
        return checked(typed, InputException::new, new Ledger());
    }

    /** Returns probabilities that add up to 1, or throws an InputException. Rounded thirds are mended, if she agrees. */
    public static List<Double> checked(List<Double> typed, Source source, int at, Ledger ledger) {
        return checked(typed, cause -> source.error(at, cause), ledger);
    }

    private static List<Double> checked(List<Double> typed, Function<String, InputException> refusal, Ledger ledger) {
        Fraction sum = Fraction.ZERO;
        for (double probability : typed) {
            if (probability < 0 || probability > 1) {
                throw refusal.apply("a probability lies from 0 to 1, but here one is " + Words.plain(probability));
            }
            sum = sum.plus(Fraction.of(probability));
        }
        if (Math.abs(sum.toDouble() - 1) < 1e-14) {
            return typed;
        }
        String total = Words.plain(sum.toDouble());
        for (int parts = 3; parts <= FINEST_PARTS; parts++) {
            List<Double> meant = inParts(typed, parts);
            if (!meant.isEmpty()) {
                List<String> exact =
                        meant.stream().map(p -> Fraction.of(p).toString()).toList();
                ledger.doubt(new Question(
                                "The probabilities " + listed(typed) + " add up to " + total + ". Are they rounded?",
                                List.of())
                        .orAsRead("Yes, they are " + InputException.brief(Words.all(exact)), "write these fractions"));
                return meant;
            }
        }
        throw refusal.apply("the probabilities of this chance node add up to " + total + ", not 1");
    }

    /** Doubts the names of a node's children where they are letters for probabilities, such as p and 1-p. */
    public static void checkNames(List<String> names, boolean isChance, Source source, int at, Ledger ledger) {
        if (names.isEmpty() || (!isChance && names.stream().noneMatch(name -> name.startsWith("1")))) {
            return;
        }
        String sum = "\\(?1\\h*[-−]\\h*\\p{L}\\d?([-−]\\p{L}\\d?)*\\)?"
                + (isChance ? "|[\\d.]+\\*?[pq]|\\p{L}[*/]\\w+" : "");
        List<String> letters =
                names.stream().filter(name -> name.matches("[pq]_?\\d*|" + sum)).toList();
        if (names.stream().anyMatch(name -> name.matches(sum)) || (isChance && letters.size() == names.size())) {
            ledger.doubt(
                    source,
                    at,
                    InputException.brief(letters.get(0))
                            + " stands where a probability is due; write a number for each, such as 0.25, 1/4 or 25%");
        }
    }

    /** The probabilities as so many parts of a whole, if each is that when rounded to its own digits; else nothing. */
    private static List<Double> inParts(List<Double> typed, int parts) {
        List<Double> meant = new ArrayList<>();
        long used = 0;
        for (double probability : typed) {
            long share = Math.round(probability * parts);
            int digits = BigDecimal.valueOf(probability).stripTrailingZeros().scale();
            double lastDigit = digits < 2 ? 0 : Math.pow(10, -digits);
            if (Math.abs(probability - (double) share / parts) > 0.9 * lastDigit) {
                return List.of();
            }
            meant.add((double) share / parts);
            used += share;
        }
        return used == parts ? meant : List.of();
    }

    private static String listed(List<Double> probabilities) {
        return Words.all(probabilities.stream().map(Words::plain).toList());
    }
}
