package org.plyscope.text;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.text.NumberFormat;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import org.plyscope.game.BoardGame;
import org.plyscope.game.Fraction;
import org.plyscope.game.Interval;
import org.plyscope.game.Player;
import org.plyscope.game.Position;
import org.plyscope.game.Scores;
import org.plyscope.game.TreePosition;
import org.plyscope.search.Bound;
import org.plyscope.tree.Claim;
import org.plyscope.tree.Count;
import org.plyscope.tree.Window;

/** Numbers, bounds and outcomes as people read them. One place, so that no two displays disagree. */
public final class Words {
    private static final long MILLION = 1_000_000;
    private static final int LONG_DECIMAL = 14;
    private static final int TYPED_DIGITS = 12;
    private static final int SHOWN_DIGITS = 6;
    private static final int LARGEST_DENOMINATOR = 1_000;

    private static final NumberFormat GROUPED = NumberFormat.getIntegerInstance(Locale.ROOT);

    private final Position game;

    /** Speaks in the terms of this position's game. */
    public Words(Position game) {
        this.game = game;
    }

    /** A score with a real minus sign and ∞.  */
    public String number(double score) {
        if (Double.isInfinite(score)) {
            return score > 0 ? "+∞" : "−∞";
        }
        return (score > 0 && writesPlus() ? "+" : "") + digits(score).replace('-', '−');
    }

    /** Whether a positive score has its plus, as it does beside a picture. */
    public boolean writesPlus() {
        return game instanceof BoardGame
                || (game instanceof TreePosition tree && tree.node().hasPictures());
    }

    /** {@code 3}, {@code ≤ 2} or {@code ≥ 5}; and {@code v = 2} for a number that proves nothing yet. */
    public String claim(Claim claim) {
        return sign(telling(claim).bound()) + number(claim.number());
    }

    /** "−∞ or more" is true of every value, so such a bound counts as none. */
    public static Claim telling(Claim claim) {
        boolean saysNothing =
                Double.isInfinite(claim.number()) && claim.bound() == (claim.number() < 0 ? Bound.LOWER : Bound.UPPER);
        return saysNothing ? new Claim(claim.number(), Bound.NONE) : claim;
    }

    /** A small number as it is said: {@code three moves}. */
    public static String spelled(int count, String one, String many) {
        List<String> small = List.of("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine");
        return (count < small.size() ? small.get(count) : count(count)) + " " + (count == 1 ? one : many);
    }

    /** What stands in front of a number with this bound. */
    public static String sign(Bound bound) {
        return switch (bound) {
            case EXACT -> "";
            case LOWER -> "≥ ";
            case UPPER -> "≤ ";
            case NONE -> "v = ";
        };
    }

    /** The same in words, for a sentence. */
    public static String limit(Bound bound) {
        return bound == Bound.LOWER ? "at least " : bound == Bound.UPPER ? "at most " : "";
    }

    /** A window's α. In a null window one end is the very next number after the other, and is written 3⁺ or 3⁻. */
    public String alpha(Window window) {
        return window.isNull() && !startsAtAlpha(window) ? number(window.beta()) + "⁻" : number(window.alpha());
    }

    public String beta(Window window) {
        return window.isNull() && startsAtAlpha(window) ? number(window.alpha()) + "⁺" : number(window.beta());
    }

    public String window(Window window) {
        return "(" + alpha(window) + ", " + beta(window) + ")";
    }

    /** What the game calls a player: X or O on a board, else MAX or MIN. */
    public String player(Player player) {
        return game.playerName(player);
    }

    /**
     * What an exact value from MAX's side means, such as "a win for O"; or nothing where the number says it all. A value
     * that was found with a horizon may be an estimate, so then only a win or a loss is named.
     */
    public Optional<String> outcome(double value, boolean withHorizon) {
        if (!(game instanceof BoardGame board) || (withHorizon && (board.countsPoints() || Math.abs(value) < 1))) {
            return Optional.empty();
        }
        if (value == 0) {
            return Optional.of("a draw");
        }
        String margin = board.countsPoints() ? " by " + count((long) Math.abs(value), "line", "lines") : "";
        return Optional.of("a win for " + player(value > 0 ? Player.MAX : Player.MIN) + margin);
    }

    /**
     * What a claim from the mover's side says of her game: "wins", "loses", "draws", "at least draws" or "at best draws".
     * It says nothing where the scores are no results, nor if it leaves all three open.
     */
    public Optional<String> result(Claim forMover, boolean withHorizon) {
        double value = forMover.number();
        Bound bound = forMover.bound();
        if (!scoresResults() || bound == Bound.NONE || (withHorizon && Math.abs(value) < 1)) {
            return Optional.empty();
        }
        if (value == 0) {
            return Optional.of(
                    bound == Bound.EXACT ? "draws" : bound == Bound.LOWER ? "at least draws" : "at best draws");
        }
        return bound == (value > 0 ? Bound.UPPER : Bound.LOWER)
                ? Optional.empty()
                : Optional.of(value > 0 ? "wins" : "loses");
    }

    /** What a player can do who is sure of this much from her own side, where the scores are only +1, 0 and −1. */
    public Optional<String> assured(double forMover, boolean withHorizon) {
        boolean isPlain = scoresResults() && game instanceof BoardGame board && !board.quickWins();
        return isPlain && (forMover >= 1 || (forMover == 0 && !withHorizon))
                ? Optional.of(forMover > 0 ? "can win" : "can at least draw")
                : Optional.empty();
    }

