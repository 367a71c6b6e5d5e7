package org.plyscope.catalog.lesson;

import org.plyscope.search.MonteCarloPlan;

/** Reaches the Monte Carlo search of a lesson. */
public final class MonteCarloLessons {
    private MonteCarloLessons() {}

    public static MonteCarloPlan planOf(Lesson lesson) {
        return ((MainSearch.MonteCarlo) lesson.main()).plan();
    }
}
