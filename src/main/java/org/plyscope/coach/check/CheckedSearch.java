package org.plyscope.coach.check;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.plyscope.coach.judge.Observer;
import org.plyscope.coach.judge.Reading;
import org.plyscope.coach.judge.Readings;
import org.plyscope.coach.judge.TraceJudge;
import org.plyscope.coach.reading.Fit;
import org.plyscope.coach.reading.Setup;
import org.plyscope.coach.reading.TracedSearches;
import org.plyscope.notation.Options;

/**
 * One search of a trace, under the setup that explains most of it.
 *
 * @param attempts those that are right; or if none is, all the usual ones
 */
record CheckedSearch(Fit fit, Setup setup, List<Agreement> attempts) {
    /** Tries each setup, the likeliest first. */
    static CheckedSearch of(List<Fit> fits, TracedSearches searches, Options fixed) {
        List<CheckedSearch> failed = new ArrayList<>();
        for (Fit fit : fits) {
            for (Setup setup : searches.withValues(fit.setup())) {
                Readings readings = new Readings(setup, fit.mayHaveTable(), fixed, searches.given());
                List<Agreement> usual = Agreement.all(readings.usual());
                List<Agreement> right = right(usual);
                if (right.isEmpty() && fit.unexplained() == 0) {
                    right = right(Agreement.all(readings.unusual()));
                }
                if (!right.isEmpty()) {
                    return new CheckedSearch(fit, setup, right);
                }
                if (!usual.isEmpty()) {
                    failed.add(new CheckedSearch(fit, setup, usual));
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

    Reading reading() {
        return attempts.get(0).reading();
    }

    Evidence evidence() {
        return attempts.get(0).evidence();
    }

    private static List<Agreement> right(List<Agreement> attempts) {
        List<Agreement> right = attempts.stream().filter(Agreement::isCorrect).toList();
        return right.stream()
                .filter(each -> each.reading().rules().clampsOneEnd()
                        == right.get(0).reading().rules().clampsOneEnd())
                .toList();
    }

    /** The share of wrong decisions under the search that fits best. A setup with guesses must do much better. */
    private double cost() {
        int slips = attempts.stream()
                .mapToInt(each -> new TraceJudge(each.reading(), new Observer() {}).countSlips(Fit.SAMPLE))
                .min()
                .orElseThrow();
        return setup.handicap() * (slips + 1.0) / (fit.entered() + 1.0);
    }
}
