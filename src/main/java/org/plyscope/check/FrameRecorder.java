package org.plyscope.check;

import org.jspecify.annotations.Nullable;
import org.plyscope.check.judge.Hypothesis;
import org.plyscope.game.Position;
import org.plyscope.search.Budget;
import org.plyscope.search.SearchListener;
import org.plyscope.teach.mistake.CallFrame;
import org.plyscope.tree.Recorder;
import org.plyscope.tree.SearchTree;
import org.plyscope.tree.Window;

/** Records a search that is told in frames. */
final class FrameRecorder {
    private final Recorder recorder;
    private final Budget budget;
    private final boolean knowsAllMoves;
    private int nodes;

    /** The root is the hypothesis's own, or a picture of it with the same moves. */
    FrameRecorder(Hypothesis hypothesis, Position root, Budget budget) {
        recorder = new Recorder(root, hypothesis.rules().plan());
        knowsAllMoves = hypothesis.tracedGame().hasRules();
        this.budget = budget;
    }

    void enter(CallFrame node, int move) {
        budget.check(++nodes, "The search");
        CallFrame parent = node.parent();
        if (parent != null && parent.isChance()) {
            recorder.nextByChance(parent.probability(move));
        }
        if (parent != null && parent.turn() == node.turn()) {
            recorder.nextTurn(node.turn());
        }
        Window window = node.shown(node.given());
        if (move == SearchListener.NO_MOVE && node.parent() != null) {
            recorder.enterIllegal(node.moveName(), window.alpha(), window.beta());
        } else {
            recorder.enter(move, window.alpha(), window.beta());
        }
    }

    void stop(CallFrame node, int[] skipped) {
        // Where moves may have been skipped, the value is only a bound.
        if (skipped.length > 0 || (node.cuts() && !knowsAllMoves)) {
            recorder.cutoff(skipped);

        } else if (node.cuts()) {
            recorder.nothingToSkip();
        }
    }

    /** Records a node's score, and the update of the parent that has taken it in. */
    void leave(CallFrame node, @Nullable Position position, double value, @Nullable CallFrame parent) {
        if (node.children().count() == 0) {
            recorder.leaf(node.shown(value), position != null && !position.isOver());
        } else {
            recorder.score(node.shown(value));
        }

        if (parent != null) {
            Window window = parent.shown(parent.window());
            recorder.update(parent.shown(parent.best()), window.alpha(), window.beta());
        }
    }

    int steps() {
        return recorder.steps();
    }

    SearchTree finish() {
        return recorder.finish();
    }
}
