package org.plyscope.check;

import java.util.List;
import org.plyscope.check.infer.Plausibility;
import org.plyscope.check.infer.TracedGame;
import org.plyscope.check.judge.Hypotheses;
import org.plyscope.check.judge.Hypothesis;
import org.plyscope.check.judge.Observer;
import org.plyscope.check.judge.TraceJudge;

/**
 * One search of a trace, under one reading.
 *
 * @param attempts those that are right; or if none is, all the usual ones
 */
record CheckedSearch(Plausibility fit, List<Agreement> attempts) {
    static CheckedSearch of(Plausibility fit, Hypotheses hypotheses) {
        List<Agreement> usual = Agreement.all(hypotheses.usual());
        List<Agreement> right = right(usual);
        if (right.isEmpty() && fit.legal() == fit.entered()) {
            right = right(Agreement.all(hypotheses.unusual()));
        }
        return new CheckedSearch(fit, right.isEmpty() ? usual : right);
    }

    boolean isCorrect() {
        return attempts.get(0).isCorrect();
    }

    Hypothesis hypothesis() {
        return attempts.get(0).hypothesis();
    }

    TracedGame tracedGame() {
        return hypothesis().tracedGame();
    }

    int end() {
        return tracedGame().span().to();
    }

    boolean isLenient() {
        return tracedGame().isLenient();
    }

    Evidence evidence() {
        return attempts.get(0).evidence();
    }

    /** Returns what is wrong with a search that is not correct. */
    Finding finding() {
        return Finding.among(attempts);
    }

    /** Returns the first wrong event, under the search that gets furthest. */
    int reach() {
        return Agreement.furthest(attempts).get(0).reach();
    }

    /** Returns how many slips there are before an event, under the search that fits best. */
    int slipsBefore(int event) {
        return attempts.stream()
                .mapToInt(each -> new TraceJudge(each.hypothesis(), new Observer() {}).countSlips(event))
                .min()
                .orElseThrow();
    }

    private static List<Agreement> right(List<Agreement> attempts) {
        List<Agreement> right = attempts.stream().filter(Agreement::isCorrect).toList();
        return right.stream()
                .filter(each -> each.hypothesis().rules().clampsOneEnd()
                                == right.get(0).hypothesis().rules().clampsOneEnd()
                        && each.hypothesis().rules().goesOnAtATie()
                                == right.get(0).hypothesis().rules().goesOnAtATie())
                .toList();
    }
}
