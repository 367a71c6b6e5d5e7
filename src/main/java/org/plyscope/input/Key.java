package org.plyscope.input;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.plyscope.game.Interval;
import org.plyscope.game.Mark;
import org.plyscope.game.Scores;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Conventions.Cut;
import org.plyscope.search.Conventions.Fail;
import org.plyscope.search.Conventions.Update;
import org.plyscope.search.MonteCarloPlan;
import org.plyscope.search.Order;
import org.plyscope.search.SearchPlan;
import org.plyscope.text.InputException;
import org.plyscope.text.Numbers;
import org.plyscope.text.Words;

/**
 * An option that the command line and a position file share.
 *
 * @param id the name in a file, and after {@code --} on the command line
 * @param wanted what it takes, for an error
 * @param reader gives the value of a text, if it has one. The text is in lower case, unless it holds the user's names
 */
public record Key<T>(String id, String wanted, Function<String, Optional<T>> reader, Function<T, String> writer) {
    /** Who moves at the root: a side of a board, or a role. */
    public enum Turn {
        X,
        O,
        MAX,
        MIN
    }

    /** A board's size. */
    public record Size(int columns, int rows) {
        @Override
        public String toString() {
            return columns + "x" + rows;
        }
    }

    /** Which names there are is up to the catalogue of games. */
    public static final Key<String> GAME = new Key<>("game", "", Optional::of, id -> id);

    public static final Key<Size> SIZE =
            new Key<>("size", "columns x rows, such as 7x6, up to 8x7", Key::size, Size::toString);
    public static final Key<List<Integer>> BRANCHING = new Key<>(
            "branching",
            "the children per node, such as 3, or a number for each level, such as 3,2",
            Key::branching,
            levels -> levels.stream().map(String::valueOf).collect(Collectors.joining(",")));
    public static final Key<Turn> TURN = oneOf("turn", Turn.values());
    public static final Key<Mark> MAX = oneOf("max", Mark.values());

    /** What {@code --max} sets in place of {@link #MAX} for a game's rules, whose players may have any names. */
    public static final Key<String> MAX_PLAYER = new Key<>("max-player", "", Optional::of, name -> name);

    public static final Key<Boolean> QUICK_WINS = new Key<>("quick-wins", "true or false", Key::truth, String::valueOf);
    public static final Key<Algorithm> ALGORITHM = new Key<>(
            "algorithm",
            Words.either(Stream.concat(Stream.of(Algorithm.values()).map(Algorithm::id), Stream.of(MonteCarloPlan.ID))
                    .toList()),
            Algorithm::named,
            Algorithm::id);

    /** What {@code algorithm: mcts} sets in place of {@link #ALGORITHM}, since that search is no {@link Algorithm}. */
    public static final Key<Boolean> MONTE_CARLO = new Key<>(MonteCarloPlan.ID, "", Key::truth, String::valueOf);

    public static final Key<Integer> ITERATIONS = new Key<>(
            "iterations",
            "a whole number from 1 to 999,999,999",
            text -> whole(text.replaceAll("(?<=\\d)[,_ ](?=\\d{3})", ""), "0*[1-9]\\d{0,8}"),
            String::valueOf);
    public static final Key<Double> EXPLORE = new Key<>(
            "explore",
            "a number from 0 up, such as 1.4",
            text -> Numbers.typed(text).stream()
                    .filter(constant -> constant >= 0 && Double.isFinite(constant))
                    .boxed()
                    .findFirst(),
            Scores::plain);
    public static final Key<Long> SEED = new Key<>(
            "seed",
            "a whole number of up to 18 digits",
            text -> Optional.of(text)
                    .filter(seed -> seed.matches("-?\\d{1,18}"))
                    .map(Long::valueOf),
            String::valueOf);
    public static final Key<List<Double>> PLAYOUTS = new Key<>(
            "playouts",
            "results from 0 to 1 with commas between them, such as 1,0,0.5",
            Key::results,
            results -> results.stream().map(Scores::plain).collect(Collectors.joining(",")));
    public static final Key<Boolean> COUNTS = new Key<>("counts", "true or false", Key::truth, String::valueOf);

