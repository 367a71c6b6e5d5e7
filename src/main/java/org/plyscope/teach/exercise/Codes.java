package org.plyscope.teach.exercise;

import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.catalog.lesson.LessonReader;
import org.plyscope.catalog.lesson.LessonWriter;
import org.plyscope.input.Options;
import org.plyscope.text.InputException;

/** An exercise's code as it is typed, and in a lesson's title. */
public final class Codes {
    /** A seed, and parts that start with a letter. Boards and fractions have slashes too, but not these. */
    private static final Pattern CODE = Pattern.compile("(?i)[-−]?\\d+(/[a-z][-‐‑–\\w:]+)+/?");

    private Codes() {}

    /** Returns the exercise that a lesson's title names. The lesson may have been changed since. */
    public static Optional<Exercise> inTitleOf(Lesson lesson) {
        String code = lesson.title().replaceFirst("^" + ExerciseGenerator.TITLE, "");
        return CODE.matcher(code).matches()
                ? InputException.unlessRefused(() -> Exercise.parse(code))
                : Optional.empty();
    }

    /**
     * Returns the code that gives a lesson's tree, if its title names one that does. It spells out the lesson's search
     * too, unless that would make it the code of another tree.
     */
    public static Optional<String> of(Lesson lesson) {
        return inTitleOf(lesson).stream()
                .flatMap(exercise -> Stream.of(exercise.withSearch(lesson.search()), exercise))
                .filter(exercise -> InputException.unlessRefused(() -> ExerciseGenerator.generate(exercise))
                        .filter(lesson::hasPositionOf)
                        .isPresent())
                .map(Exercise::code)
                .findFirst();
    }

    /** Returns an exercise as an INPUT, under options that win over its code. */
    public static Lesson read(Exercise exercise, Options overrides) {
        return LessonReader.read(LessonWriter.write(ExerciseGenerator.generate(exercise)), overrides);
    }

    /** Whether a text is spelt as a code. */
    public static boolean isOne(String text) {
        return CODE.matcher(text.strip()).matches();
    }
}
