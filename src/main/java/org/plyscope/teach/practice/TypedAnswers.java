package org.plyscope.teach.practice;

import java.util.Objects;
import java.util.OptionalDouble;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.plyscope.search.Bound;
import org.plyscope.text.InputException;
import org.plyscope.text.Numbers;
import org.plyscope.tree.Claim;

/** Reads what a student types. Each method throws an InputException that says what it takes. */
public final class TypedAnswers {
    private static final Pattern SPACE = Pattern.compile("[\\h\\v]");
    private static final Pattern ANSWER = Pattern.compile("(?:[vαβ]=?)?(≤|⩽|<=|=<|≥|⩾|>=|=>|=)?(.*)");

    private TypedAnswers() {}

    /** Reads a node's value: a number, or a bound such as {@code ≤ 2} or {@code >=5}. A bare number claims nothing. */
    public static Claim value(String text) {
        Matcher answer = ANSWER.matcher(SPACE.matcher(text).replaceAll(""));
        OptionalDouble number = answer.matches() ? Numbers.typed(answer.group(2)) : OptionalDouble.empty();
        if (number.isEmpty()) {
            throw new InputException("\"" + text.strip() + "\" is not a number such as 3, −0.5, inf or −∞");
        }
        Bound bound = switch (Objects.toString(answer.group(1), "=")) {
            case "≤", "⩽", "<=", "=<" -> Bound.UPPER;
            case "≥", "⩾", ">=", "=>" -> Bound.LOWER;
            default -> Bound.NONE;
        };
        return new Claim(number.getAsDouble(), bound);
    }

    /** Reads an α or a β. */
    static double windowEnd(String text) {
        Claim claim = value(text);
        if (claim.bound() != Bound.NONE) {
            throw new InputException("α and β are plain numbers, without ≤ or ≥");
        }
        return claim.number();
    }
}
