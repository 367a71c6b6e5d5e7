package org.plyscope.teach.check;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.plyscope.teach.check.judge.Hypothesis;
import org.plyscope.teach.check.judge.Observer;
import org.plyscope.teach.check.judge.TraceJudge;
import org.plyscope.teach.check.judge.WrongEvent;
import org.plyscope.teach.mistake.CallFrame;
import org.plyscope.teach.mistake.Decision;
import org.plyscope.teach.mistake.Diagnosis;
import org.plyscope.teach.mistake.Mistake;

/**
 * The first wrong event under one hypothesis, with the habits that would explain it.
 *
 * @param turnsASign whether a wrong value makes a win, a draw or a loss into another
 * @param stopsEarly whether a node stops where this hypothesis has no cutoff
 */
record Finding(Hypothesis hypothesis, WrongEvent slip, Diagnosis diagnosis, boolean turnsASign, boolean stopsEarly) {
    /** How many events on each side of the first wrong one are weighed to name it. */
    private static final int EVIDENCE = 2_000;

    /**
     * Returns what is wrong under the hypothesis that gets furthest. But a missed cutoff at a tie passes for cutting at
     * {@code >} only until the program shows, by a cutoff at another tie, that it means ≥.
     */
    static Finding among(List<Agreement> failed) {
        Finding finding = likeliest(Agreement.furthest(failed));
        List<Agreement> rivals = failed.stream()
                .filter(each -> each.hypothesis().algorithm() == finding.hypothesis.algorithm()
                        && each.hypothesis().rules().conventions().cut()
                                != finding.hypothesis.rules().conventions().cut())
                .toList();
        if (!finding.stopsEarly || !finding.isFirstNamed(Mistake.MISSED_CUTOFF) || rivals.isEmpty()) {
            return finding;
        }
        Finding rival = likeliest(Agreement.furthest(rivals));
        return !rival.stopsEarly && rival.isFirstNamed(Mistake.MISSED_CUTOFF) ? rival : finding;
    }

    private static Finding likeliest(List<Agreement> attempts) {
        return attempts.stream()
                .map(Finding::of)
                .min(Comparator.comparingInt((Finding found) -> found.diagnosis.doubt())
                        .thenComparingInt(found -> found.diagnosis.slips()))
                .orElseThrow();
    }

    List<Mistake> mistakes() {
        return Stream.concat(
                        slip.evident().stream(), slip.isDecision() ? diagnosis.mistakes().stream() : Stream.empty())
                .distinct()
                .toList();
    }

    boolean isFirstNamed(Mistake mistake) {
        return mistakes().indexOf(mistake) == 0;
    }

    /** A mistake may pass for another convention for a while. Then it explains the trace better under the true one. */
    Optional<Finding> earlierCause(List<Agreement> all) {
        if (!slip.isDecision() || diagnosis.doubt() == 0) {
            return Optional.empty();
        }
        Finding rival = likeliest(all.stream()
                .filter(each -> each.hypothesis().algorithm() == hypothesis.algorithm())
                .toList());
        return Optional.of(rival).filter(found -> found.diagnosis.doubt() == 0 && found.slip.isDecision());
    }

    private static Finding of(Agreement attempt) {
        Witness witness = new Witness(attempt.reach() - EVIDENCE);
        WrongEvent slip =
                new TraceJudge(attempt.hypothesis(), witness).run(EVIDENCE).orElseThrow();
        return new Finding(attempt.hypothesis(), slip, witness.diagnosis, witness.turnsASign, witness.stopsEarly);
    }

    private static final class Witness implements Observer {
        private final Diagnosis diagnosis = Diagnosis.ofProgram();
        private final int from;
        private boolean turnsASign;
        private boolean stopsEarly;

        Witness(int from) {
            this.from = from;
        }

        @Override
        public void chose(int event, CallFrame node, Decision decision, boolean isRight) {
            if (event >= from) {
                diagnosis.weigh(node, decision, isRight);
            }
            stopsEarly |= !isRight && decision.equals(new Decision.Stops(true));
            turnsASign |= decision instanceof Decision.Returns returns
                    && Math.signum(returns.value()) != Math.signum(node.returned());
        }
    }
}
