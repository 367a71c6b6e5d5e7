package org.plyscope.teach.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.input.Key;
import org.plyscope.input.Options;
import org.plyscope.input.trace.Trace;
import org.plyscope.input.trace.TraceWriter;
import org.plyscope.search.Budget;
import org.plyscope.search.LimitException;
import org.plyscope.teach.check.infer.Plausibility;
import org.plyscope.teach.check.infer.TracedSearches;
import org.plyscope.teach.check.judge.Hypotheses;
import org.plyscope.teach.check.judge.Hypothesis;
import org.plyscope.teach.exercise.Codes;
import org.plyscope.teach.mistake.Mistake;
import org.plyscope.text.InputException;
import org.plyscope.text.Words;

/** Another program's trace, held against every search that could have printed it. */
public final class Check {
    private final Trace trace;
    private final TracedSearches searches;
    private final List<CheckedSearch> outcomes = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();
    private final Hypothesis hypothesis;
    private final Verdict verdict;
    private final boolean missesInput;

    /**
     * Checks a trace of a search of the lesson's position, up to the lesson's horizon. A trace that prints boards needs
     * no lesson, and each of its searches is checked.
     *
     * @param fixed may fix the search, its conventions, order, range and window, and who is MAX; the lesson's own search fixes none of them
     * @throws InputException if it fixes a search that traces do not cover, or if the trace cannot be read
     */
    public Check(@Nullable Lesson lesson, Options fixed, Trace trace) {
        fixed.get(Key.ALGORITHM).ifPresent(algorithm -> TraceWriter.checkCovered(algorithm, "check"));
        Coverage.checkInput(lesson);
        this.trace = trace;
        searches = new TracedSearches(
                lesson, lesson == null ? fixed : lesson.given().without(Key.MAX).and(fixed), trace);
        Optional<Finding> finding = checkEach(fixed);
        finding.ifPresent(found -> Coverage.checkIsNotStar1(found, lesson));
        Verdicts verdicts = new Verdicts(trace, outcomes);
        ChosenMoves chosen = new ChosenMoves(
                trace, outcomes.stream().filter(CheckedSearch::isCorrect).toList());
        Optional<ChosenMoves.Fault> wrongMove = chosen.firstFault();
        missesInput = lesson != null
                && outcomes.stream().map(CheckedSearch::tracedGame).noneMatch(searches::isOfInput);
        if (missesInput) {
            notes.add("No search that was checked starts from INPUT, so the printed boards count.");
        }
        fixed.get(Key.ORDER)
                .filter(order -> !Hypotheses.canCheck(order))
                .ifPresent(
                        order -> notes.add("The order " + order + " was not checked; only given and reverse can be."));
        if (trace.otherLines() > 0) {
            notes.add("Passed over " + Words.count(trace.otherLines(), "line", "lines") + " of other output.");
        }
        if (finding.isPresent()) {
            hypothesis = finding.get().hypothesis();
            verdict = verdicts.wrong(finding.get()).withNotes(notes);
        } else if (wrongMove.isPresent()) {
            hypothesis = wrongMove.get().outcome().hypothesis();
            verdict = verdicts.wrongMove(wrongMove.get(), chosen).withNotes(notes);
        } else {
            hypothesis = verdicts.largest().hypothesis();
            verdict = verdicts.correct(chosen).withNotes(notes);
        }
    }

    /**
     * Returns what a command line fixes: its flags, and what an exercise's code spells out. A position file says which
     * search to watch, not which one a student has written.
     */
    public static Options fixedBy(Options flags, @Nullable String input, @Nullable Lesson lesson) {
        return input == null || lesson == null
                ? flags
                : Codes.demands(input, lesson)
                        .and(flags)
                        .set(Key.MAX, lesson.given().get(Key.MAX).orElse(null));
    }

    public Verdict verdict() {
        return verdict;
    }

    /** Returns whether there is a lesson, and yet the trace prints only searches of other boards. */
    public boolean missesInput() {
        return missesInput;
    }

    /**
     * Returns the program's search beside the right one: the wrong search, or else the largest.
     *
     * @throws LimitException if the budget or the heap runs out
     */
    public SideBySide replay(Budget budget) {
        try {
            return SideBySide.of(hypothesis, budget);
        } catch (OutOfMemoryError e) {
            throw LimitException.heap("The replay");
        }
    }

    /** Checks search after search, and returns what is wrong with the first that is wrong. */
    private Optional<Finding> checkEach(Options fixed) {
        int fromTable = 0;
        for (OptionalInt from = OptionalInt.of(0); from.isPresent(); ) {
            List<Plausibility> fits = searches.at(from.getAsInt());
            InputException.refuseIf(
                    fits.isEmpty(),
                    "no game reaches the board at line " + trace.line(from.getAsInt())
                            + " with the players taking turns;"
                            + " is every move undone after its search, and does the search show the board after its move?");
            CheckedSearch outcome = CheckedSearch.of(fits, searches, fixed);
            if (outcome.isCorrect()) {
                outcomes.add(outcome);
            } else {
                Finding finding = Finding.among(outcome.attempts());
                if (finding.slip().returnsUntried() && usesTable()) {
                    fromTable++;
                } else if (isOnlyCutShort(finding)) {
                    notes.add("The trace stops in the middle of a later search, which is right so far.");
                } else {
                    PrintFaults.ruleOut(trace, outcome, finding);
                    outcomes.add(outcome);
                    return Optional.of(finding);
                }
            }
            from = searches.next(outcome.tracedGame().span().to());
            if (from.isPresent() && !searches.hasBoards()) {
                notes.add("Only the first search was checked; another starts at line " + trace.line(from.getAsInt())
                        + ". Where boards are printed in place of moves, all are checked.");
                break;
            }
        }
        if (fromTable > 0) {
            notes.add(Words.count(fromTable, "later search was", "later searches were") + " not checked: a node there"
                    + " returns without trying a move, which may be a table hit from an earlier search.");
        }
        return Optional.empty();
    }

    private boolean usesTable() {
        return outcomes.stream().anyMatch(each -> each.evidence().tableHits() > 0);
    }

    /** The tracer's notes say why it stopped, and Ctrl+C is no mistake. */
    private boolean isOnlyCutShort(Finding finding) {
        if (!trace.isInterrupted() || !finding.isFirstNamed(Mistake.INCOMPLETE)) {
            return false;
        }
        InputException.refuseIf(outcomes.isEmpty(), "the first search was not traced to its end; it is right so far");
        return true;
    }
}