    public static final Key<Cut> CUT = oneOf("cut", Cut.values());
    public static final Key<Fail> FAIL = oneOf("fail", Fail.values());
    public static final Key<Update> UPDATE = oneOf("update", Update.values());
    public static final Key<Integer> DEPTH = new Key<>(
            "depth",
            "a number of plies from 1 up, or none",
            text -> text.equals("none") ? Optional.of(SearchPlan.NO_DEPTH) : whole(text, "0*[1-9]\\d{0,8}"),
            depth -> depth == SearchPlan.NO_DEPTH ? "none" : depth.toString());
    public static final Key<Order> ORDER =
            new Key<>("order", "given, reverse, best, worst, random or random:SEED", Key::order, Order::toString);
    public static final Key<Interval> RANGE =
            interval("range", "the lowest score and a higher highest one, such as 0,10");
    public static final Key<Interval> WINDOW = interval("window", "α and a higher β, such as 3,8 or -inf,5");
    public static final Key<List<NodeKind>> LAYERS = new Key<>(
            "layers",
            "max, min or chance for each level, such as max,chance,min,chance",
            Key::layers,
            kinds -> kinds.stream().map(NodeKind::word).collect(Collectors.joining(",")));
    public static final Key<Map<String, Double>> LET = new Key<>(
            "let",
            "an unknown leaf and its value, such as x=4",
            Key::values,
            values -> values.entrySet().stream()
                    .map(value -> value.getKey() + "=" + Scores.plain(value.getValue()))
                    .collect(Collectors.joining(", ")));

    /** Set by a command that runs every search that fits, so that the input's own choice of one is not checked. */
    public static final Key<Boolean> EVERY_SEARCH = new Key<>("every-search", "", Key::truth, String::valueOf);

    /** The questions that were answered by taking the text as it was read. */
    public static final Key<Set<String>> ACCEPTED =
            new Key<>("accepted", "", text -> Optional.empty(), String::valueOf);

    /** Set by a file of format 1, 2 or 3. It holds the text as it was typed, which must be read as it was then. */
    public static final Key<Boolean> AS_RELEASED = new Key<>("as-released", "", Key::truth, String::valueOf);

    public static final Key<Options> WITH =
            new Key<>("with", "", text -> Optional.of(Options.secondSide(text)), Options::asSecondSide);
    public static final Key<Integer> STEP =
            new Key<>("step", "a whole number from 0 up", text -> whole(text, "\\d{1,9}"), String::valueOf);

    /** In the order of a file's lines. */
    public static final List<Key<?>> ALL = List.of(
            GAME,
            SIZE,
            BRANCHING,
            LAYERS,
            LET,
            TURN,
            MAX,
            QUICK_WINS,
            ALGORITHM,
            CUT,
            FAIL,
            UPDATE,
            DEPTH,
            ORDER,
            RANGE,
            WINDOW,
            ITERATIONS,
            EXPLORE,
            SEED,
            PLAYOUTS,
            COUNTS,
            WITH,
            STEP);

    /** The options of Monte Carlo tree search. A file of format 1 or 2 has none of them. */
    public static final List<Key<?>> OF_MONTE_CARLO = List.of(ITERATIONS, EXPLORE, SEED, PLAYOUTS, COUNTS);

    /** Whether the first release did not know a key, so that its files may have a node of that name. */
    public static boolean cameLater(String word) {
        return Stream.concat(Stream.of(LAYERS, LET, RANGE, WINDOW), OF_MONTE_CARLO.stream())
                .anyMatch(key -> key.id.equals(word));
    }

    public static Optional<Key<?>> named(String id) {
        return ALL.stream().filter(key -> key.id.equals(id)).findFirst();
    }

    /** Every word that may stand before a colon above a position. */
    public static List<String> wordsOfAHeader() {
        return Stream.concat(Stream.of("format", "title", "note"), ALL.stream().map(Key::id))
                .toList();
    }

    /** An option that takes one of some choices, each by its name. */
    public static <T> Key<T> oneOf(String id, T[] choices, Function<T, String> name) {
        return new Key<>(
                id,
                Words.either(Stream.of(choices).map(name).toList()),
                text -> Stream.of(choices)
                        .filter(choice -> name.apply(choice).equals(text))
                        .findFirst(),
                name);
    }

    public static <T extends Enum<T>> Key<T> oneOf(String id, T[] choices) {
        return oneOf(id, choices, Words::id);
    }

