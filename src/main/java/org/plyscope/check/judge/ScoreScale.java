package org.plyscope.check.judge;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.plyscope.catalog.kind.GameKind;
import org.plyscope.check.calls.Call;
import org.plyscope.check.infer.TracedGame;
import org.plyscope.check.trace.TraceEvent;
import org.plyscope.game.BoardGame;
import org.plyscope.game.Interval;
import org.plyscope.game.Position;
import org.plyscope.search.SearchPlan;

/** The scores that a traced program works with. On a board it may choose its own, so they are read off its leaves. */
public final class ScoreScale {
    private final Position root;
    private final boolean isWrittenOut;
    private final boolean hasHorizon;
    /** The finite scores, from MAX's side. */
    private Interval finite = new Interval(Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY);

    /** The scores of the leaves, as they are printed. */
    private Interval printed = finite;

    private final Map<Integer, Double> winAtLevel = new HashMap<>();
    private double largestWin;
    private boolean winsDiffer;

    ScoreScale(TracedGame tracedGame) {
        root = tracedGame.root();
        hasHorizon = tracedGame.depth() != SearchPlan.NO_DEPTH;
        isWrittenOut = tracedGame.kind().filter(GameKind::isWrittenOut).isPresent();
        if (isWrittenOut) {
            addLeaves(root, tracedGame.depth());
        } else {
            addLeaves(tracedGame.events(), tracedGame.span().printsRoot());
        }
    }

    /** Returns whether only the sign of a finished game's score is fixed. */
    public boolean onlySignCounts() {
        return root instanceof BoardGame board && !board.countsPoints();
    }

    /** Returns whether the program chooses the size of a leaf's score: that of a win, or of any leaf that has no rule. */
    public boolean isOwnChoice(Position leaf) {
        return onlySignCounts() || leaf instanceof Call || (root instanceof BoardGame && !leaf.isOver());
    }

    /** Returns whether a root's window, from MAX's side, is wide enough. A board's leaves are tested as they come. */
    boolean isSpannedBy(Interval window) {
        return isWrittenOut
                ? window.low() <= finite.low() && finite.high() <= window.high()
                : (window.low() < 0 && 0 < window.high())
                        || (root instanceof Call && window.low() <= printed.low() && printed.high() <= window.high());
    }

    /** Returns whether a number is further from 0 than every finite score. */
    boolean isBeyond(double number) {
        return number > Math.max(0, Math.max(-finite.low(), finite.high()));
    }

    /** Returns the program's best win and worst loss. */
    public Interval wins() {
        double win = largestWin == 0 ? 1 : largestWin;
        return new Interval(-win, win);
    }

    /** Returns what the program would give for a win this many plies down. */
    public double win(int ply) {
        return winAtLevel.getOrDefault(ply, wins().high());
    }

    /** Returns the scores at which minimax-stop must stop; none does, if the trace leaves open how wins are scored. */
    Interval stopsAt(Position start, SearchPlan plan) {
        if (!onlySignCounts() || !plan.range().equals(Interval.ALL)) {
            return plan.knownScores(start);
        }
        return winsAreAlike() ? wins() : Interval.ALL;
    }

    private boolean winsAreAlike() {
        boolean byDepth = hasHorizon || winsDiffer || (root instanceof BoardGame board && board.quickWins());
        return !byDepth && (largestWin == 1 || winAtLevel.size() > 1);
    }

    private void addLeaves(Position node, int plies) {
        if (node.isOver() || plies == 0) {
            add(node.isOver() ? node.score() : node.estimate());
        } else {
            Arrays.stream(node.moves()).forEach(move -> addLeaves(node.play(move), plies - 1));
        }
    }

    private void addLeaves(List<TraceEvent> events, boolean printsRoot) {
        int ply = printsRoot ? -1 : 0;
        boolean isLeaf = false;
        for (TraceEvent event : events) {
            if (event instanceof TraceEvent.Score score) {
                if (isLeaf && !printed.contains(score.value())) {
                    printed = printed.span(new Interval(score.value(), score.value()));
                }
                if (isLeaf && score.value() != 0) {
                    double win = Math.abs(score.value());
                    winsDiffer |= largestWin != 0 && win != largestWin;
                    largestWin = Math.max(largestWin, win);
                    winAtLevel.putIfAbsent(ply, win);
                    add(win);
                }
                ply--;
            }
            isLeaf = event instanceof TraceEvent.Enter;
            ply += isLeaf ? 1 : 0;
        }
    }

    private void add(double score) {
        finite = Double.isFinite(score) ? finite.span(new Interval(score, score)) : finite;
    }
}
