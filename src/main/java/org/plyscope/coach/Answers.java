package org.plyscope.coach;

import java.util.Objects;
import java.util.OptionalDouble;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.plyscope.notation.TraceFormat;
import org.plyscope.search.Bound;
import org.plyscope.tree.Claim;

/** Reads what a student types. Each method throws an IllegalArgumentException that says what it takes. */
public final class Answers {
    private static final Pattern ANSWER = Pattern.compile("(?:[vαβ]=?)?(≤|⩽|<=|=<|≥|⩾|>=|=>|=)?(.*)");

    private Answers() {}

    /** Reads a node's value: a number, or a bound such as {@code ≤ 2} or {@code >=5}. A bare number claims nothing. */
    public static Claim value(String text) {
        Matcher answer = ANSWER.matcher(text.replaceAll("[\\h\\v]", "").replaceAll("[‐‑–—]", "-"));
        OptionalDouble number = answer.matches() ? number(answer.group(2)) : OptionalDouble.empty();
        if (number.isEmpty()) {
            throw new IllegalArgumentException("\"" + text.strip() + "\" is not a number such as 3, −0.5, inf or −∞");
        }
        Bound bound = switch (Objects.toString(answer.group(1), "=")) {
            case "≤", "⩽", "<=", "=<" -> Bound.UPPER;
            case "≥", "⩾", ">=", "=>" -> Bound.LOWER;
            default -> Bound.NONE;
        };
        return new Claim(number.getAsDouble(), bound);
    }

    /** A fraction such as 1/3 is read too, since a tree may hold one. */
    private static OptionalDouble number(String text) {
        String[] parts = text.split("/", 2);
        OptionalDouble above = TraceFormat.readNumber(parts[0]);
        if (parts.length == 1 || above.isEmpty()) {
            return above;
        }
        double below = TraceFormat.readNumber(parts[1]).orElse(0);
        return below > 0 && Double.isFinite(below)
                ? OptionalDouble.of(above.getAsDouble() / below)
                : OptionalDouble.empty();
    }

    /** Reads an α or a β. */
    static double windowEnd(String text) {
        Claim claim = value(text);
        if (claim.bound() != Bound.NONE) {
            throw new IllegalArgumentException("α and β are plain numbers, without ≤ or ≥");
        }
        return claim.number();
    }
}
