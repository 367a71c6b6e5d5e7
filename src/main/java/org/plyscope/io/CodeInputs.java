package org.plyscope.io;

import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.catalog.lesson.LessonWriter;
import org.plyscope.input.Key;
import org.plyscope.input.Options;
import org.plyscope.input.Question;
import org.plyscope.input.Warning;
import org.plyscope.search.Algorithm;
import org.plyscope.teach.exercise.Codes;
import org.plyscope.teach.exercise.Exercise;
import org.plyscope.teach.exercise.ExerciseGenerator;
import org.plyscope.text.InputException;

/** An exercise's code as an INPUT. */
public final class CodeInputs {
    private CodeInputs() {}

    /** Whether an INPUT is spelt as a code, and is no file. */
    public static boolean isOne(String input) {
        return Codes.isOne(input) && Inputs.file(input).isEmpty();
    }

    /** Reads an INPUT that may be a code. A file of that name comes first, and the overrides win over the code. */
    public static Lesson load(String input, Options overrides, TextInput stdin) {
        if (!isOne(input)) {
            return withHintOfACode(input, Inputs.load(input, overrides, stdin));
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
        return Codes.read(exercise, overrides);
    }

    /** Returns what a code demands of a student's program: the search, conventions and order that it spells out. */
    public static Options demands(String input, Lesson loaded) {
        if (!isOne(input)) {
            return Options.NONE;
        }
        Options spelled = Options.NONE.missingFor(loaded.search());
        return loaded.search().algorithm() == Algorithm.ALPHABETA ? spelled.without(Key.ALGORITHM) : spelled;
    }

    /** The first release printed a medium exercise's code as a bare seed, and read that INPUT as one leaf. */
    private static Lesson withHintOfACode(String input, Lesson read) {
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
}
