package org.plyscope.teach.mistake;

import static java.lang.Double.NEGATIVE_INFINITY;

import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.plyscope.game.Player;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Conventions;
import org.plyscope.search.Trait;
import org.plyscope.tree.Window;

/**
 * The ways in which a mistake is made. Each foretells what someone with that habit would do at a node, so right decisions
 * count as evidence too: against every habit that would have spoiled them. Of two that fit equally, the earlier is likelier.
 */
public enum MistakePattern {
    PLAIN_MEAN(Mistake.UNWEIGHTED_MEAN),
    PLAIN_SUM(Mistake.UNWEIGHTED_MEAN),
    CUTS_UNDER_CHANCE(Mistake.PRUNED_UNDER_CHANCE),
    PARENT_BOUND_ONLY(Mistake.SHALLOW_ONLY),
    GOES_ON(Mistake.MISSED_CUTOFF),
    STOPS_EARLY(Mistake.EARLY_CUTOFF),
    FRESH_AT_ROOT(Mistake.ROOT_WINDOW),
    SCORE_NEGATED(Mistake.SIGN),
    WINDOW_KEPT(Mistake.WINDOW_NOT_SWAPPED),
    WINDOW_ONLY_NEGATED(Mistake.WINDOW_NOT_SWAPPED),
    WINDOW_ONLY_SWAPPED(Mistake.WINDOW_NOT_SWAPPED),
    NEVER_NARROWS(Mistake.STALE_WINDOW),
    CHILD_NOT_NEGATED(Mistake.SIGN),

    MISJUDGES_LEAF(Mistake.WRONG_SCORE),
    KEEPS_LAST(Mistake.LAST_CHILD),
    MIN_MAXIMISES(Mistake.WRONG_PLAYER, Player.MIN),
    MAX_MINIMISES(Mistake.WRONG_PLAYER, Player.MAX),
    ROLES_SWAPPED(Mistake.WRONG_PLAYER),
    MIN_KEEPS_LAST(Mistake.LAST_CHILD, Player.MIN),
    MAX_KEEPS_LAST(Mistake.LAST_CHILD, Player.MAX),
    STARTS_AT_ZERO(Mistake.WRONG_START),
    MIN_NEVER_NARROWS(Mistake.STALE_WINDOW, Player.MIN),
    MAX_NEVER_NARROWS(Mistake.STALE_WINDOW, Player.MAX),
    SHARES_WINDOW(Mistake.WINDOW_LEAK),
    MIN_SETS_ALPHA(Mistake.WRONG_BOUND, Player.MIN),
    MAX_SETS_BETA(Mistake.WRONG_BOUND, Player.MAX),
    BOUNDS_SWAPPED(Mistake.WRONG_BOUND),
    STARTS_SHORT(Mistake.WRONG_START),
    DRIFTS(Mistake.DRIFTING_VALUE);

    final Mistake mistake;

    /** The one player whose half of a program has the mistake, if not both have it. */
    private final @Nullable Player only;

    MistakePattern(Mistake mistake) {
        this(mistake, null);
    }

    MistakePattern(Mistake mistake, @Nullable Player only) {
        this.mistake = mistake;
        this.only = only;
    }

    /** Returns whether the habit only describes a slip, where the others explain it. */
    public boolean isSymptom() {
        return this == GOES_ON || this == STOPS_EARLY || this == MISJUDGES_LEAF;
    }

    /** Returns whether no right decision speaks against the habit, so that it may fit by chance. */
    public boolean isLoose() {
        return isSymptom() || this == SCORE_NEGATED || this == STARTS_SHORT || this == SHARES_WINDOW;
    }

    /** Returns whether only a program has the habit. It fits many a wrong number, so it needs more evidence. */
    boolean isOfPrograms() {
        return this == STARTS_SHORT
                || this == DRIFTS
                || mistake == Mistake.WRONG_BOUND
                || (mistake == Mistake.STALE_WINDOW && only != null);
    }

