package org.plyscope.check;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import org.plyscope.check.judge.Hypothesis;
import org.plyscope.check.judge.TraceJudge;
import org.plyscope.game.Position;
import org.plyscope.search.SearchListener;
import org.plyscope.teach.mistake.CallFrame;
import org.plyscope.tree.SearchTree;

/** The search that a faulty program was meant to be: it does as the program does wherever there is a choice. */
record RightSearch(Hypothesis hypothesis, TraceJudge judge, SearchTree traced, FrameRecorder frames) {

    SearchTree run() {
        search(
                hypothesis.root(),
                CallFrame.root(hypothesis.rules(), hypothesis.root().turn()),
                SearchListener.NO_MOVE,
                0,
                0);
        return frames.finish();
    }

    /** Searches a node, whose visit in the traced search is its twin. Returns the parent with its value taken in. */
    private CallFrame search(Position position, CallFrame entered, int move, int ply, int twin) {
        frames.enter(entered, move);
        CallFrame node = entered;
        boolean isLeaf = position.isOver() || ply == hypothesis.rules().plan().depth();
        if (!isLeaf) {
            Map<Integer, Integer> twins = twinsByMove(position, twin);
            int[] moves = twins.keySet().stream().mapToInt(Integer::intValue).toArray();
            int tried = 0;
            for (int child : twins.values()) {
                if (judge.mustStop(node) || (judge.mayStop(node) && child == SearchTree.NONE)) {
                    break;
                }
                int next = moves[tried++];
                node = search(position.play(next), node.child(next, position.moveName(next)), next, ply + 1, child);
            }
            frames.stop(node, Arrays.copyOfRange(moves, tried, moves.length));
        }
        double value = isLeaf ? node.turn().sign() * score(position, ply, twin) + 0.0 : node.returned();
        CallFrame parent = node.parent() == null ? null : node.parent().takeIn(node, value);
        frames.leave(node, position, value, parent);
        return parent == null ? node : parent;
    }

    /** Unless an order is due, the moves that the program tried come first, in its own. */
    private Map<Integer, Integer> twinsByMove(Position position, int twin) {
        Map<Integer, Integer> twins = new LinkedHashMap<>();
        if (hypothesis.keepsOrder()) {
            for (int move : hypothesis.inDueOrder(position.moves())) {
                twins.put(move, SearchTree.NONE);
            }
        }
        for (int child : twin == SearchTree.NONE ? new int[0] : traced.children(twin)) {
            if (traced.move(child) != SearchListener.NO_MOVE) {
                twins.put(traced.move(child), child);
            }
        }
        for (int move : position.moves()) {
            twins.putIfAbsent(move, SearchTree.NONE);
        }
        return twins;
    }

    private double score(Position leaf, int ply, int twin) {
        double score = leaf.isOver() ? leaf.score() : leaf.estimate();
        if (!hypothesis.scale().isOwnChoice(leaf)) {
            return score;
        }
        if (twin != SearchTree.NONE && traced.isLeaf(twin)) {
            double own = traced.result(twin).number();
            if (!leaf.isOver() || !hypothesis.tracedGame().hasRules() || Math.signum(own) == Math.signum(score)) {
                return own;
            }
        }
        return leaf.isOver() && score != 0
                ? Math.signum(score) * hypothesis.scale().win(ply)
                : score;
    }
}
