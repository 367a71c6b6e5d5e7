package org.plyscope.teach.course;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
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
import org.plyscope.text.Words;

/**
 * Marks one handed-in file at a time. It only reads them, and whatever goes wrong stays in that file's row.
 *
 * @param assignments at least one
 * @param weights for answers as in an exam
 */
public record Grader(List<Assignment> assignments, @Nullable Weights weights) {
    /** A trace with a mistake earns no more, however late that comes. */
    private static final double MOST_IF_WRONG = 0.9;

    /** A short trace of a vast game must not hold up the class. */
    private static final int LEAST_BUDGET = 1_000_000;

    /**
     * What a file is marked on.
     *
     * @param name what the lecturer called it
     * @param set the exercise, or null for whichever each file holds
     * @param options what the command line fixes
     */
    public record Assignment(String name, @Nullable Lesson set, Options options) {}

    public Grade grade(HandIn handIn) {
        String file = handIn.name();
        return guarded(
                file,
                () -> handIn.savedAnswers()
                        .map(text -> answers(file, text))
                        .orElseGet(() -> trace(file, handIn.read(Trace::read))));
    }

    private static Grade guarded(String file, Supplier<Grade> marking) {
        try {
            return marking.get();
        } catch (InputException | LimitException e) {
            return Grade.unmarked(file, String.valueOf(e.getMessage()));
        } catch (OutOfMemoryError e) {
            return Grade.unmarked(file, String.valueOf(LimitException.heap("It").getMessage()));
        } catch (RuntimeException | StackOverflowError e) {
            return Grade.unmarked(file, "unforeseen error: " + ErrorLog.record(e));
        }
    }

    private Grade answers(String file, String text) {
        SavedPractice saved = SavedPractice.read(text);
        Lesson own = saved.lesson();
        Assignment assignment = assignmentOf(own);
        Lesson set = assignment.set;
        Options options = assignment.options;
        Lesson asked = set != null ? set : options.equals(Options.NONE) ? own : LessonReader.read(text, options);
        Optional<String> code = saved.exercise()
                .filter(exercise -> ExerciseGenerator.generate(exercise).hasPositionOf(own))
                .map(Exercise::code);
        String position = LessonWriter.position(own.position()).replaceAll("\\s+", " ");
        String name = code.orElse(InputException.brief(position));
        if (!asked.hasPositionOf(own)) {
            return Grade.unmarked(
                    file,
                    "it answers another exercise than " + whatWasSet() + ": " + name + ", with "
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
        String subject = set == null
                ? " on " + name + " (" + describe(own.search()) + ")"
                : assignments.size() > 1 ? " on " + assignment.name : "";
        if (weights != null && saved.style() == Style.EXAM) {
            return weighted(file, credit, weights, subject);
        }
        String message = credit.right() + " of " + credit.items() + " right"
                + (saved.style() == Style.EXAM ? "" : ", step by step") + subject + ". " + credit.remark();
        return Grade.of(file, (double) credit.right() / credit.items(), credit.mistakes(), message.strip());
    }

    /** The one with this position and search; else the one that comes nearest, to say what differs. */
    private Assignment assignmentOf(Lesson own) {
        return Collections.max(
                assignments,
                Comparator.comparingInt(each -> each.set == null || !each.set.hasPositionOf(own)
                        ? 0
                        : each.set.search().equals(own.search()) ? 2 : 1));
    }

    private String whatWasSet() {
        return assignments.size() > 1 ? "those that were set" : "the one that was set";
    }

    private static Grade weighted(String file, Credit credit, Weights weights, String subject) {
        List<String> counts = credit.shares().entrySet().stream()
                .map(part -> part.getValue().right() + " of " + part.getValue().items() + " "
                        + part.getKey().id())
                .toList();
        double score = weights.mean(credit.shares());
        // A sheet without a mistake can have lost only by what it left blank.
        String remark = score < 1 && credit.remark().isEmpty() ? "A blank α or β counts as wrong." : credit.remark();
        String message = Words.all(counts) + " right" + subject + ". " + remark;
        return Grade.of(file, score, credit.mistakes(), message.strip(), credit.shares());
    }

    /** A trace need not say what it searches, so it is for the exercise that it follows furthest. */
    private Grade trace(String file, Trace trace) {
        return assignments.stream()
                .map(each -> guarded(file, () -> trace(file, trace, each)))
                .max(Comparator.comparingDouble(grade -> grade.score().orElse(-1)))
                .orElseThrow();
    }

    private Grade trace(String file, Trace trace, Assignment assignment) {
        Check check = assignment.set == null
                ? new Check(null, assignment.options, trace)
                : Check.ofExercise(assignment.set, assignment.options, trace);
        if (check.missesInput()) {
            return Grade.unmarked(
                    file,
                    check.verdict().rules().isEmpty()
                            ? "its moves could not be read as those of " + whatWasSet() + ". "
                                    + String.join(" ", check.verdict().notes())
                            : "it searches another position than " + whatWasSet());
        }
        Verdict verdict = check.verdict();
        String message = ((assignments.size() > 1 ? "On " + assignment.name + ": " : "") + verdict.message() + " "
                        + (verdict.rules().isEmpty() ? Verdict.NO_RULES + " " : "")
                        + String.join(" ", verdict.inferences()))
                .strip();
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
