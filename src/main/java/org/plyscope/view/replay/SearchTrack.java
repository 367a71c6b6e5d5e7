package org.plyscope.view.replay;

import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntFunction;
import org.plyscope.tree.SearchTree;
import org.plyscope.tree.Step;
import org.plyscope.tree.View;
import org.plyscope.view.draw.model.DrawnGraph;
import org.plyscope.view.draw.model.StepLooks;
import org.plyscope.view.explain.ClassQuestions;
import org.plyscope.view.explain.Narrator;
import org.plyscope.view.explain.step.GameSizes;
import org.plyscope.view.explain.step.Narration;

/**
 * A depth-first search in a replay.
 *
 * @param drawn gives the tree to draw for each pass
 * @param inDrawn the search's place among those of that tree
 * @param isTraced whether it is another program's, which has only the numbers that it printed
 * @param wrongVisit where that program makes its first mistake, or {@link SearchTree#NONE}
 */
record SearchTrack(
        SearchTree tree, IntFunction<DrawnGraph> drawn, int inDrawn, GameSizes games, boolean isTraced, int wrongVisit)
        implements Track {
    @Override
    public int steps() {
        return tree.steps();
    }

    @Override
    public SearchLane at(int step, Showing showing) {
        View view = tree.at(step);
        DrawnGraph graph = drawn.apply(tree.pass(view.step().visit()));
        int asked = showing.isAsking() ? tree.parent(view.step().visit()) : SearchTree.NONE;
        StepLooks.LookOptions options = new StepLooks.LookOptions(!isTraced, showing.hidesFuture(), wrongVisit, asked);
        return new SearchLane(
                view,
                graph,
                inDrawn,
                new StepLooks(graph, inDrawn, view, games, options),
                games,
                showing.hasMoved(),
                showing.isAsking());
    }

    @Override
    public long work(int step) {
        return tree.at(step).nodes();
    }

    @Override
    public OptionalInt nextStop(int step) {
        return cutoff(tree.cutoffsUpTo(step));
    }

    @Override
    public OptionalInt lastStop(int step) {
        return cutoff(tree.cutoffsUpTo(step) - 1);
    }

    @Override
    public int over(int from) {
        Step step = tree.step(from);
        while (step.number() < tree.steps()
                && step.kind() != Step.Kind.ENTER
                && (step.kind() != Step.Kind.SCORE || step.number() == from)) {
            step = tree.step(step.number() + 1);
        }
        return step.kind() == Step.Kind.ENTER ? tree.scoreStep(step.visit()) : step.number();
    }

    @Override
    public int overBack(int from) {
        Step step = tree.step(from);
        while (step.number() > 0
                && step.kind() != Step.Kind.SCORE
                && (step.kind() != Step.Kind.ENTER || step.number() == from)) {
            step = tree.step(step.number() - 1);
        }
        return step.kind() == Step.Kind.SCORE ? tree.enterStep(step.visit()) : step.number();
    }

    /** That is where the parent takes in the node's value. */
    @Override
    public int out(int step) {
        return tree.updateStep(tree.step(step).visit());
    }

    @Override
    public Optional<Narration> question(int step) {
        ClassQuestions questions = new ClassQuestions(tree);
        return questions.isBeforeATest(tree.step(step))
                ? Optional.of(questions.question(tree.at(step)))
                : Optional.empty();
    }

    @Override
    public Narration answer(int step) {
        return new ClassQuestions(tree).answer(tree.at(step), new Narrator(tree, games).narrate(step));
    }

    private OptionalInt cutoff(int index) {
        return index < 0 || index >= tree.cutoffs() ? OptionalInt.empty() : OptionalInt.of(tree.cutoffStep(index));
    }
}
