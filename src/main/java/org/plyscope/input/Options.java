package org.plyscope.input;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.plyscope.game.Interval;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Conventions;
import org.plyscope.search.MonteCarloPlan;
import org.plyscope.search.Order;
import org.plyscope.search.SearchPlan;
import org.plyscope.search.Trait;
import org.plyscope.text.InputException;
import org.plyscope.text.Words;

/** The options that were given, on the command line or in a file. Each is read once, as it is added. */
public final class Options {
    /** No options at all. */
    public static final Options NONE = new Options(Map.of());

    /** By their keys' names. */
    private final Map<String, Object> values;

    private Options(Map<String, Object> values) {
        this.values = values;
    }

    /** Returns these options and one more, as it was typed; null adds nothing. It throws as {@link Key#read} does. */
    public <T> Options with(Key<T> key, @Nullable String typed) {
        if (typed != null && key.equals(Key.ALGORITHM) && typed.strip().equalsIgnoreCase(MonteCarloPlan.ID)) {
            return set(Key.MONTE_CARLO, true);
        }
        return typed == null ? this : set(key, key.read(typed));
    }

    /** Returns these options and one more; null adds nothing. */
    public <T> Options set(Key<T> key, @Nullable T value) {
        return value == null ? this : and(new Options(Map.of(key.id(), value)));
    }

    /** Returns these options and the others, which win. The values of unknowns add up, and so do answers. */
    public Options and(Options others) {
        Map<String, Object> both = new HashMap<>(values);
        if (others.namesASearch()) {
            both.remove(Key.MONTE_CARLO.id());
            // A search of tuples also says how the tree is to be read, so it stays, and mcts can refuse them.
            if (!plan().algorithm().has(Trait.TUPLES)) {
                both.remove(Key.ALGORITHM.id());
            }
        }
        both.putAll(others.values);
        if (has(Key.LET) && others.has(Key.LET)) {
            Map<String, Double> unknowns = new TreeMap<>(get(Key.LET).orElseThrow());
            unknowns.putAll(others.get(Key.LET).orElseThrow());
            both.put(Key.LET.id(), unknowns);
        }
        if (has(Key.ACCEPTED) && others.has(Key.ACCEPTED)) {
            Set<String> accepted = new HashSet<>(get(Key.ACCEPTED).orElseThrow());
            accepted.addAll(others.get(Key.ACCEPTED).orElseThrow());
            both.put(Key.ACCEPTED.id(), accepted);
        }
        return new Options(both);
    }

    public Options without(Key<?> key) {
        Map<String, Object> rest = new HashMap<>(values);
        rest.remove(key.id());
        return new Options(rest);
    }

    public boolean has(Key<?> key) {
        return values.containsKey(key.id());
    }

    @SuppressWarnings("unchecked") // set takes only a value of the key's type
    public <T> Optional<T> get(Key<T> key) {
        return Optional.ofNullable((T) values.get(key.id()));
    }

    /** Returns a search with this depth, order and range, and with these conventions and this window if it can follow them. */
    public SearchPlan planFor(Algorithm algorithm) {
        Conventions own = algorithm.defaultConventions();
        Conventions asked = new Conventions(
                get(Key.CUT).orElse(own.cut()),
                get(Key.FAIL).orElse(own.fail()),
                get(Key.UPDATE).orElse(own.update()));
        return InputException.checked(() -> new SearchPlan(
                algorithm,
                algorithm.has(Trait.CHOICE_OF_CONVENTIONS) ? asked : own,
                get(Key.DEPTH).orElse(SearchPlan.NO_DEPTH),
                get(Key.ORDER).orElse(Order.GIVEN),
                get(Key.RANGE).orElse(Interval.ALL),
                get(Key.WINDOW).filter(window -> algorithm.has(Trait.WINDOW)).orElse(Interval.ALL)));
    }

    /** Returns the main search. */
    public SearchPlan plan() {
        return planFor(get(Key.ALGORITHM).orElse(Algorithm.ALPHABETA));
    }

    public boolean namesASearch() {
        return has(Key.ALGORITHM) || has(Key.MONTE_CARLO);
    }

    /** Returns Monte Carlo tree search with these options. */
    public MonteCarloPlan monteCarlo() {
        MonteCarloPlan usual = MonteCarloPlan.USUAL;
        List<Double> results = get(Key.PLAYOUTS).orElse(List.of());
        return new MonteCarloPlan(
                get(Key.ITERATIONS).orElse(results.isEmpty() ? usual.iterations() : results.size()),
                get(Key.EXPLORE).orElse(usual.explore()),
                get(Key.SEED).orElse(usual.seed()),
                results,
                get(Key.ORDER).orElse(usual.order()),
                get(Key.RANGE).orElse(usual.range()));
    }

    /** Returns these options with Monte Carlo tree search as their search, and what it has of its own. */
    public Options with(MonteCarloPlan plan) {
        Options all =
                set(Key.MONTE_CARLO, true).set(Key.PLAYOUTS, plan.playouts().isEmpty() ? null : plan.playouts());
        MonteCarloPlan usual = all.monteCarlo();
        return all.set(Key.ITERATIONS, plan.iterations() == usual.iterations() ? null : plan.iterations())
                .set(Key.EXPLORE, plan.explore() == usual.explore() ? null : plan.explore())
                .set(Key.SEED, plan.seed() == usual.seed() ? null : plan.seed());
    }

