package org.plyscope.check;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.plyscope.check.infer.EventRange;
import org.plyscope.check.infer.TracedGame;
import org.plyscope.check.judge.Hypothesis;
import org.plyscope.check.judge.KnownFaults;
import org.plyscope.check.judge.TraceJudge;
import org.plyscope.check.judge.WrongEvent;
import org.plyscope.search.Trait;
import org.plyscope.teach.mistake.Effect;
import org.plyscope.teach.mistake.Mistake;
import org.plyscope.teach.mistake.MistakePattern;

/**
 * The first wrong event under one hypothesis, with the habits that would explain it.
 *
 * @param around what else goes wrong in the events around it
 */
record Finding(Hypothesis hypothesis, WrongEvent slip, SlipsNearby around) {
    /** How many events on each side of the first wrong one are weighed to name it. */
    static final int EVIDENCE = 2_000;

    /**
     * Returns what is wrong under the hypothesis that gets furthest. But a missed cutoff at a tie passes for cutting at
     * {@code >} only until the program shows, by a cutoff at another tie, that it means ≥.
     */
    static Finding among(List<Agreement> failed) {
        // Where each hypothesis has players of its own, getting further among the windows may be mere luck.
        TracedGame game = failed.get(0).hypothesis().tracedGame();
        Finding finding = likeliest(game.infersTurns() && game.printsWindows() ? failed : Agreement.furthest(failed));
        List<Agreement> rivals = failed.stream()
                .filter(each -> each.hypothesis().algorithm() == finding.hypothesis.algorithm()
                        && each.hypothesis().rules().conventions().cut()
                                != finding.hypothesis.rules().conventions().cut())
                .toList();
        if (!finding.around.stopsEarly() || !finding.isFirstNamed(Mistake.MISSED_CUTOFF) || rivals.isEmpty()) {
            return finding;
        }
        Finding rival = likeliest(Agreement.furthest(rivals));
        return !rival.around.stopsEarly() && rival.isFirstNamed(Mistake.MISSED_CUTOFF) ? rival : finding;
    }

    private static Finding likeliest(List<Agreement> attempts) {
        return attempts.stream()
                .map(Finding::of)
                // A trace that breaks before any mean shows is no expectimax by chance.
                .min(Comparator.comparing((Finding found) -> !found.slip.isDecision()
                                && found.hypothesis.algorithm().has(Trait.RANDOM_OPPONENT))
                        .thenComparingInt(Finding::unexplained)
                        .thenComparingInt(found -> found.around.diagnosis().slips()))
                .orElseThrow();
    }

    private static Finding of(Agreement attempt) {
        SlipsNearby witness = new SlipsNearby(attempt.reach() - EVIDENCE);
        WrongEvent slip =
                new TraceJudge(attempt.hypothesis(), witness).run(EVIDENCE).orElseThrow();
        return new Finding(attempt.hypothesis(), slip, witness);
    }

    /** Returns where its search stands in the whole trace. */
    EventRange span() {
        return hypothesis.tracedGame().span();
    }

    /** Returns the wrong event's index in the whole trace; or the last one's, if the search just stops. */
    int event() {
        return Math.min(span().from() + slip.event(), span().to() - 1);
    }

    List<Mistake> mistakes() {
        return Stream.concat(
                        slip.evident().stream(),
                        slip.isDecision() ? around.diagnosis().mistakes().stream() : Stream.empty())
                .distinct()
                .toList();
    }

    /** Returns whether the likeliest mistake is one of these. */
    boolean isFirstNamed(Mistake... any) {
        return mistakes().stream().limit(1).anyMatch(List.of(any)::contains);
    }

    boolean isOfTheRules() {
        return mistakes().stream().anyMatch(Mistake::isOfTheRules);
    }

    /** Returns how many decisions the likeliest habit leaves unexplained. */
    int unexplained() {
        return around.diagnosis().unexplained();
    }

    /** Returns whether one cause explains all that goes wrong, again and again. */
    boolean isAHabit() {
        return unexplained() == 0
                && around.diagnosis().slips() >= Policy.OFTEN
                && habit().filter(habit -> !habit.isLoose()).isPresent();
    }

    /** Returns the mistake as one to look past, unless nothing that follows it can be trusted. */
    Optional<KnownFaults> asKnown() {
        return Optional.ofNullable(slip.quirk()).map(KnownFaults::of).or(() -> habit().map(KnownFaults::of));
    }

    /** How much a drift matters depends on the whole trace, so that is not settled here. */
    Effect effect() {
        if (slip.quirk() == KnownFaults.Quirk.SEARCHES_A_MOVE_TWICE) {
            return Effect.EXTRA_WORK;
        }
        boolean isOfWindows = mistakes().isEmpty() || isFirstNamed(Mistake.WRONG_BOUND);
        if (slip.isDecision() && around.onlyUpdatesAreWrong()) {
            return Effect.HARMLESS;
        }
        return mistakes().stream().limit(1).anyMatch(Mistake::onlyWastesWork)
                        || (isOfWindows && slip.isDecision() && around.onlyWastesWork())
                ? Effect.EXTRA_WORK
                : Effect.WRONG_RESULT;
    }

    /** A mistake may pass for another convention for a while. Then it explains the trace better under the true one. */
    Optional<Finding> earlierCause(List<Agreement> all) {
        if (!slip.isDecision() || unexplained() == 0) {
            return Optional.empty();
        }
        Finding rival = likeliest(all.stream()
                .filter(each -> each.hypothesis().algorithm() == hypothesis.algorithm())
                .toList());
        return Optional.of(rival)
                .filter(found ->
                        found.unexplained() == 0 && found.slip.isDecision() && (found.hasACause() || !hasACause()));
    }

    private Optional<MistakePattern> habit() {
        return around.diagnosis()
                .likeliest()
                .filter(habit -> slip.isDecision() && slip.evident().isEmpty());
    }

    private boolean hasACause() {
        return habit().filter(habit -> !habit.isSymptom()).isPresent();
    }
}
