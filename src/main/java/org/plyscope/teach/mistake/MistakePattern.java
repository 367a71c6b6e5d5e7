package org.plyscope.teach.mistake;

import static java.lang.Double.NEGATIVE_INFINITY;

import java.util.List;
import java.util.stream.Stream;
import org.plyscope.game.Player;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Conventions;
import org.plyscope.search.Trait;
import org.plyscope.tree.Window;

/**
 * The ways in which a mistake is made. Each foretells what someone with that habit would do at a node, so right decisions
 * count as evidence too: against every habit that would have spoiled them. Of two that fit equally, the earlier is likelier.
 */
enum MistakePattern {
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
    MIN_MAXIMISES(Mistake.WRONG_PLAYER),
    MAX_MINIMISES(Mistake.WRONG_PLAYER),
    ROLES_SWAPPED(Mistake.WRONG_PLAYER),
    MIN_KEEPS_LAST(Mistake.LAST_CHILD),
    MAX_KEEPS_LAST(Mistake.LAST_CHILD),
    STARTS_AT_ZERO(Mistake.WRONG_START),
    SHARES_WINDOW(Mistake.WINDOW_LEAK),
    STARTS_SHORT(Mistake.WRONG_START),
    DRIFTS(Mistake.DRIFTING_VALUE);

    final Mistake mistake;

    MistakePattern(Mistake mistake) {
        this.mistake = mistake;
    }

    /** Returns whether the habit only describes a slip, where the others explain it. */
    boolean isSymptom() {
        return this == GOES_ON || this == STOPS_EARLY || this == MISJUDGES_LEAF;
    }

    /** Returns whether only a program has the habit. It fits almost any wrong number, so it needs more evidence. */
    boolean isOfPrograms() {
        return this == STARTS_SHORT || this == DRIFTS;
    }

    /** Returns whether someone with this habit could have made the decision. */
    boolean foretells(CallFrame node, Decision decision, boolean isRight) {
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
            case NEVER_NARROWS ->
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
        if (node.isChance()) {
            return mistake == Mistake.UNWEIGHTED_MEAN || this == CUTS_UNDER_CHANCE || isSymptom();
        }
        return switch (mistake) {
            case UNWEIGHTED_MEAN -> false;
            case PRUNED_UNDER_CHANCE -> search.has(Trait.CHANCE) && node.isUnderChance();
            case SHALLOW_ONLY, ROOT_WINDOW, STALE_WINDOW, WINDOW_LEAK -> search.usesWindow();
            case WINDOW_NOT_SWAPPED -> search.usesWindow() && search.fromMoversSide();
            case SIGN -> search.fromMoversSide();
            case WRONG_PLAYER ->
                node.children().count() > 0
                        && (this == ROLES_SWAPPED || (this == MIN_MAXIMISES) == (node.turn() == Player.MIN));
            case LAST_CHILD ->
                node.children().count() > 0
                        && (this == KEEPS_LAST || (this == MIN_KEEPS_LAST) == (node.turn() == Player.MIN));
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
        boolean stops = node.rules().algorithm().usesWindow()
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
