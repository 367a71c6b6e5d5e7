package org.plyscope.notation;

import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Conventions;
import org.plyscope.search.Order;
import org.plyscope.search.SearchPlan;

/** The options that were given, on the command line or in a file. Each value is checked as it is added. */
public final class Options {
    /** No options at all. */
    public static final Options NONE = new Options(new EnumMap<>(Key.class));

    private static final List<Key> CONVENTIONS = List.of(Key.CUT, Key.FAIL, Key.UPDATE);
    private static final List<Key> OF_A_SIDE = List.of(Key.CUT, Key.FAIL, Key.UPDATE, Key.DEPTH, Key.ORDER);

    private final Map<Key, String> values;

    private Options(Map<Key, String> values) {
        this.values = values;
    }

    /**
     * Returns these options and one more; a null value adds nothing.
     *
     * @throws InputException if the option does not take this value
     */
    public Options with(Key key, @Nullable String value) {
        return value == null ? this : and(new Options(Map.of(key, key.check(value))));
    }

    /** Returns these options and the others, which win. */
    public Options and(Options others) {
        Map<Key, String> both = new EnumMap<>(Key.class);
        both.putAll(values);
        both.putAll(others.values);
        return new Options(both);
    }

    Options without(Key key) {
        Map<Key, String> rest = new EnumMap<>(Key.class);
        rest.putAll(values);
        rest.remove(key);
        return new Options(rest);
    }

    /** Returns whether an option was given. */
    public boolean has(Key key) {
        return values.containsKey(key);
    }

    /** Returns an option's value in lower case, if it was given. */
    public Optional<String> get(Key key) {
        return Optional.ofNullable(values.get(key));
    }

    /** Returns a search with this depth and order, and with these conventions if it can follow them. */
    public SearchPlan planFor(Algorithm algorithm) {
        String depth = get(Key.DEPTH).orElse("none");
        Conventions own = algorithm.defaultConventions();
        Conventions asked = new Conventions(
                choice(Key.CUT, Conventions.Cut.class, own.cut()),
                choice(Key.FAIL, Conventions.Fail.class, own.fail()),
                choice(Key.UPDATE, Conventions.Update.class, own.update()));
        return new SearchPlan(
                algorithm,
                algorithm.hasChoiceOfConventions() ? asked : own,
                depth.equals("none") ? SearchPlan.NO_DEPTH : Integer.parseInt(depth),
                order());
    }

    /** Returns the main search. */
    SearchPlan plan() {
        return planFor(Algorithm.named(get(Key.ALGORITHM).orElse("alphabeta")).orElseThrow());
    }

    /** Returns the search to compare with. It takes over what it does not set itself. */
    @Nullable
    SearchPlan secondPlan() {
        return has(Key.WITH) ? and(secondSide(get(Key.WITH).orElseThrow())).plan() : null;
    }

    /** Throws an InputException for a convention among these options that neither search can follow. */
    void checkFollowed(SearchPlan main, @Nullable SearchPlan second) {
        for (Key key : CONVENTIONS) {
            if (has(key) && !canFollow(main, key) && (second == null || !canFollow(second, key))) {
                String who = second == null
                        ? main.algorithm().id() + " cannot"
                        : "neither " + main.algorithm().id() + " nor "
                                + second.algorithm().id() + " can";
                throw new InputException(who + " follow the convention " + key.id() + " " + values.get(key)
                        + "; alphabeta, negamax-ab and negamax-shallow can");
            }
        }
    }

    /** Reads {@code alphabeta,cut=gt,order=worst}. */
    static Options secondSide(String text) {
        List<String> parts = List.of(text.split(",", -1));
        Options side = NONE.with(Key.ALGORITHM, parts.get(0));
        for (String part : parts.subList(1, parts.size())) {
            int equals = part.indexOf('=');
            Key key = Key.named(part.substring(0, Math.max(0, equals)).strip())
                    .filter(OF_A_SIDE::contains)
                    .orElseThrow(
                            () -> new InputException(
                                    "with cannot take \"" + InputException.brief(part)
                                            + "\"; after the search it takes cut, fail, update, depth and order, as in alphabeta,cut=gt"));
            side = side.with(key, part.substring(equals + 1));
        }
        side.checkFollowed(side.plan(), null);
        return side;
    }

    /** Returns what these options lack to give a plan: its algorithm, and whatever else would come out differently. */
    Options missingFor(SearchPlan plan) {
        SearchPlan implied = planFor(plan.algorithm());
        Options missing = NONE.with(Key.ALGORITHM, plan.algorithm().id());
        for (Key key : OF_A_SIDE) {
            if (!valueIn(plan, key).equals(valueIn(implied, key))) {
                missing = missing.with(key, valueIn(plan, key));
            }
        }
        return missing;
    }

    /** Returns the options as {@link #secondSide} reads them. */
    String asSecondSide() {
        StringBuilder text = new StringBuilder(get(Key.ALGORITHM).orElseThrow());
        OF_A_SIDE.forEach(key -> get(key).ifPresent(
                        value -> text.append(',').append(key.id()).append('=').append(value)));
        return text.toString();
    }

    private boolean canFollow(SearchPlan plan, Key convention) {
        return plan.algorithm().hasChoiceOfConventions()
                || (plan.algorithm().usesWindow() && valueIn(plan, convention).equals(values.get(convention)));
    }

    private static String valueIn(SearchPlan plan, Key key) {
        Object value = switch (key) {
            case CUT -> plan.conventions().cut();
            case FAIL -> plan.conventions().fail();
            case UPDATE -> plan.conventions().update();
            case DEPTH -> plan.hasDepth() ? plan.depth() : "none";
            case ORDER -> plan.order();
            default -> throw new IllegalArgumentException(key + " is no option of a search");
        };
        return value.toString().toLowerCase(Locale.ROOT);
    }

    private Order order() {
        String order = get(Key.ORDER).orElse("given");
        return switch (order) {
            case "given" -> Order.GIVEN;
            case "best" -> Order.BEST;
            case "worst" -> Order.WORST;
            case "random" -> Order.random(0);
            default -> Order.random(Long.parseLong(order.substring("random:".length())));
        };
    }

    private <E extends Enum<E>> E choice(Key key, Class<E> type, E otherwise) {
        String value = values.get(key);
        return value == null ? otherwise : Enum.valueOf(type, value.toUpperCase(Locale.ROOT));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Options that && values.equals(that.values);
    }

    @Override
    public int hashCode() {
        return values.hashCode();
    }

    /** Returns the options as the lines of a position file. */
    @Override
    public String toString() {
        StringBuilder lines = new StringBuilder();
        values.forEach((key, value) ->
                lines.append(key.id()).append(": ").append(value).append('\n'));
        return lines.toString();
    }
}
