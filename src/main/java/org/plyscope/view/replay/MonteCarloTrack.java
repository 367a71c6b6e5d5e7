package org.plyscope.view.replay;

import java.util.Arrays;
import java.util.Optional;
import java.util.OptionalInt;
import org.plyscope.search.SearchPlan;
import org.plyscope.tree.MonteCarloTree;
import org.plyscope.tree.MonteCarloTree.Phase;
import org.plyscope.tree.MonteCarloTree.Step;
import org.plyscope.view.draw.model.GrownTree;
import org.plyscope.view.draw.model.RowMovers;
import org.plyscope.view.draw.paint.SharePlot;
import org.plyscope.view.explain.MonteCarloNarrator;
import org.plyscope.view.explain.step.Narration;
import org.plyscope.view.look.GameLook;

/**
 * A Monte Carlo search in a replay.
 *
 * @param height how many plies its tree has in the end
 * @param plies how many of them are drawn
 */
record MonteCarloTrack(
        MonteCarloNarrator narrator, GameLook look, SharePlot plot, RowMovers movers, int height, int plies)
        implements Track {
    static MonteCarloTrack of(MonteCarloNarrator narrator, GameLook look) {
        MonteCarloTree tree = narrator.tree();
        // A parent has a lower number than its children.
        int[] depths = new int[tree.graph(tree.step(tree.steps())).vertexSet().size()];
        Arrays.setAll(depths, node -> node == 0 ? 0 : depths[tree.parent(node)] + 1);
        int height = Arrays.stream(depths).max().orElseThrow();
        return new MonteCarloTrack(
                narrator,
                look,
                new SharePlot(tree, narrator.bestMoves()),
                new RowMovers(tree.rootPosition(), height + 2),
                height,
                SearchPlan.NO_DEPTH);
    }

    MonteCarloTrack downTo(int depth) {
        return new MonteCarloTrack(narrator, look, plot, movers, height, depth);
    }

    @Override
    public int steps() {
        return tree().steps();
    }

    @Override
    public Lane at(int number, Showing showing) {
        Step step = tree().step(showing.isAsking() ? number + 1 : number);
        Step shown = showing.isAsking()
                ? new Step(step.number(), step.phase(), step.iteration(), tree().parent(step.node()))
                : step;
        // One more row has room for the bars below the deepest nodes.
        return new MonteCarloLane(
                new GrownTree(tree(), shown, look, movers, Math.min(height, plies) + 2, plies), plot, number, showing);
    }

    @Override
    public long work(int step) {
        return tree().work(tree().step(step));
    }

    @Override
    public OptionalInt nextStop(int step) {
        return step == steps()
                ? OptionalInt.empty()
                : OptionalInt.of(tree().lastStepOf(tree().step(step).iteration()) + 1);
    }

    @Override
    public OptionalInt lastStop(int number) {
        Step step = tree().step(number);
        return number == 0
                ? OptionalInt.empty()
                : OptionalInt.of(step.phase() == Phase.DONE ? number : tree().lastStepOf(step.iteration() - 1) + 1);
    }

    @Override
    public int over(int step) {
        return step >= steps() - 1 ? steps() : out(step + 1);
    }

    @Override
    public int overBack(int step) {
        return step == 0 ? 0 : lastStop(step).orElseThrow() - 1;
    }

    @Override
    public int out(int step) {
        return tree().lastStepOf(tree().step(step).iteration());
    }

    @Override
    public Optional<Narration> question(int step) {
        return narrator.questionBefore(step + 1);
    }

    @Override
    public Narration answer(int step) {
        return narrator.narrate(step);
    }

    private MonteCarloTree tree() {
        return narrator.tree();
    }
}
