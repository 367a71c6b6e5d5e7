package org.plyscope.teach.course;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.catalog.lesson.LessonReader;
import org.plyscope.catalog.lesson.LessonWriter;
import org.plyscope.input.Options;
import org.plyscope.input.trace.Trace;
import org.plyscope.io.ErrorLog;
import org.plyscope.search.Budget;
import org.plyscope.search.LimitException;
import org.plyscope.search.SearchPlan;
import org.plyscope.teach.check.Check;
import org.plyscope.teach.check.SideBySide;
import org.plyscope.teach.check.Verdict;
import org.plyscope.teach.exercise.Exercise;
import org.plyscope.teach.exercise.ExerciseGenerator;
import org.plyscope.teach.practice.Credit;
import org.plyscope.teach.practice.SavedPractice;
import org.plyscope.teach.practice.Style;
import org.plyscope.text.InputException;

/** Marks one handed-in file at a time. It only reads them, and whatever goes wrong stays in that file's row. */
public final class Grader {
    /** A trace with a mistake earns no more, however late that comes. */
    private static final double MOST_IF_WRONG = 0.9;

    /** A short trace of a vast game must not hold up the class. */
    private static final int LEAST_BUDGET = 1_000_000;

    private final @Nullable Lesson set;
    private final Options options;

    /**
     * Makes one for an exercise, or for whichever each file holds.
     *
     * @param options what the command line fixes
     */
    public Grader(@Nullable Lesson set, Options options) {
        this.set = set;
        this.options = options;
    }

    public Grade grade(HandIn handIn) {
        Path file = handIn.file();
        try {
            return handIn.savedAnswers().map(text -> answers(file, text)).orElseGet(() -> trace(file));
        } catch (InputException | LimitException e) {
            return Grade.unmarked(file, String.valueOf(e.getMessage()).replace(file + ": ", ""));
        } catch (OutOfMemoryError e) {
            return Grade.unmarked(file, String.valueOf(LimitException.heap("It").getMessage()));
        } catch (RuntimeException | StackOverflowError e) {
            return Grade.unmarked(file, "unforeseen error: " + ErrorLog.record(e));
        }
    }

    private Grade answers(Path file, String text) {
        SavedPractice saved = SavedPractice.read(text);
        Lesson own = saved.lesson();
        Lesson asked = set != null ? set : options.equals(Options.NONE) ? own : LessonReader.read(text, options);
        Optional<String> code = saved.exercise()
                .filter(exercise -> ExerciseGenerator.generate(exercise).hasPositionOf(own))
                .map(Exercise::code);
        String position = LessonWriter.position(own.position()).replaceAll("\\s+", " ");
        String name = code.orElse(InputException.brief(position));
        if (!asked.hasPositionOf(own)) {
            return Grade.unmarked(
                    file,
                    "it answers another exercise than the one that was set: " + name + ", with "
                            + own.position().playerName(own.position().turn()) + " to move");
        }
        if (!asked.search().equals(own.search())) {
            return Grade.unmarked(
                    file,
                    "it answers another search (" + describe(own.search()) + ") than the one that was set ("
                            + describe(asked.search()) + ")");
        }
        if (set == null && saved.exercise().isPresent() && code.isEmpty()) {
            return Grade.unmarked(
                    file,
                    "its tree is not that of its code, "
                            + saved.exercise().get().code());
        }
        Credit credit = Credit.of(saved);
        String subject = set == null ? " on " + name + " (" + describe(own.search()) + ")" : "";
        String message = credit.right() + " of " + credit.items() + " right"
                + (saved.style() == Style.EXAM ? "" : ", step by step") + subject + ". " + credit.remark();
        return Grade.of(file, (double) credit.right() / credit.items(), credit.mistakes(), message.strip());
    }

    private Grade trace(Path file) {
        Trace trace = Trace.open(file);
        Check check = new Check(set, options, trace);
        if (check.missesInput()) {
            return Grade.unmarked(file, "it searches another position than the one that was set");
        }
        Verdict verdict = check.verdict();
        String message = (verdict.message() + " " + String.join(" ", verdict.inferences())).strip();
        if (verdict.isCorrect()) {
            return Grade.of(file, 1, List.of(), message);
        }
        SideBySide both;
        try {
            both = check.replay(new Budget(Math.max(LEAST_BUDGET, trace.events().size())));
        } catch (LimitException e) {
            return Grade.unmarked(
                    file, "it has a mistake, but the right search is too large to give it a share. " + message);
        }
        double share = Math.min(
                MOST_IF_WRONG, Math.max(0, both.step() - 1.0) / both.right().steps());
        return Grade.of(file, share, verdict.mistakes().stream().limit(1).toList(), message);
    }

    private static String describe(SearchPlan plan) {
        return Options.NONE
                .missingFor(plan)
                .toString()
                .strip()
                .replace("algorithm: ", "")
                .replace(": ", " ")
                .replace("\n", ", ");
    }
}
