package org.plyscope.check.judge;

import java.util.Arrays;
import java.util.Deque;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.plyscope.check.infer.TracedGame;
import org.plyscope.game.Interval;
import org.plyscope.game.Position;
import org.plyscope.search.Conventions;
import org.plyscope.search.Trait;
import org.plyscope.teach.mistake.CallFrame;
import org.plyscope.tree.Window;

/**
 * The moves of a known game that a program may deal with before the call, so that they print nothing: it sees that the game ends there,
 * or finds the position in a table. Such a move shows only where it improves on the printed ones. Numbers are from the
 * side of the node that has the move.
 */
final class UnseenMoves {
    private final Hypothesis hypothesis;
    private final ProvenValues table;
    private final Observer observer;
    private final boolean hidesEnds;
    private final boolean hidesRepeats;

    UnseenMoves(Hypothesis hypothesis, ProvenValues table, Observer observer) {
        this.hypothesis = hypothesis;
        this.table = table;
        this.observer = observer;
        hidesEnds = hypothesis.tracedGame().hidden().contains(TracedGame.Hidden.ENDS);
        hidesRepeats = hypothesis.tracedGame().hidden().contains(TracedGame.Hidden.REPEATS);
    }

    boolean areAllowed() {
        return hidesEnds || hidesRepeats;
    }

    boolean mayBeAt(OpenNode node) {
        return areAllowed() && worths(node).findAny().isPresent();
    }

    /** Returns whether an unseen move can have given a node its value. */
    boolean mayGive(OpenNode node, double value) {
        Window window = node.frame.given();

        return worths(node)
                .anyMatch(worth -> worth.contains(value)
                        || (value >= window.beta() && worth.high() >= window.beta())
                        || (value <= window.alpha() && worth.low() <= window.alpha()));
    }

    /** Returns whether unseen moves explain why the innermost of the open nodes prints no more. */
    boolean explainStop(Deque<OpenNode> path) {
        OpenNode node = path.element();
        CallFrame frame = node.frame;
        boolean takesAWin = hidesEnds
                && hypothesis.scale().onlySignCounts()
                && frame.best() > 0
                && worths(node).anyMatch(worth -> worth.low() > 0);
        // An unseen move further up may have narrowed a window that is not printed.
        boolean mayBeCut = hypothesis.algorithm().has(Trait.WINDOW)
                && !frame.isWindowKnown()
                && path.stream()
                        .anyMatch(above -> above.frame.turn() != frame.turn()
                                && worths(above).anyMatch(worth -> frame.best() >= -worth.high()));
        // A search that fails hard shows no more than β of the move that has cut it off.
        double beta = frame.given().beta();
        boolean isClamped = hypothesis.algorithm().has(Trait.WINDOW)
                && frame.best() == beta
                && worths(node).anyMatch(worth -> worth.high() > beta);
        // A root that prints nothing does not show what it makes of them.
        return takesAWin
                || isClamped
                || mayBeCut
                || worths(node)
                                .filter(worth -> worth.low() <= frame.alpha() || node.event < 0)
                                .count()
                        == node.movesLeft().length;
    }

    /** Returns whether the innermost node's value may be the end of a window that an unseen move further up has narrowed. */
    boolean explainClamp(Deque<OpenNode> path, double value) {
        CallFrame frame = path.element().frame;
        boolean isRaised = value > frame.returned();
        return hypothesis.algorithm().has(Trait.WINDOW)
                && hypothesis.rules().conventions().fail() == Conventions.Fail.HARD
                && !frame.isWindowKnown()
                && path.stream()
                        .skip(1)
                        .filter(above -> (above.frame.turn() == frame.turn()) == isRaised)
                        .flatMap(this::worths)
                        .anyMatch(worth -> worth.contains(isRaised ? value : -value));
    }

    /** Returns what each move can be worth that is untried, and can be unseen. */
    private Stream<Interval> worths(OpenNode node) {
        return Arrays.stream(node.movesLeft())
                .mapToObj(move -> worth(node, move))
                .flatMap(Optional::stream);
    }

    private Optional<Interval> worth(OpenNode node, int move) {
        Position next = Objects.requireNonNull(node.position()).play(move);
        if (hidesEnds && next.isOver()) {
            double score = node.frame.turn().sign() * next.score();
            Interval anyWin = new Interval(Double.MIN_VALUE, Double.POSITIVE_INFINITY);
            return Optional.of(
                    !hypothesis.scale().onlySignCounts() || score == 0
                            ? new Interval(score, score)
                            : score > 0 ? anyWin : negated(anyWin));
        }
        Optional<Interval> known = table.of(next).filter(each -> hidesRepeats);
        known.ifPresent(each -> observer.usedTable());
        return known.map(each -> next.turn() == node.frame.turn() ? each : negated(each));
    }

    private static Interval negated(Interval scores) {
        return new Interval(-scores.high(), -scores.low());
    }
}