    /** Returns a typed value, or throws an InputException that says what the option takes. */
    public T read(String typed) {
        String text = typed.replace('\u00a0', ' ').strip();
        String plain = equals(LET) ? text : text.toLowerCase(Locale.ROOT);
        return reader.apply(plain).orElseThrow(() -> refusal(id, plain, wanted));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Key<?> key && id.equals(key.id);
    }

    @Override
    public int hashCode() {
        return id.hashCode();
    }

    private static Key<Interval> interval(String id, String wanted) {
        return new Key<>(
                id,
                wanted + "; or none",
                Key::interval,
                ends -> ends.equals(Interval.ALL)
                        ? "none"
                        : Scores.plain(ends.low()) + "," + Scores.plain(ends.high()));
    }

    private static Optional<Interval> interval(String text) {
        if (text.equals("none")) {
            return Optional.of(Interval.ALL);
        }
        double[] ends = Stream.of(text.replaceAll("^[\\[(]\\s*|\\s*[\\])]$", "").split("\\s*(,|\\.\\.)\\s*|\\s+", -1))
                .mapToDouble(end -> Numbers.parse(end).orElse(Double.NaN))
                .toArray();
        return ends.length == 2 && ends[0] < ends[1] ? Optional.of(new Interval(ends[0], ends[1])) : Optional.empty();
    }

    private static Optional<List<NodeKind>> layers(String text) {
        List<Optional<NodeKind>> kinds =
                Stream.of(text.split("\\s*,\\s*|\\s+", -1)).map(NodeKind::named).toList();
        return kinds.contains(Optional.<NodeKind>empty())
                ? Optional.empty()
                : Optional.of(kinds.stream().map(Optional::orElseThrow).toList());
    }

    private static Optional<Map<String, Double>> values(String text) {
        Map<String, Double> values = new TreeMap<>();
        for (String part : text.split(",", -1)) {
            String[] sides = part.strip().replaceFirst("^\\?(?=[^=\\s])", "").split("\\s*=\\s*", -1);
            OptionalDouble value = sides.length == 2 ? Numbers.parse(sides[1]) : OptionalDouble.empty();
            if (value.isEmpty() || sides[0].isEmpty()) {
                return Optional.empty();
            }
            values.put(sides[0], value.getAsDouble());
        }
        return Optional.of(values);
    }

    private static Optional<Integer> whole(String text, String pattern) {
        return text.matches(pattern) ? Optional.of(Integer.valueOf(text)) : Optional.empty();
    }

    private static Optional<List<Double>> results(String text) {
        List<Double> results = Stream.of(text.split("\\s*[,;]\\s*|\\s+", -1))
                .map(word -> Numbers.parse(word).orElse(Double.NaN))
                .toList();
        return Optional.of(results).filter(all -> all.stream().allMatch(result -> result >= 0 && result <= 1));
    }

    private static Optional<Size> size(String text) {
        return Optional.of(text.replace('×', 'x').replace(" ", ""))
                .filter(size -> size.matches("[1-9]x[1-9]"))
                .map(size -> new Size(size.charAt(0) - '0', size.charAt(2) - '0'));
    }

    private static Optional<List<Integer>> branching(String text) {
        List<String> levels = List.of(text.split("\\s*,\\s*|\\s+", -1));
        return levels.stream().allMatch(level -> level.matches("[1-9]\\d{0,8}"))
                ? Optional.of(levels.stream().map(Integer::valueOf).toList())
                : Optional.empty();
    }

    private static Optional<Boolean> truth(String text) {
        return text.matches("true|yes|on|false|no|off") ? Optional.of(text.matches("true|yes|on")) : Optional.empty();
    }

    private static Optional<Order> order(String text) {
        String order = text.replace(" ", "");
        if (!order.matches("random(:-?\\d{1,19})?")) {
            return Stream.of(Order.GIVEN, Order.REVERSE, Order.BEST, Order.WORST)
                    .filter(plain -> plain.toString().equals(order))
                    .findFirst();
        }
        try {
            return Optional.of(
                    Order.random(order.equals("random") ? 0 : Long.parseLong(order.substring("random:".length()))));
        } catch (NumberFormatException e) {
            throw refusal("order", text, "a seed that fits in 64 bits");
        }
    }

    private static InputException refusal(String id, String text, String wanted) {
        return new InputException(id + (text.isEmpty() ? " needs a value" : " cannot be " + InputException.brief(text))
                + "; it takes " + wanted);
    }
}
