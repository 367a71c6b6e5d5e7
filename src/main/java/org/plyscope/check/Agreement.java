package org.plyscope.check;

import java.util.List;
import org.plyscope.check.judge.Hypothesis;
import org.plyscope.check.judge.TraceJudge;
import org.plyscope.check.judge.WrongEvent;

/**
 * How far a search is right under one hypothesis.
 *
 * @param reach the first wrong event; past the end if there is none
 */
record Agreement(Hypothesis hypothesis, int reach, Evidence evidence) {
    static List<Agreement> all(List<Hypothesis> hypotheses) {
        return hypotheses.stream().map(Agreement::of).toList();
    }

    static List<Agreement> furthest(List<Agreement> attempts) {
        int reach = attempts.stream().mapToInt(Agreement::reach).max().orElse(0);
        return attempts.stream().filter(attempt -> attempt.reach == reach).toList();
    }

    boolean isCorrect() {
        return reach == Integer.MAX_VALUE;
    }

    private static Agreement of(Hypothesis hypothesis) {
        Evidence evidence = new Evidence(hypothesis);
        int reach = new TraceJudge(hypothesis, evidence)
                .run(0)
                .map(WrongEvent::event)
                .orElse(Integer.MAX_VALUE);
        return new Agreement(hypothesis, reach, evidence);
    }
}
