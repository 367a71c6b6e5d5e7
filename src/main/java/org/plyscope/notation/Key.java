package org.plyscope.notation;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.plyscope.search.Algorithm;

/** The options that the command line and a position file share. */
public enum Key {
    GAME,
    SIZE,
    BRANCHING,
    TURN,
    MAX,
    QUICK_WINS,
    ALGORITHM,
    CUT,
    FAIL,
    UPDATE,
    DEPTH,
    ORDER,
    WITH,
    STEP;

    /** Returns the name in a file, and after {@code --} on the command line. */
    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    static Optional<Key> named(String id) {
        for (Key key : values()) {
            if (key.id().equals(id)) {
                return Optional.of(key);
            }
        }
        return Optional.empty();
    }

    /** Returns a value in its one spelling, or throws an InputException that says what the option takes. */
    String check(String typed) {
        String value = typed.replace('\u00a0', ' ').strip().toLowerCase(Locale.ROOT);
        return switch (this) {
            case GAME -> oneOf(value, "tictactoe", "tictactoe-lines", "tree", "connect4", "nim");
            case SIZE ->
                matching(
                        value.replace('×', 'x').replace(" ", ""),
                        "[1-9]x[1-9]",
                        "columns x rows, such as 7x6, up to 8x7");
            case BRANCHING -> branching(value);
            case TURN -> oneOf(value, "x", "o", "max", "min");
            case MAX -> oneOf(value, "x", "o");
            case QUICK_WINS ->
                switch (value) {
                    case "yes", "on" -> "true";
                    case "no", "off" -> "false";
                    default -> oneOf(value, "true", "false");
                };
            case ALGORITHM -> algorithm(value);
            case CUT -> oneOf(value, "ge", "gt");
            case FAIL -> oneOf(value, "soft", "hard");
            case UPDATE -> oneOf(value, "after", "before");
            case DEPTH -> matching(value, "none|0*[1-9]\\d{0,8}", "a number of plies from 1 up, or none");
            case ORDER -> order(value);
            case WITH -> {
                Options.secondSide(value);
                yield value;
            }
            case STEP -> matching(value, "\\d{1,9}", "a whole number from 0 up");
        };
    }

    private String algorithm(String value) {
        List<String> ids = new ArrayList<>();
        for (Algorithm algorithm : Algorithm.values()) {
            ids.add(algorithm.id());
        }
        return oneOf(value, ids.toArray(new String[0]));
    }

    private String branching(String value) {
        List<String> levels = List.of(value.split("\\s*,\\s*|\\s+", -1));
        if (!levels.stream().allMatch(level -> level.matches("[1-9]\\d{0,8}"))) {
            throw refusal(value, "the children per node, such as 3, or a number for each level, such as 3,2");
        }
        return String.join(",", levels);
    }

    private String order(String value) {
        String order = matching(
                value.replace(" ", ""),
                "given|best|worst|random(:-?\\d{1,19})?",
                "given, best, worst, random or random:SEED");
        if (order.startsWith("random:")
                && new BigInteger(order.substring("random:".length())).bitLength() >= Long.SIZE) {
            throw refusal(value, "a seed that fits in 64 bits");
        }
        return order;
    }

    private String oneOf(String value, String... choices) {
        List<String> all = List.of(choices);
        if (!all.contains(value)) {
            throw refusal(value, String.join(", ", all.subList(0, all.size() - 1)) + " or " + all.get(all.size() - 1));
        }
        return value;
    }

    private String matching(String value, String pattern, String wanted) {
        if (!value.matches(pattern)) {
            throw refusal(value, wanted);
        }
        return value;
    }

    private InputException refusal(String value, String wanted) {
        return new InputException(
                id() + (value.isEmpty() ? " needs a value" : " cannot be " + InputException.brief(value))
                        + "; it takes " + wanted);
    }
}