    /** Throws an InputException if these options name Monte Carlo tree search, which some feature does not cover. */
    public Options refusingMonteCarlo(String feature) {
        InputException.refuseIf(has(Key.MONTE_CARLO), lacksMonteCarlo(feature));
        return this;
    }

    public static String lacksMonteCarlo(String feature) {
        return feature + " does not cover " + MonteCarloPlan.ID + "; choose another search, such as alphabeta";
    }

    /** Returns the search to compare with. It takes over what it does not set itself. */
    public @Nullable SearchPlan secondPlan() {
        return get(Key.WITH).map(side -> and(side).plan()).orElse(null);
    }

    /** Throws an InputException for a convention or a window among these options that neither search can follow. */
    public void checkFollowed(SearchPlan main, @Nullable SearchPlan second) {
        if (!get(Key.WINDOW).orElse(Interval.ALL).equals(Interval.ALL)
                && !main.algorithm().has(Trait.WINDOW)
                && (second == null || !second.algorithm().has(Trait.WINDOW))) {
            throw new InputException(main.algorithm().id() + " has no α and β, so it cannot start from a window; "
                    + (main.algorithm().has(Trait.CHANCE) ? "star1" : "alphabeta") + " can");
        }
        for (Key<?> key : List.of(Key.CUT, Key.FAIL, Key.UPDATE)) {
            if (has(key) && !canFollow(main, key) && (second == null || !canFollow(second, key))) {
                String who = second == null
                        ? main.algorithm().id() + " cannot"
                        : "neither " + main.algorithm().id() + " nor "
                                + second.algorithm().id() + " can";
                List<String> able = Algorithm.with(Trait.CHOICE_OF_CONVENTIONS).stream()
                        .map(Algorithm::id)
                        .toList();
                throw new InputException(
                        who + " follow the convention " + key.id() + " " + spelled(key) + "; " + Words.all(able)
                                + " can" + (main.algorithm().has(Trait.CHANCE) ? ", in a tree without chance" : ""));
            }
        }
    }

    /** Returns what these options lack to give a plan: its algorithm, and whatever else would come out differently. */
    public Options missingFor(SearchPlan plan) {
        Map<String, Object> missing = new HashMap<>(of(plan).values);
        missing.entrySet().removeAll(of(planFor(plan.algorithm())).values.entrySet());
        return new Options(missing).set(Key.ALGORITHM, plan.algorithm());
    }

    /** Reads {@code alphabeta,cut=gt,order=worst}. */
    static Options secondSide(String text) {
        // A comma before a number stands within a range or a window.
        List<String> parts = List.of(text.split(",(?!\\s*[-+−]?([\\d.∞]|inf))", -1));
        Options side = NONE.with(Key.ALGORITHM, parts.get(0));
        for (String part : parts.subList(1, parts.size())) {
            int equals = part.indexOf('=');
            Key<?> key = Key.named(part.substring(0, Math.max(0, equals)).strip())
                    .filter(of(side.plan())::has)
                    .orElseThrow(
                            () -> new InputException(
                                    "with cannot take \"" + InputException.brief(part)
                                            + "\"; after the search it takes cut, fail, update, depth, order, range and window, as in alphabeta,cut=gt"));
            side = side.with(key, part.substring(equals + 1));
        }
        side.checkFollowed(side.plan(), null);
        return side;
    }

    /** Returns the options as {@link #secondSide} reads them. */
    String asSecondSide() {
        return (has(Key.MONTE_CARLO) ? MonteCarloPlan.ID : plan().algorithm().id())
                + Key.ALL.stream()
                        .filter(without(Key.ALGORITHM)::has)
                        .map(key -> "," + key.id() + "=" + spelled(key))
                        .collect(Collectors.joining());
    }

    /** All that sets up a search, short of which search it is. */
    private static Options of(SearchPlan plan) {
        Conventions rules = plan.conventions();
        return NONE.set(Key.CUT, rules.cut())
                .set(Key.FAIL, rules.fail())
                .set(Key.UPDATE, rules.update())
                .set(Key.DEPTH, plan.depth())
                .set(Key.ORDER, plan.order())
                .set(Key.RANGE, plan.range())
                .set(Key.WINDOW, plan.window());
    }

    private boolean canFollow(SearchPlan plan, Key<?> convention) {
        return plan.algorithm().has(Trait.CHOICE_OF_CONVENTIONS)
                || (plan.algorithm().has(Trait.WINDOW)
                        && of(plan).get(convention).equals(get(convention)));
    }

    private <T> String spelled(Key<T> key) {
        return key.writer().apply(get(key).orElseThrow());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Options that && values.equals(that.values);
    }

    @Override
    public int hashCode() {
        return values.hashCode();
    }

    /** Returns each option's name and value as they are written, in the order of a position file. */
    public Map<String, String> spelled() {
        Map<String, String> all = new LinkedHashMap<>();
        for (Key<?> key : Key.ALL) {
            if (has(key)) {
                all.put(key.id(), spelled(key));
            } else if (key.equals(Key.ALGORITHM) && has(Key.MONTE_CARLO)) {
                all.put(key.id(), MonteCarloPlan.ID);
            }
        }
        return all;
    }

    /** Returns the options as the lines of a position file. */
    @Override
    public String toString() {
        StringBuilder lines = new StringBuilder();
        spelled().forEach((name, value) -> lines.append(name + ": " + value + "\n"));
        return lines.toString();
    }
}
