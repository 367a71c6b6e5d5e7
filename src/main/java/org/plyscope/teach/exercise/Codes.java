package org.plyscope.teach.exercise;

import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.plyscope.catalog.lesson.Inputs;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.catalog.lesson.LessonReader;
import org.plyscope.catalog.lesson.LessonWriter;
import org.plyscope.input.Key;
import org.plyscope.input.Options;
import org.plyscope.input.Question;
import org.plyscope.input.Warning;
import org.plyscope.io.TextInput;
import org.plyscope.search.Algorithm;
import org.plyscope.text.InputException;

/** An exercise's code as an INPUT, and in a lesson's title. */
public final class Codes {
    /** A seed, and parts that start with a letter. Boards and fractions have slashes too, but not these. */
    private static final Pattern CODE = Pattern.compile("(?i)[-−]?\\d+(/[a-z][-‐‑–\\w:]+)+/?");

    private Codes() {}

    /** Reads an INPUT that may be a code. A file of that name comes first, and the overrides win over the code. */
    public static Lesson load(String input, Options overrides, TextInput stdin) {
        if (!isOne(input)) {
            return withDoubt(input, Inputs.load(input, overrides, stdin));
        }
        Exercise exercise;
        try {
            exercise = Exercise.parse(input);
        } catch (InputException noCode) {
            try {
                return Inputs.load(input, overrides, stdin);
            } catch (InputException noPosition) {
                throw new InputException(InputException.brief(input) + " is no file, and " + noCode.getMessage());
            }
        }
        return LessonReader.read(LessonWriter.write(ExerciseGenerator.generate(exercise)), overrides);
    }

    /** Returns what a code demands of a student's program: the search, conventions and order that it spells out. */
    public static Options demands(String input, Lesson loaded) {
        if (!isOne(input)) {
            return Options.NONE;
        }
        Options spelled = Options.NONE.missingFor(loaded.search());
        return loaded.search().algorithm() == Algorithm.ALPHABETA ? spelled.without(Key.ALGORITHM) : spelled;
    }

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

    /** The first release printed a medium exercise's code as a bare seed, and read that INPUT as one leaf. */
    private static Lesson withDoubt(String input, Lesson read) {
        if (!input.matches("\\d{1,18}")
                || Inputs.file(input).isPresent()
                || !read.game().isWrittenOut()) {
            return read;
        }
        Exercise exercise = Exercise.of(Long.parseLong(input));
        String text = LessonWriter.write(ExerciseGenerator.generate(exercise));
        return read.warned(new Warning(
                input + " is read as one leaf. For the exercise with that code, write " + exercise.code() + ".",
                Question.Answer.spelling("Open the exercise", "", text),
                null));
    }

    /** Whether an INPUT is spelt as a code, and is no file. */
    public static boolean isOne(String input) {
        return CODE.matcher(input.strip()).matches() && Inputs.file(input).isEmpty();
    }
}
