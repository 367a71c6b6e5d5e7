package org.plyscope.check.judge;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.plyscope.check.calls.Call;
import org.plyscope.check.infer.TracedGame;
import org.plyscope.game.Features;
import org.plyscope.game.Interval;
import org.plyscope.game.Player;
import org.plyscope.input.Key;
import org.plyscope.input.Options;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Conventions;
import org.plyscope.search.Conventions.Cut;
import org.plyscope.search.Conventions.Fail;
import org.plyscope.search.Order;
import org.plyscope.search.SearchPlan;
import org.plyscope.search.Trait;
import org.plyscope.teach.mistake.SearchRules;
import org.plyscope.text.NodeNames;

/** The ways in which a trace may be right, given the options that fix some of them. */
public final class Hypotheses {
    private final TracedGame tracedGame;
    private final boolean hasTable;
    private final Options fixed;
    private final Options withFilesWindow;
    private final Optional<Order> order;
    private final ScoreScale scale;
    private final boolean printsWindows;
    private final KnownFaults known;

    /**
     * Makes those of one search of a trace.
     *
     * @param given the position file's options as well. A program may start from its range and window, but need not
     */
    public Hypotheses(TracedGame tracedGame, boolean hasTable, Options fixed, Options given, KnownFaults known) {
        this.tracedGame = tracedGame;
        this.known = known;
        this.hasTable = hasTable;
        this.fixed = fixed;
        withFilesWindow = fixed.set(Key.RANGE, given.get(Key.RANGE).orElse(null))
                .set(Key.WINDOW, given.get(Key.WINDOW).orElse(null));
        order = fixed.get(Key.ORDER).filter(each -> canCheck(each) && tracedGame.hasRules());
        scale = new ScoreScale(tracedGame);
        printsWindows = tracedGame.printsWindows();
    }

    /** Returns whether a program can be held to an order. The others rest on our own ties or on our own shuffle. */
    public static boolean canCheck(Order order) {
        return order.equals(Order.GIVEN) || order.equals(Order.REVERSE);
    }

    /** Returns the searches of the catalogue, the commoner first. The first wrong line is found among these. */
    public List<Hypothesis> usual() {
        return plans().stream()
                .map(plan -> hypothesis(plan, false, null, false))
                .filter(this::hasTheRootsPlayer)
                .toList();
    }

    /** Returns further right searches, which count only if one of them explains the whole trace. */
    public List<Hypothesis> unusual() {
        List<Hypothesis> hypotheses = new ArrayList<>();
        for (SearchPlan plan : plans()) {
            if (plan.algorithm().has(Trait.WINDOW)) {
                boolean winIsBound = !printsWindows
                        && scale.onlySignCounts()
                        && plan.rootWindow().equals(Interval.ALL);
                if (winIsBound) {
                    hypotheses.add(hypothesis(plan, false, null, true));
                }
                if (!fixed.has(Key.FAIL)) {
                    hypotheses.add(hypothesis(plan, true, null, winIsBound));
                }
                if (!fixed.has(Key.CUT)
                        && !plan.algorithm().has(Trait.MOVERS_SIDE)
                        && plan.conventions().cut() == Cut.GE) {
                    hypotheses.add(hypothesis(plan, false, Player.MIN, winIsBound));
                    hypotheses.add(hypothesis(plan, false, Player.MAX, winIsBound));
                }
            }
        }
        return hypotheses.stream().filter(this::hasTheRootsPlayer).toList();
    }

    private boolean hasTheRootsPlayer(Hypothesis hypothesis) {
        return !tracedGame.infersTurns()
                || hypothesis.root().turn() == Player.MAX
                || !fixed.get(Key.TURN).equals(Optional.of(Key.Turn.MAX));
    }

    private Hypothesis hypothesis(
            SearchPlan plan, boolean clampsOneEnd, @Nullable Player goesOnAtATie, boolean winIsBound) {
        TracedGame game = tracedGame.infersTurns() && tracedGame.root() instanceof Call call
                ? tracedGame.withRoot(
                        call.withInferredTurns(
                                goesOnAtATie == null
                                        ? plan
                                        : plan.withConventions(
                                                plan.conventions().with(Cut.GT)),
                                tracedGame.roles() == TracedGame.Roles.BY_WINDOWS),
                        tracedGame.roles())
                : tracedGame;
        SearchRules rules = new SearchRules(
                plan, scale.stopsAt(game.root(), plan), clampsOneEnd, goesOnAtATie, new NodeNames(game.root()));
        return new Hypothesis(
                game,
                rules,
                scale,
                winIsBound,
                hasTable || game.hidden().contains(TracedGame.Hidden.REPEATS),
                order.isPresent(),
                known);
    }

    private List<SearchPlan> plans() {
        Optional<Algorithm> asked = fixed.get(Key.ALGORITHM);

        return Algorithm.with(Trait.BY_HAND).stream()
                .filter(algorithm -> asked.map(algorithm::equals).orElseGet(() -> mayBeMeant(algorithm)))
                .filter(this::fitsTheRoles)
                .flatMap(algorithm -> Stream.of(fixed.planFor(algorithm), withFilesWindow.planFor(algorithm)))
                .distinct()
                .flatMap(plan -> variants(plan.withDepth(tracedGame.depth()).withOrder(order.orElse(Order.GIVEN))))
                .toList();
    }

    private boolean mayBeMeant(Algorithm algorithm) {
        if (!algorithm.canFollow(tracedGame.root())
                || Features.of(tracedGame.root()).hasChance()) {
            return algorithm.canFollow(tracedGame.root());
        }
        if (!fixed.get(Key.WINDOW).orElse(Interval.ALL).equals(Interval.ALL)) {
            return algorithm.has(Trait.WINDOW);
        }
        if (algorithm.has(Trait.CHANCE)) {
            return algorithm.has(Trait.RANDOM_OPPONENT) && MeansInATrace.areShown(tracedGame.events());
        }
        // Without the rules, a stop at the best score looks like any other node that has no more moves.
        return algorithm.has(Trait.WINDOW)
                || (!printsWindows && (tracedGame.hasRules() || !algorithm.has(Trait.STOPS_AT_BEST)));
    }

    private boolean fitsTheRoles(Algorithm algorithm) {
        return switch (tracedGame.roles()) {
            // With MIN at the root, a negamax that never negates its leaves would pass, and so would a stop at the
            // worst leaf.
            case MIN_STARTS -> !algorithm.has(Trait.MOVERS_SIDE) && !algorithm.has(Trait.STOPS_AT_BEST);
            case NEGATED_ON_RETURN -> algorithm.has(Trait.MOVERS_SIDE);
            // Without windows, a negamax in which any value may or may not be negated would explain nearly all.
            case BY_VALUES ->
                !algorithm.has(Trait.CHANCE)
                        && !algorithm.has(Trait.ONE_BOUND)
                        && (printsWindows || !algorithm.has(Trait.MOVERS_SIDE));
            case BY_WINDOWS -> !algorithm.has(Trait.MOVERS_SIDE);
            case AS_GIVEN, OTHER_MARK_IS_MAX -> true;
        };
    }

    /** A trace never shows when the window is updated, so that convention stays as it is. */
    private Stream<SearchPlan> variants(SearchPlan plan) {
        Set<Conventions> variants = new LinkedHashSet<>(List.of(plan.conventions()));
        if (plan.algorithm().has(Trait.CHOICE_OF_CONVENTIONS)) {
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
