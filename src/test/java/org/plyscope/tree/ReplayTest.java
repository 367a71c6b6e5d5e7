package org.plyscope.tree;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.OptionalDouble;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.plyscope.game.ConnectFour;
import org.plyscope.game.Player;
import org.plyscope.game.Trees;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Bound;
import org.plyscope.search.Budget;
import org.plyscope.search.Plans;
import org.plyscope.search.SearchListener;
import org.plyscope.search.SearchPlan;
import org.plyscope.search.Trait;

/** The view at a step equals what a listener that keeps every node as an object holds at that event. */
class ReplayTest {
    private static final class Node {
        int visit;
        boolean flipped;
        boolean done;
        boolean skipped;
        int lastChild = SearchTree.NONE;
        Window window;
        OptionalDouble held = OptionalDouble.empty();
    }

    private record State(boolean entered, boolean done, boolean skipped, Window window, OptionalDouble held) {}

    private static final class Replay implements SearchListener {
        final SearchTree tree;
        final List<Node> nodes = new ArrayList<>();
        final Deque<Node> path = new ArrayDeque<>();
        int step;
        int leaves;
        int cutoffs;
        int hits;

        Replay(SearchTree tree) {
            this.tree = tree;
        }

        @Override
        public void pass(int depth) {
            same(tree.step(++step), new Step(step, Step.Kind.PASS, nodes.size(), SearchTree.NONE));
            same(tree.horizon(nodes.size()), depth);
        }

        @Override
        public void enter(int move, double alpha, double beta) {
            Node node = new Node();
            node.visit = nodes.size();
            boolean minMoves = (tree.rootPosition().turn() == Player.MIN) == (path.size() % 2 == 0);
            node.flipped = minMoves && tree.plan().algorithm().has(Trait.MOVERS_SIDE);
            node.window = window(node, alpha, beta);
            same(tree.move(node.visit), move);
            same(tree.parent(node.visit), path.isEmpty() ? SearchTree.NONE : path.element().visit);
            same(tree.at(step).isEntered(node.visit), false);
            nodes.add(node);
            path.push(node);
            compare(Step.Kind.ENTER, SearchTree.NONE);
        }

        @Override
        public void update(double value, double alpha, double beta) {
            Node node = path.element();
            node.held = OptionalDouble.of(forMax(node, value));
            node.window = window(node, alpha, beta);
            compare(Step.Kind.UPDATE, node.lastChild);
        }

        @Override
        public void cutoff(int[] skippedMoves) {
            cutoffs++;
            path.element().skipped = true;
            same(Arrays.toString(tree.skippedMoves(path.element().visit)), Arrays.toString(skippedMoves));
            compare(Step.Kind.CUTOFF, path.element().lastChild);
        }

        @Override
        public void tableHit(int storedByVisit, Bound bound) {
            hits++;
            path.element().skipped = true;
            compare(Step.Kind.HIT, SearchTree.NONE);
        }

        @Override
        public void leaf(double value, boolean isEstimate) {
            leaves++;
            int visit = path.element().visit;
            same(isEstimate, !tree.position(visit).orElseThrow().isOver());
            same(tree.isEstimate(visit), isEstimate);
            score(value);
        }

        @Override
        public void score(double value) {
            Node node = path.element();
            node.done = true;
            compare(Step.Kind.SCORE, SearchTree.NONE);
            same(tree.at(step).claim(node.visit).orElseThrow().number(), forMax(node, value));
            same(tree.at(step).bestChild(node.visit), tree.bestChild(node.visit));
            path.pop();
            if (!path.isEmpty()) {
                path.element().lastChild = node.visit;
            }
        }

        private void compare(Step.Kind kind, int child) {
            View view = tree.at(++step);
            same(view.step(), new Step(step, kind, path.element().visit, child));
            same(
                    List.of(view.nodes(), view.leaves(), view.cutoffs(), view.hits()),
                    List.of(nodes.size(), leaves, cutoffs, hits));
            path.forEach(node -> compare(view, node));
            compare(view, nodes.get(step % nodes.size()));
        }

        private void compare(View view, Node node) {
            int visit = node.visit;
            same(view.isOnPath(visit), path.contains(node));
            same(
                    new State(
                            view.isEntered(visit),
                            view.isDone(visit),
                            view.hasSkipped(visit),
                            view.window(visit),
                            view.held(visit)),
                    new State(true, node.done, node.skipped, node.window, node.held));
        }

        /** Quicker than an assertion object, as it runs millions of times. */
        private void same(Object actual, Object expected) {
            if (!actual.equals(expected)) {
                throw new AssertionError(tree.plan() + ", step " + step + ": " + actual + " is not " + expected);
            }
        }

        private static Window window(Node node, double alpha, double beta) {
            return new Window(forMax(node, node.flipped ? beta : alpha), forMax(node, node.flipped ? alpha : beta));
        }

        private static double forMax(Node node, double value) {
            return (node.flipped ? -value : value) + 0.0;
        }
    }

    @Property(seed = "7")
    void everyViewEqualsTheReplay(@ForAll long seed) {
        Plans.recordAll(seed).forEach(ReplayTest::replay);
    }

    @Test
    void soItDoesInALargeRecordWithFractions() {
        replay(SearchTree.record(
                ConnectFour.empty(7, 6), SearchPlan.of(Algorithm.DEEPENING).withDepth(8)));
    }

    @Test
    void aRecordThatIsBrokenOffClaimsOnlyWhatItSaw() {
        Recorder recorder = new Recorder(Trees.TEXTBOOK, SearchPlan.of(Algorithm.ALPHABETA));
        double open = Double.POSITIVE_INFINITY;
        recorder.enter(SearchListener.NO_MOVE, -open, open);
        recorder.enterIllegal("7", -open, open);
        recorder.leaf(5, false);
        recorder.update(5, 5, open);
        SearchTree tree = recorder.finish();
        assertThat(tree.moveName(1)).isEqualTo("7");
        assertThat(tree.position(1)).isEmpty();
        assertThat(tree.at(tree.steps()).isDone(0)).isFalse();
        assertThat(tree.at(tree.steps()).claim(0)).contains(new Claim(5, Bound.LOWER));
    }

    private static void replay(SearchTree tree) {
        Replay replay = new Replay(tree);
        tree.plan().run(tree.rootPosition(), replay, new Budget());
        assertThat(tree.steps()).isEqualTo(replay.step);
        assertThat(tree.step(0).kind()).isEqualTo(Step.Kind.START);
    }
}