    /** Returns whether someone with this habit could have made the decision. */
    public boolean foretells(CallFrame node, Decision decision, boolean isRight) {
        if (!bearsOn(node)) {
            return isRight;
        }
        return switch (this) {
            case GOES_ON -> isRight || decision.equals(new Decision.Stops(false));
            case PLAIN_MEAN, PLAIN_SUM ->
                decision instanceof Decision.Returns returns
                        ? Mean.standsFor(
                                returns.value(),
                                node.children().mean().plain()
                                        / (this == PLAIN_MEAN ? node.children().count() : 1))
                        : isRight;
            case STOPS_EARLY, CUTS_UNDER_CHANCE -> isRight || decision.equals(new Decision.Stops(true));
            case MISJUDGES_LEAF -> isRight || decision instanceof Decision.ScoresLeaf;
            case SCORE_NEGATED ->
                isRight
                        || decision.equals(new Decision.ScoresLeaf(true))
                        || decision.equals(new Decision.Returns(0.0 - node.returned()));
            case MIN_SETS_ALPHA, MAX_SETS_BETA, BOUNDS_SWAPPED -> storesInOtherBound(node, decision, isRight);
            case NEVER_NARROWS, MIN_NEVER_NARROWS, MAX_NEVER_NARROWS ->
                (decision instanceof Decision.HandsDown || decision instanceof Decision.EndsWith)
                        ? follows(node.imagined(node.given(), NEGATIVE_INFINITY), decision, isRight)
                        : isRight;
            case KEEPS_LAST, MIN_KEEPS_LAST, MAX_KEEPS_LAST ->
                follows(node.imagined(node.given(), node.children().last()), decision, isRight)
                        || (isRight && !isValue(decision));
            case MIN_MAXIMISES, MAX_MINIMISES, ROLES_SWAPPED -> playsOtherSide(node, decision, isRight);
            case SHARES_WINDOW -> leaks(node, decision, isRight);
            case STARTS_SHORT ->
                isRight
                        || (decision instanceof Decision.Returns returns
                                && returns.value() < 0
                                && returns.value() > node.best());
            case DRIFTS -> drifts(node, decision, isRight);
            default ->
                decision instanceof Decision.HandsDown down
                        ? down.window().equals(handedDown(node))
                        : follows(imagine(node), decision, isRight);
        };
    }

    private boolean bearsOn(CallFrame node) {
        Algorithm search = node.rules().algorithm();
        if (only != null && only != node.turn()) {
            return false;
        }
        if (node.isChance()) {
            return mistake == Mistake.UNWEIGHTED_MEAN || this == CUTS_UNDER_CHANCE || isSymptom();
        }
        return switch (mistake) {
            case UNWEIGHTED_MEAN -> false;
            case PRUNED_UNDER_CHANCE -> search.has(Trait.CHANCE) && node.isUnderChance();
            case SHALLOW_ONLY, ROOT_WINDOW, STALE_WINDOW, WINDOW_LEAK, WRONG_BOUND -> search.has(Trait.WINDOW);
            case WINDOW_NOT_SWAPPED -> search.has(Trait.WINDOW) && search.has(Trait.MOVERS_SIDE);
            case SIGN -> search.has(Trait.MOVERS_SIDE);
            case WRONG_PLAYER, LAST_CHILD -> node.children().count() > 0;
            default -> true;
        };
    }

    /** Returns the node as the habit makes it. A window that was not told is worked out from the root down. */
    private CallFrame imagine(CallFrame node) {
        CallFrame parent = node.parent();
        Window window = parent == null || node.isWindowKnown() ? node.given() : node.asHandedDown(handedDown(parent));
        double best = switch (this) {
            case CHILD_NOT_NEGATED -> 0.0 - node.children().worst();
            case STARTS_AT_ZERO -> node.children().count() == 0 ? node.best() : Math.max(0, node.best());
            default -> node.best();
        };
        return node.imagined(window, best);
    }

    private Window handedDown(CallFrame actual) {
        CallFrame node = imagine(actual);
        Window right = node.handedDown();
        return switch (this) {
            case PARENT_BOUND_ONLY -> new Window(NEGATIVE_INFINITY, 0.0 - node.best());
            case FRESH_AT_ROOT -> node.parent() == null ? Window.FULL : right;
            case WINDOW_KEPT -> right.flipped();
            case WINDOW_ONLY_NEGATED -> new Window(/* alpha= */ right.beta(), /* beta= */ right.alpha());
            case WINDOW_ONLY_SWAPPED -> new Window(/* alpha= */ right.beta(), /* beta= */ right.alpha()).flipped();
            default -> right;
        };
    }

    /** Returns whether the decision is what a right search would do at this imagined node. */
    private static boolean follows(CallFrame node, Decision decision, boolean isRight) {
        if (decision instanceof Decision.ScoresLeaf) {
            return isRight;
        }
        return Stream.of(
                                new Decision.HandsDown(node.handedDown()),
                                new Decision.Stops(node.cuts()),
                                new Decision.Holds(node.best()),
                                new Decision.EndsWith(node.window()),
                                new Decision.Returns(node.returned()))
                        .anyMatch(decision::equals)
                || (isRight && decision instanceof Decision.Holds);
    }

