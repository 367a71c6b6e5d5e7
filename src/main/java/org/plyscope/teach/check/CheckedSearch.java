package org.plyscope.teach.check;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.plyscope.input.Options;
import org.plyscope.teach.check.infer.Plausibility;
import org.plyscope.teach.check.infer.TracedGame;
import org.plyscope.teach.check.infer.TracedSearches;
import org.plyscope.teach.check.judge.Hypotheses;
import org.plyscope.teach.check.judge.Hypothesis;
import org.plyscope.teach.check.judge.Observer;
import org.plyscope.teach.check.judge.TraceJudge;

/**
 * One search of a trace, taken as the game that explains most of it.
 *
 * @param attempts those that are right; or if none is, all the usual ones
 */
record CheckedSearch(Plausibility fit, TracedGame tracedGame, List<Agreement> attempts) {
    /** Tries each game, the likeliest first. */
    static CheckedSearch of(List<Plausibility> fits, TracedSearches searches, Options fixed) {
        List<CheckedSearch> failed = new ArrayList<>();
        for (Plausibility fit : fits) {
            for (TracedGame tracedGame : searches.withValues(fit.tracedGame())) {
                Hypotheses hypotheses = new Hypotheses(tracedGame, fit.mayHaveTable(), fixed, searches.given());
                List<Agreement> usual = Agreement.all(hypotheses.usual());
                List<Agreement> right = right(usual);
                if (right.isEmpty() && fit.unexplained() == 0) {
                    right = right(Agreement.all(hypotheses.unusual()));
                }
                if (!right.isEmpty()) {
                    return new CheckedSearch(fit, tracedGame, right);
                }
                if (!usual.isEmpty()) {
                    failed.add(new CheckedSearch(fit, tracedGame, usual));
                }
            }
        }
        double[] costs = failed.stream().mapToDouble(CheckedSearch::cost).toArray();
        return failed.get(IntStream.range(0, costs.length)
                .boxed()
                .min(Comparator.comparingDouble(index -> costs[index]))
                .orElseThrow());
    }

    boolean isCorrect() {
        return attempts.get(0).isCorrect();
    }

    Hypothesis hypothesis() {
        return attempts.get(0).hypothesis();
    }

    Evidence evidence() {
        return attempts.get(0).evidence();
    }

    private static List<Agreement> right(List<Agreement> attempts) {
        List<Agreement> right = attempts.stream().filter(Agreement::isCorrect).toList();
        return right.stream()
                .filter(each -> each.hypothesis().rules().clampsOneEnd()
                        == right.get(0).hypothesis().rules().clampsOneEnd())
                .toList();
    }

    /** The share of wrong decisions under the search that fits best. A game with guesses must do much better. */
    private double cost() {
        int slips = attempts.stream()
                .mapToInt(each -> new TraceJudge(each.hypothesis(), new Observer() {}).countSlips(Plausibility.SAMPLE))
                .min()
                .orElseThrow();
        return tracedGame.handicap() * (slips + 1.0) / (fit.entered() + 1.0);
    }
}
