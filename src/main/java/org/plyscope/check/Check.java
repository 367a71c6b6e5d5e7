package org.plyscope.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.catalog.lesson.LessonReplay;
import org.plyscope.check.infer.SearchesOfAnyGame;
import org.plyscope.check.infer.SearchesOfKnownGames;
import org.plyscope.check.judge.Hypotheses;
import org.plyscope.check.trace.Trace;
import org.plyscope.check.trace.TraceWriter;
import org.plyscope.input.Key;
import org.plyscope.input.Options;
import org.plyscope.io.CodeInputs;
import org.plyscope.search.Budget;
import org.plyscope.search.LimitException;
import org.plyscope.text.InputException;
import org.plyscope.text.Words;

/**
 * Another program's trace, held against every search that could have printed it. A game's rules count where the game is
 * given or surely recognised. Any other trace is held against itself.
 */
public final class Check {

    private enum Scope {
        ANY_SEARCH,
        EXERCISE,
        OTHER_GAME
    }

    private final Trace trace;
    private final @Nullable Lesson lesson;
    private final List<String> notes = new ArrayList<>();
    private final List<String> details = new ArrayList<>();
    private final Inspection inspection;
    private final Verdicts verdicts;
    private final Verdict verdict;
    private final boolean missesInput;

    /**
     * Checks a trace of a search of the lesson's position, up to the lesson's horizon. Without a lesson, each of the
     * trace's searches is checked.
     *
     * @param fixed may fix the search, its conventions, order, range and window, and who is MAX; the lesson's own
     *     search fixes none of them
     * @throws InputException if it fixes a search that traces do not cover, or if the trace cannot be read
     */
    public Check(@Nullable Lesson lesson, Options fixed, Trace trace) {
        this(lesson, fixed, trace, Scope.ANY_SEARCH);
    }

    private Check(@Nullable Lesson lesson, Options fixed, Trace trace, Scope scope) {
        fixed.get(Key.ALGORITHM).ifPresent(algorithm -> TraceWriter.checkCovered(algorithm, "check"));
        Coverage.checkInput(lesson);
        this.trace = trace;
        this.lesson = lesson;
        Options given = lesson == null ? fixed : lesson.given().without(Key.MAX).and(fixed);
        SearchesOfKnownGames known =
                new SearchesOfKnownGames(lesson, given, trace, scope == Scope.EXERCISE, Policy.BY_MOVES);
        inspection = (scope != Scope.OTHER_GAME ? withRules(known, fixed, given) : Optional.<Inspection>empty())
                .orElseGet(() -> withoutRules(fixed, given));
        Optional<String> doubt =
                inspection.doubt().filter(each -> inspection.found().isEmpty()).map(each -> Faults.of(trace, each));
        inspection.firstSuspect().ifPresent(first -> Coverage.checkSearch(first.finding()));
        if (inspection.searches().isEmpty()) {
            throw new InputException(doubt.orElse("the first search was not traced to its end; it is right so far"));
        }
        verdicts = new Verdicts(trace, inspection, scope == Scope.OTHER_GAME);
        boolean hasRules = verdicts.shown().tracedGame().hasRules();
        missesInput = lesson != null
                && inspection.searches().stream().map(CheckedSearch::tracedGame).noneMatch(known::isOfInput);
        if (missesInput && hasRules) {
            notes.add("No search that was checked starts from INPUT, so the printed boards count.");
        }
        fixed.get(Key.ORDER)
                .filter(order -> !Hypotheses.canCheck(order) || !hasRules)
                .ifPresent(order -> notes.add(
                        "The order " + order + " was not checked; only given and reverse can be, in a known game."));
        if (trace.otherLines() > 0) {
            details.add("Passed over " + Words.count(trace.otherLines(), "line", "lines") + " of other output.");
        }
        Verdict own = verdicts.verdict(lesson != null);
        InputException.refuseFor(doubt.filter(each -> own.isCorrect()));
        if (!own.isCorrect() && !given.has(Key.GAME) && (lesson == null || missesInput)) {
            own.rules()
                    .ifPresent(
                            game -> notes.add(
                                    0,
                                    "The rules of " + game
                                            + " were applied, since the trace looks like that game. If yours is another, say --other-game."));
        }
        verdict = own.withNotes(notes, details);
    }