    /** The node may take on the other side's window and test as well, or only its choice of child. */
    private static boolean playsOtherSide(CallFrame node, Decision decision, boolean isRight) {
        Window given = node.given();
        double worst = node.children().worst();
        Window narrowed = new Window(given.alpha(), Math.min(given.beta(), worst));
        Conventions conventions = node.rules().conventions();
        if (decision instanceof Decision.Returns returns) {
            return returns.value() == conventions.returned(worst, given.alpha(), given.beta());
        }
        CallFrame best = node.imagined(given, worst);
        CallFrame first = node.imagined(given, node.children().first());
        boolean stops = node.rules().algorithm().has(Trait.WINDOW)
                ? conventions.cuts(given.alpha(), worst)
                : node.rules().algorithm().has(Trait.STOPS_AT_BEST)
                        && worst
                                <= node.turn().sign()
                                        * node.rules()
                                                .best()
                                                .bestFor(node.turn().other());
        return isRight
                || decision.equals(new Decision.Stops(stops))
                || decision.equals(new Decision.HandsDown(narrowed.flipped()))
                || decision.equals(new Decision.EndsWith(narrowed))
                || follows(best, decision, false)
                || decision.equals(new Decision.HandsDown(first.handedDown()));
    }

    /** The node's own end of the window stays as it was given, and a value that is at hand may land in the other. */
    private static boolean storesInOtherBound(CallFrame node, Decision decision, boolean isRight) {
        Window given = node.given();
        if (decision instanceof Decision.HandsDown down && node.children().count() > 0) {
            Window held = down.window().flipped();
            return held.alpha() == given.alpha()
                    && DoubleStream.of(
                                    given.alpha(),
                                    given.beta(),
                                    node.best(),
                                    node.children().first(),
                                    node.children().last(),
                                    node.children().worst())
                            .anyMatch(atHand -> held.beta() == atHand);
        }
        if (decision instanceof Decision.Stops stops) {
            // The window shuts where a value that is no better than the node's own bound lands in the other.
            return stops.stops()
                    ? node.children().worst() <= given.alpha() || given.alpha() >= given.beta()
                    : isRight || node.isWindowKnown();
        }
        boolean returnsABound = decision.equals(new Decision.Returns(given.alpha()))
                && node.rules().conventions().fail() == Conventions.Fail.HARD;
        return isRight || returnsABound;
    }

    /** A drift changes every value below the root's children, except perhaps 0; and the windows with them. */
    private static boolean drifts(CallFrame node, Decision decision, boolean isRight) {
        if (decision instanceof Decision.Returns returns) {
            CallFrame parent = node.parent();
            return isRight
                    ? returns.value() == 0 || parent == null || parent.parent() == null
                    : Double.isFinite(returns.value() - node.best())
                            && (returns.value() != -node.best() || Math.abs(node.best()) < 1);
        }
        return isRight
                || (!(decision instanceof Decision.ScoresLeaf)
                        && node.children().count() > 0);
    }

    /** There are many ways to share a window, so any window will do whose ends are at hand below the node. */
    private static boolean leaks(CallFrame node, Decision decision, boolean isRight) {
        if (node.children().leaked() == null) {
            return isRight;
        }
        Window leaked = node.leakedWindow();
        if (decision instanceof Decision.HandsDown down) {
            return isRight || couldLeak(node, down.window().flipped());
        }
        if (decision instanceof Decision.EndsWith ends) {
            return isRight || couldLeak(node, ends.window());
        }
        return (isRight && isValue(decision)) || follows(node.imagined(leaked, node.best()), decision, isRight);
    }

    private static boolean couldLeak(CallFrame node, Window window) {
        Window leaked = node.leakedWindow();
        List<Double> atHand = Stream.of(
                        leaked.alpha(), leaked.beta(), node.children().last())
                .filter(Double::isFinite)
                .map(Math::abs)
                .toList();
        return (window.alpha() >= node.alpha() || atHand.contains(Math.abs(window.alpha())))
                && (window.beta() <= node.given().beta() || atHand.contains(Math.abs(window.beta())));
    }

    private static boolean isValue(Decision decision) {
        return decision instanceof Decision.Returns || decision instanceof Decision.Holds;
    }
}