    /** Whether a finished game's score says who has won, and does not count points. */
    public boolean scoresResults() {
        return game instanceof BoardGame board && !board.countsPoints();
    }

    /** How a finished game is scored, as a sentence. */
    public String scoring() {
        String side = "Scores are from " + player(Player.MAX) + "'s side";
        if (!(game instanceof BoardGame board)) {
            return side + ".";
        }
        if (board.countsPoints()) {
            return side + ": " + board.max() + "'s lines minus " + board.max().other() + "'s.";
        }
        return side
                + (board.quickWins()
                        ? ": a win is positive and a loss negative, the more so the sooner it comes."
                        : ": +1 for a win, −1 for a loss, 0 for a draw.");
    }

    /** {@code 1,053}. */
    public static String count(long count) {
        synchronized (GROUPED) {
            return GROUPED.format(count);
        }
    }

    /** {@code 1 leaf} or {@code 7 leaves}. */
    public static String count(long count, String one, String many) {
        return count(count) + " " + (count == 1 ? one : many);
    }

    public static String nodes(long count) {
        return count(count, "node", "nodes");
    }

    /** {@code 34}; or, rounded down, {@code over 30,000} and {@code over a million}. */
    public static String count(Count count) {
        return count.nodes() > MILLION
                ? "over a million"
                : count.isExact() ? count(count.nodes()) : "over " + roundedDown(count);
    }

    /** The same in fewer letters: {@code > 30,000}. */
    public static String briefCount(Count count) {
        return count.nodes() > MILLION
                ? "> 1 million"
                : count.isExact() ? count(count.nodes()) : "> " + roundedDown(count);
    }

    private static String roundedDown(Count count) {
        long unit = (long) Math.pow(10, Long.toString(count.nodes()).length() - 1);
        return count(count.nodes() / unit * unit);
    }

    /** {@code a, b or c}. */
    public static String either(List<String> choices) {
        return listed(choices, " or ");
    }

    /** {@code a, b and c}. */
    public static String all(List<String> items) {
        return listed(items, " and ");
    }

    private static String listed(List<String> items, String beforeLast) {
        int last = items.size() - 1;
        return last < 1
                ? String.join("", items)
                : String.join(", ", items.subList(0, last)) + beforeLast + items.get(last);
    }

    /** What options, files and JSON call a constant: {@code extra-work} for {@code EXTRA_WORK}. */
    public static String id(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public static String capital(String sentence) {
        return sentence.isEmpty() ? "" : sentence.substring(0, 1).toUpperCase(Locale.ROOT) + sentence.substring(1);
    }

    /** A number that is no score, such as a probability. */
    public static String plain(double number) {
        return Double.isInfinite(number)
                ? number > 0 ? "∞" : "−∞"
                : digits(number).replace('-', '−');
    }

    /** {@code −2 to 2}. */
    public static String range(Interval range) {
        return plain(range.low()) + " to " + plain(range.high());
    }

    /**
     * How likely a move is, if chance or a random player picks it. The moves of one node are written alike: as decimals
     * where they come in fifths, tenths or hundredths, and else as fractions.
     */
    public static String probability(Position node, int move) {
        int[] moves = node.moves();
        if (!node.isChanceNode()) {
            return moves.length == 1 ? "1" : "1/" + moves.length;
        }
        double[] all = Arrays.stream(moves)
                .mapToDouble(node::chanceProbability)
                .distinct()
                .toArray();
        boolean areDecimals = all.length > 1
                && Arrays.stream(all).allMatch(p -> Scores.plain(p).length() <= LONG_DECIMAL)
                && Arrays.stream(all).anyMatch(p -> p * 64 != Math.rint(p * 64));
        double probability = node.chanceProbability(move);
        String fraction = Fraction.of(probability).toString();
        return areDecimals || fraction.length() > SHOWN_DIGITS + 1 ? plain(probability) : fraction;
    }

    /** {@code (1, 2, 6)}. */
    public String tuple(List<Double> utilities) {
        return utilities.stream().map(this::number).collect(Collectors.joining(", ", "(", ")"));
    }

    /** A third is written 1/3, and not with sixteen threes. What is no handy fraction is cut short: 0.994791…. */
    private static String digits(double score) {
        String decimal = Scores.plain(score);
        if (decimal.length() <= LONG_DECIMAL || Math.abs(score) >= MILLION) {
            return decimal;
        }
        for (int denominator = 3; denominator <= LARGEST_DENOMINATOR; denominator++) {
            long numerator = Math.round(score * denominator);
            if ((double) numerator / denominator == score) {
                return numerator + "/" + denominator;
            }
        }
        BigDecimal whole = BigDecimal.valueOf(score).stripTrailingZeros();
        return whole.precision() <= TYPED_DIGITS
                ? decimal
                : whole.round(new MathContext(SHOWN_DIGITS, RoundingMode.DOWN)).toString() + "…";
    }

    /** The end with the shorter digits is the score; the other is its neighbour. */
    private static boolean startsAtAlpha(Window window) {
        return length(window.alpha()) <= length(window.beta());
    }

    private static int length(double score) {
        String digits = digits(Math.abs(score));
        return (digits.endsWith("…") ? Scores.plain(Math.abs(score)) : digits).length();
    }
}