    /** Holds a trace against itself alone, also where its boards look like those of a known game. */
    public static Check ofAnotherGame(Options fixed, Trace trace) {
        return new Check(null, fixed, trace, Scope.OTHER_GAME);
    }

    /**
     * Checks the first search of a trace as the answer to an exercise: on its position, with its player to move, and to
     * its depth, or to the end of the game if it has none. Nothing of that is inferred. If {@link #missesInput}, the
     * trace is no answer to it, whatever the verdict says.
     */
    public static Check ofExercise(Lesson set, Options fixed, Trace trace) {
        return new Check(set, fixed, trace, Scope.EXERCISE);
    }

    /** Checks a trace that may be of the lesson's position, and may as well be of anything else. */
    public static Check perhapsOf(Lesson lesson, Trace trace) {
        try {
            Check check = new Check(lesson, Options.NONE, trace);
            if (!check.missesInput && check.inspection.firstSuspect().stream().allMatch(Check::isOfThatPosition)) {
                return check;
            }
        } catch (InputException ofAnotherPosition) {
            // If the trace cannot be read at all, the other check says why.
        }
        return new Check(null, Options.NONE, trace);
    }

    /**
     * Returns what a command line fixes: its flags, and what an exercise's code spells out. A position file says which
     * search to watch, not which one a student has written.
     */
    public static Options fixedBy(Options flags, @Nullable String input, @Nullable Lesson lesson) {
        return input == null || lesson == null
                ? flags
                : CodeInputs.demands(input, lesson)
                        .and(flags)
                        .set(Key.MAX, lesson.given().get(Key.MAX).orElse(null));
    }

    public Verdict verdict() {
        return verdict;
    }

    /** Returns whether there is a lesson, and yet no search of the trace is known to be of its position. */
    public boolean missesInput() {
        return missesInput;
    }

    /**
     * Returns the program's search beside the right one: the one with the first mistake, or else the largest.
     *
     * @throws LimitException if the budget or the heap runs out
     */
    public SideBySide replay(Budget budget) {
        try {
            return SideBySide.of(verdicts.shown(), budget);
        } catch (OutOfMemoryError e) {
            throw LimitException.heap("The replay");
        }
    }

    /** Returns that replay with the verdict, ready for the window. */
    public LessonReplay show(Budget budget) {
        return replay(budget).in(lesson, verdict.summary());
    }

    /** Returns nothing if no known game fits, or if the rules would blame the program on uncertain grounds. */
    private Optional<Inspection> withRules(SearchesOfKnownGames known, Options fixed, Options given) {
        if (known.at(0).isEmpty()) {
            if (lesson != null || given.has(Key.GAME)) {
                notes.add("The search shows no position of the game that was given.");
            }
            return Optional.empty();
        }
        Inspection judged = new Inspection(trace, known, fixed, given);
        Optional<CheckedSearch> suspect = judged.firstSuspect();
        boolean areRulesSure = switch (known.certainty()) {
            case SURE -> true;
            case LIKELY -> suspect.stream().allMatch(Policy::isOfItsPosition);
            // A move that a game of its own does not have would pass for one that is unseen.
            case POSSIBLE -> suspect.isEmpty() && judged.searches().stream().noneMatch(each -> each.isLenient());
        };
        if (!areRulesSure) {
            details.add("The rules of "
                    + known.at(0).get(0).get().tracedGame().kind().orElseThrow().id()
                    + " do not fit, so this is taken for another game. If it is that one, say so with --game.");
            return Optional.empty();
        }
        Optional<PrintFaults> faults = suspect.map(first -> new PrintFaults(trace, first, first.finding()));
        faults.ifPresent(PrintFaults::refuseBadInput);
        Optional<String> unread = faults.flatMap(PrintFaults::unreadMoves);
        unread.ifPresent(notes::add);
        return Optional.of(judged).filter(each -> unread.isEmpty());
    }

    private Inspection withoutRules(Options fixed, Options given) {
        PrintFaults.checkIsATreeOfCalls(trace);
        Inspection judged = new Inspection(trace, new SearchesOfAnyGame(trace, fixed), fixed, given);
        judged.firstSuspect().ifPresent(first -> new PrintFaults(trace, first, first.finding()).refuseBadInput());
        return judged;
    }

    private static boolean isOfThatPosition(CheckedSearch search) {
        return !search.finding().isOfTheRules() || Policy.isOfItsPosition(search);
    }
}
