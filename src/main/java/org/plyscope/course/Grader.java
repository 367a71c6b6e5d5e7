package org.plyscope.course;

import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.catalog.lesson.LessonWriter;
import org.plyscope.check.Check;
import org.plyscope.check.SideBySide;
import org.plyscope.check.Verdict;
import org.plyscope.check.trace.Trace;
import org.plyscope.game.Position;
import org.plyscope.input.Key;
import org.plyscope.io.ErrorLog;
import org.plyscope.search.Budget;
import org.plyscope.search.LimitException;
import org.plyscope.teach.exercise.Exercise;
import org.plyscope.teach.practice.Credit;
import org.plyscope.teach.practice.Exam;
import org.plyscope.teach.practice.Part;
import org.plyscope.teach.practice.Quiz;
import org.plyscope.teach.practice.SavedPractice;
import org.plyscope.teach.practice.Style;
import org.plyscope.text.InputException;
import org.plyscope.text.Words;

/** Marks one handed-in file at a time. It only reads them, and whatever goes wrong stays in that file's row. */
public final class Grader {
    /** A trace with a mistake earns no more, however late that comes. */
    private static final double MOST_IF_WRONG = 0.9;

    /** A short trace of a vast game must not hold up the class. */
    private static final int LEAST_BUDGET = 1_000_000;

    private final List<Assignment> assignments;
    private final Weights weights;
    private final IdentityHashMap<Assignment, Exam> exams = new IdentityHashMap<>();

    /**
     * @param assignments at least one
     * @param weights for answers as in an exam
     */
    public Grader(List<Assignment> assignments, Weights weights) {
        this.assignments = assignments;
        this.weights = weights;
    }

    /** Marks one hand-in. It throws an InputException if that is a trace, and the lecturer has not said which search she set. */
    public Grade grade(HandIn handIn) {
        String file = handIn.name();
        Trace trace;
        try {
            Optional<String> answers = handIn.savedAnswers();
            if (answers.isPresent()) {
                return guarded(file, () -> answers(file, answers.get())).named(SavedPractice.nameIn(answers.get()));
            }
            trace = handIn.trace();
        } catch (RuntimeException | OutOfMemoryError | StackOverflowError e) {
            return Grade.unmarked(file, reason(e));
        }
        InputException.refuseIf(
                assignments.stream().anyMatch(each -> !each.fixed().has(Key.ALGORITHM)),
                file + " is a trace, and the exercise does not say which search was set, so plain minimax would pass"
                        + " for alpha-beta; add --algorithm alphabeta, or the search that you set");
        // A trace need not say what it searches, so it is for the exercise that it follows furthest.
        return assignments.stream()
                .map(each -> guarded(file, () -> trace(file, trace, each)))
                .max(Comparator.comparingDouble(grade -> grade.score().orElse(-1)))
                .orElseThrow();
    }

    /** Returns what a file tells, or nothing if it cannot be read. Its row will say why. */
    static <T> Optional<T> unlessUnreadable(Supplier<Optional<T>> reading) {
        try {
            return reading.get();
        } catch (RuntimeException | OutOfMemoryError | StackOverflowError e) {
            return Optional.empty();
        }
    }

    private static Grade guarded(String file, Supplier<Grade> marking) {
        try {
            return marking.get();
        } catch (RuntimeException | OutOfMemoryError | StackOverflowError e) {
            return Grade.unmarked(file, reason(e));
        }
    }

    private static String reason(Throwable failure) {
        Throwable told = failure instanceof OutOfMemoryError ? LimitException.heap("It") : failure;
        return told instanceof InputException || told instanceof LimitException
                ? String.valueOf(told.getMessage())
                : "unforeseen error: " + ErrorLog.record(told);
    }

    private Grade answers(String file, String text) {
        SavedPractice saved = SavedPractice.read(text);
        Lesson own = saved.lesson();
        List<Assignment> onItsTree = assignments.stream()
                .filter(each -> each.set().hasPositionOf(own))
                .toList();
        if (onItsTree.isEmpty()) {
            return Grade.unmarked(file, "it answers another exercise than " + whatWasSet() + ": " + describe(saved));
        }
        Assignment assignment = onItsTree.stream()
                .filter(each -> each.hasSearchOf(own))
                .findFirst()
                .orElseThrow(() -> new InputException("it answers another search (" + Assignment.describe(own.search())
                        + ") than the one that was set ("
                        + Assignment.describe(onItsTree.get(0).set().search()) + ")"));
        String subject = assignments.size() > 1 ? " on " + assignment.name() : "";
        if (saved.style() == Style.STEPS) {
            Credit credit = Credit.ofSteps(new Quiz(assignment.set()), saved.steps());
            String message = credit.right() + " of " + credit.items() + " right, step by step" + subject + ". "
                    + credit.remark();
            return Grade.of(file, (double) credit.right() / credit.items(), credit, message.strip());
        }
        Exam exam = exams.computeIfAbsent(assignment, each -> new Exam(each.set()));
        Credit credit = Credit.ofSheet(exam, saved.sheet(), weights.counts(Part.WINDOWS));
        double score = weights.mean(credit.shares());
        List<String> counts = credit.shares().entrySet().stream()
                .filter(part -> weights.counts(part.getKey()))
                .map(part -> part.getValue().right() + " of " + part.getValue().items() + " "
                        + part.getKey().id())
                .toList();
        // A sheet without a mistake can have lost only by what it left blank.
        String remark = score < 1 && credit.remark().isEmpty() ? "A blank α or β counts as wrong." : credit.remark();
        return Grade.of(file, score, credit, (Words.all(counts) + " right" + subject + ". " + remark).strip());
    }

    private static String describe(SavedPractice saved) {
        Position position = saved.lesson().position();
        String name = saved.confirmedExercise().map(Exercise::code).orElse(LessonWriter.inBrief(position));
        return name + ", with " + position.playerName(position.turn()) + " to move";
    }

    private String whatWasSet() {
        return assignments.size() > 1 ? "those that were set" : "the one that was set";
    }

    private Grade trace(String file, Trace trace, Assignment assignment) {
        Check check = Check.ofExercise(assignment.set(), assignment.fixed(), trace);
        if (check.missesInput()) {
            return Grade.unmarked(
                    file,
                    check.verdict().rules().isEmpty()
                            ? "its moves could not be read as those of " + whatWasSet() + ". "
                                    + String.join(" ", check.verdict().notes())
                            : "it searches another position than " + whatWasSet());
        }
        Verdict verdict = check.verdict();
        String message = ((assignments.size() > 1 ? "On " + assignment.name() + ": " : "") + verdict.message() + " "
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
}
