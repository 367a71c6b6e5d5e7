package org.plyscope.view.replay;

import java.util.Optional;
import java.util.OptionalInt;
import org.plyscope.view.explain.step.Narration;

/** One recorded search of either kind, as a replay goes along it. All its numbers are its own steps. */
public sealed interface Track permits SearchTrack, MonteCarloTrack {
    /**
     * How a step is shown.
     *
     * @param hasMoved whether the search took a step to reach this moment, rather than waiting
     * @param hidesFuture whether all that tells what is to come is kept back
     * @param isAsking whether a class is being asked about the next step
     */
    record Showing(boolean hasMoved, boolean hidesFuture, boolean isAsking) {}

    int steps();

    Lane at(int step, Showing showing);

    /** How often the search has entered a position up to a step. */
    long work(int step);

    /** The first of the steps after one that a class would want to stop on: a cutoff, or the start of an iteration. */
    OptionalInt nextStop(int step);

    /** The last of them up to a step. */
    OptionalInt lastStop(int step);

    /** The end of the piece of work that starts at a step, or next after it: a subtree, or an iteration. */
    int over(int step);

    /** The start of the piece that has ended at a step, or last before it. */
    int overBack(int step);

    /** The step at which the work in hand is finished. */
    int out(int step);

    /** The question for a class that comes between a step and the next, if one does. */
    Optional<Narration> question(int step);

    /** The sentences of a step that follows a question. */
    Narration answer(int step);
}
