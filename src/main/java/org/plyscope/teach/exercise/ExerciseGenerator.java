package org.plyscope.teach.exercise;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.stream.IntStream;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.game.Interval;
import org.plyscope.game.TreePosition;
import org.plyscope.platform.SeededRandom;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Trait;
import org.plyscope.text.InputException;
import org.plyscope.text.Words;
import org.plyscope.tree.SearchTree;
import org.plyscope.tree.View;

/**
 * Grows the trees of exercises. Printed worksheets name theirs by code alone, so a code must give the same tree on every
 * machine and in every release.
 */
public final class ExerciseGenerator {
    /** Those of a search that prunes. */
    public static final int FEWEST_CUTOFFS = 2;

    /** What stands before the code in an exercise's title. */
    static final String TITLE = "Exercise ";

    private static final int MOST_LEAVES = 36;
    private static final int MOST_PLIES = 6;
    /** A deep cutoff happens three plies or more below the node that set the bound, and skips a child. */
    private static final int DEEP_PLIES = 4;

    private static final int TRIES = 20_000;

    private ExerciseGenerator() {}

    /**
     * Returns the exercise's tree under its search. A search that prunes makes two cutoffs or more in it.
     *
     * @throws InputException if no tree meets the demands
     */
    public static Lesson generate(Exercise exercise) {
        checkSearch(exercise);
        checkShape(exercise);
        int fewestCutoffs = exercise.search().algorithm().prunes() ? FEWEST_CUTOFFS : 0;
        // Neighbouring seeds start the generator on nearly the same number, so they are scattered first.
        SeededRandom random = new SeededRandom(Long.rotateLeft(exercise.seed() * 0x9E3779B97F4A7C15L, 32));
        for (int i = 0; i < TRIES; i++) {
            TreeShape shape = TreeShape.grow(height(exercise), exercise.branching(), leaves(exercise, random), random);
            TreePosition root = new TreePosition(shape.fill(scores(exercise, shape.leaves(), random)), exercise.turn());
            SearchTree search = SearchTree.record(root, exercise.search());
            if (search.cutoffs() >= fewestCutoffs && (!exercise.deepCutoff() || hasDeepCutoff(search))) {
                return Lesson.of(root, exercise.search()).titled(TITLE + exercise.code(), "");
            }
        }
        throw new InputException("none of " + Words.count(TRIES) + " trees of this shape gives "
                + exercise.search().algorithm().id() + " two cutoffs" + (exercise.deepCutoff() ? ", one deep" : "")
                + "; ask for a larger tree, allow ties, or keep the given order of moves");
    }

    private static void checkSearch(Exercise exercise) {
        Algorithm algorithm = exercise.search().algorithm();
        InputException.refuseIf(
                algorithm.has(Trait.TUPLES),
                "a generated exercise has no tuples; give " + algorithm.id() + " a tree as INPUT");
        InputException.refuseIf(
                exercise.deepCutoff() && (algorithm.has(Trait.ONE_BOUND) || !algorithm.has(Trait.WINDOW)),
                algorithm.id() + " makes no deep cutoffs; alphabeta and negamax-ab do");
        InputException.refuseIf(
                (algorithm.has(Trait.CHANCE) && !algorithm.has(Trait.RANDOM_OPPONENT))
                        || !exercise.search().rootWindow().equals(Interval.ALL),
                "a generated exercise has no chance nodes, range or window; give a tree as INPUT, such as one from plyscope generate");
        InputException.refuseIf(
                exercise.search().hasDepth(),
                "a generated exercise is searched to its leaves, so it takes a height but no depth");
    }

    private static void checkShape(Exercise exercise) {
        int branching = exercise.branching().orElse(2);
        InputException.refuseIf(
                branching < 2,
                "an exercise needs a choice of moves, so the branching must be 2 or more, not " + branching);
        int height = height(exercise);
        InputException.refuseIf(height < 2, "an exercise needs a height of 2 or more, not " + height);
        InputException.refuseIf(
                exercise.deepCutoff() && height < DEEP_PLIES,
                "a deep cutoff needs a height of " + DEEP_PLIES + " or more, not " + height);
        InputException.refuseIf(
                height > MOST_PLIES, "a height of " + height + " does not fit on a page; the most is " + MOST_PLIES);
        InputException.refuseIf(
                fewestLeaves(exercise) > MOST_LEAVES,
                "a tree of branching " + branching + " and height " + height + " does not fit on a page; the most is "
                        + MOST_LEAVES + " leaves");
        InputException.refuseIf(
                height == 2
                        && exercise.branching().orElse(0) == 2
                        && exercise.search().algorithm().has(Trait.WINDOW),
                "a tree of branching 2 and height 2 has room for only one cutoff; raise either");
    }

    private static int height(Exercise exercise) {
        int height = exercise.difficulty().height;
        if (exercise.branching().isPresent()) {
            height = 2;
            while (Math.pow(exercise.branching().getAsInt(), height) < exercise.difficulty().fewestLeaves) {
                height++;
            }
        }
        return exercise.height().orElse(exercise.deepCutoff() ? Math.max(height, DEEP_PLIES) : height);
    }

    /** With both branching and height fixed the tree is full. Else it needs one tallest line and two more forks. */
    private static double fewestLeaves(Exercise exercise) {
        int branching = exercise.branching().orElse(2);
        double full = Math.pow(branching, height(exercise));
        return exercise.branching().isPresent() && exercise.height().isPresent()
                ? full
                : Math.min(full, 1 + (height(exercise) + 2.0) * (branching - 1));
    }

    private static int leaves(Exercise exercise, SeededRandom random) {
        Difficulty size = exercise.difficulty();
        int wished = size.fewestLeaves + random.nextInt(size.mostLeaves - size.fewestLeaves + 1);
        return Math.max(wished, (int) fewestLeaves(exercise));
    }

    private static Iterator<Integer> scores(Exercise exercise, int leaves, SeededRandom random) {
        Difficulty size = exercise.difficulty();
        int choices = Math.max(size.highestScore - size.lowestScore + 1, exercise.noTies() ? leaves * 3 / 2 : 0);
        Collection<Integer> scores = exercise.noTies() ? new LinkedHashSet<>() : new ArrayList<>();
        while (scores.size() < leaves) {
            scores.add(size.lowestScore + random.nextInt(choices));
        }
        return scores.iterator();
    }

    private static boolean hasDeepCutoff(SearchTree search) {
        return IntStream.range(0, search.cutoffs()).anyMatch(cutoff -> isDeep(search.at(search.cutoffStep(cutoff))));
    }

    /** The bound comes from above the parent, and what the parent holds would not have caused the cutoff too. */
    private static boolean isDeep(View cutoff) {
        int node = cutoff.step().visit();
        int parent = cutoff.tree().parent(node);
        int sign = cutoff.tree().turn(node).sign();
        return cutoff.cutoffSource()
                        .filter(source -> source.child() != SearchTree.NONE && source.ancestor() != parent)
                        .isPresent()
                && cutoff.held(parent).stream()
                        .allMatch(bound -> sign * cutoff.held(node).orElseThrow() < sign * bound);
    }
}
