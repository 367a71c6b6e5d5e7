package org.plyscope.export.worksheet;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.game.Position;
import org.plyscope.platform.SeededRandom;
import org.plyscope.search.SearchPlan;
import org.plyscope.teach.exercise.Codes;
import org.plyscope.teach.exercise.Exercise;
import org.plyscope.teach.exercise.ExerciseGenerator;
import org.plyscope.text.InputException;

/**
 * An exercise on a worksheet.
 *
 * @param code what opens a generated tree in Practice, perhaps under another search; empty for a given tree
 */
public record Problem(String title, String code, Position position, SearchPlan search) {
    public static final int MOST_GENERATED = 500;
    /** The seeds that are drawn have six digits at most, so that they are easy to type. */
    private static final int SEEDS = 1_000_000;

    /** A title that names a code is dropped, as the code has its own place on the page. */
    public static Problem of(Lesson lesson) {
        String title = Codes.inTitleOf(lesson).isPresent() ? "" : lesson.title();
        lesson.refusingMonteCarlo("a worksheet");
        return new Problem(title, Codes.of(lesson).orElse(""), lesson.position(), lesson.search());
    }

    static Problem of(Exercise exercise) {
        return new Problem(
                "", exercise.code(), ExerciseGenerator.generate(exercise).position(), exercise.search());
    }

    /**
     * Returns this exercise, and then more of its kind. Their seeds are drawn from its own, so that the sheets of two
     * neighbouring seeds do not share their exercises.
     */
    public static List<Problem> generated(Exercise first, int count) {
        checkCount(count);
        SeededRandom random = new SeededRandom(first.seed());
        Set<Long> seeds = new LinkedHashSet<>(List.of(first.seed()));
        while (seeds.size() < count) {
            seeds.add((long) random.nextInt(SEEDS));
        }
        return seeds.stream().map(first::withSeed).map(Problem::of).toList();
    }

    public static void checkCount(int count) {
        if (count < 1 || count > MOST_GENERATED) {
            throw new InputException("count cannot be " + count + "; it takes a number from 1 to " + MOST_GENERATED);
        }
    }

    Problem withoutCode() {
        return new Problem(title, "", position, search);
    }
}
