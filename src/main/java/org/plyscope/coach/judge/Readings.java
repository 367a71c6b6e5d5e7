package org.plyscope.coach.judge;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.plyscope.coach.mistake.SearchRules;
import org.plyscope.coach.reading.Setup;
import org.plyscope.game.Features;
import org.plyscope.game.Interval;
import org.plyscope.game.Position;
import org.plyscope.games.NodeNames;
import org.plyscope.notation.Key;
import org.plyscope.notation.Options;
import org.plyscope.notation.trace.TraceEvent;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Conventions;
import org.plyscope.search.Conventions.Cut;
import org.plyscope.search.Conventions.Fail;
import org.plyscope.search.Order;
import org.plyscope.search.SearchPlan;
import org.plyscope.search.Trait;

/** The ways in which a trace may be right, given the options that fix some of them. */
public final class Readings {
    private final Setup setup;
    private final boolean hasTable;
    private final Options fixed;
    private final Options withFilesWindow;
    private final Optional<Order> order;
    private final ScoreScale scale;
    private final boolean printsWindows;

    /**
     * Makes those of one search of a trace.
     *
     * @param given the position file's options as well. A program may start from its range and window, but need not
     */
    public Readings(Setup setup, boolean hasTable, Options fixed, Options given) {
        this.setup = setup;
        this.hasTable = hasTable;
        this.fixed = fixed;
        withFilesWindow = fixed.set(Key.RANGE, given.get(Key.RANGE).orElse(null))
                .set(Key.WINDOW, given.get(Key.WINDOW).orElse(null));
        order = fixed.get(Key.ORDER).filter(Readings::canCheck);
        scale = new ScoreScale(setup);
        printsWindows = setup.events().stream()
                .anyMatch(event -> event instanceof TraceEvent.Enter enter && enter.window() != null);
    }

    /** Returns whether a program can be held to an order. The others rest on our own ties or on our own shuffle. */
    public static boolean canCheck(Order order) {
        return order.equals(Order.GIVEN) || order.equals(Order.REVERSE);
    }

    /** Returns the searches of the catalogue, the commoner first. The first wrong line is found among these. */
    public List<Reading> usual() {
        return plans().stream().map(plan -> reading(plan, false, false)).toList();
    }

    /** Returns further right searches, which count only if one of them explains the whole trace. */
    public List<Reading> unusual() {
        List<Reading> readings = new ArrayList<>();
        for (SearchPlan plan : plans()) {
            if (plan.algorithm().usesWindow()) {
                boolean winIsBound = !printsWindows
                        && scale.onlySignCounts()
                        && plan.rootWindow().equals(Interval.ALL);
                if (winIsBound) {
                    readings.add(reading(plan, false, true));
                }
                if (!fixed.has(Key.FAIL)) {
                    readings.add(reading(plan, true, winIsBound));
                }
            }
        }
        return readings;
    }

    private Reading reading(SearchPlan plan, boolean clampsOneEnd, boolean winIsBound) {
        Position root = setup.root();
        SearchRules rules = new SearchRules(plan, scale.stopsAt(root, plan), clampsOneEnd, new NodeNames(root));
        return new Reading(setup, rules, scale, winIsBound, hasTable, order.isPresent());
    }

    private List<SearchPlan> plans() {
        Optional<Algorithm> asked = fixed.get(Key.ALGORITHM);

        return Algorithm.with(Trait.BY_HAND).stream()
                .filter(algorithm -> asked.map(algorithm::equals).orElseGet(() -> mayBeMeant(algorithm)))
                .filter(algorithm -> setup.roles() != Setup.Roles.MIN_STARTS || showsWhoStarts(algorithm))
                .flatMap(algorithm -> Stream.of(fixed.planFor(algorithm), withFilesWindow.planFor(algorithm)))
                .distinct()
                .flatMap(plan -> variants(plan.withDepth(setup.depth()).withOrder(order.orElse(Order.GIVEN))))
                .toList();
    }

    private boolean mayBeMeant(Algorithm algorithm) {
        if (!algorithm.canFollow(setup.root()) || Features.of(setup.root()).hasChance()) {
            return algorithm.canFollow(setup.root());
        }
        if (!fixed.get(Key.WINDOW).orElse(Interval.ALL).equals(Interval.ALL)) {
            return algorithm.usesWindow();
        }
        if (algorithm.has(Trait.CHANCE)) {
            return algorithm.has(Trait.RANDOM_OPPONENT) && MeansInATrace.areShown(setup.events());
        }
        return algorithm.usesWindow() || !printsWindows;
    }

    /** With MIN at the root, a negamax that never negates its leaves would pass, and so would a stop at the worst leaf. */
    private static boolean showsWhoStarts(Algorithm algorithm) {
        return !algorithm.fromMoversSide() && !algorithm.has(Trait.STOPS_AT_BEST);
    }

    /** A trace never shows when the window is updated, so that convention stays as it is. */
    private Stream<SearchPlan> variants(SearchPlan plan) {
        Set<Conventions> variants = new LinkedHashSet<>(List.of(plan.conventions()));
        if (plan.algorithm().hasChoiceOfConventions()) {
            for (Cut cut : fixed.has(Key.CUT) ? List.of(plan.conventions().cut()) : List.of(Cut.values())) {
                for (Fail fail :
                        fixed.has(Key.FAIL) ? List.of(plan.conventions().fail()) : List.of(Fail.values())) {
                    variants.add(plan.conventions().with(cut).with(fail));
                }
            }
        }
        return variants.stream().map(plan::withConventions);
    }
}
