package org.plyscope.coach.check;

import java.util.List;
import org.plyscope.coach.judge.Reading;
import org.plyscope.coach.judge.TraceJudge;
import org.plyscope.coach.judge.WrongEvent;

/**
 * How far a search is right under one reading.
 *
 * @param reach the first wrong event; past the end if there is none
 */
record Agreement(Reading reading, int reach, Evidence evidence) {
    static List<Agreement> all(List<Reading> readings) {
        return readings.stream().map(Agreement::of).toList();
    }

    static List<Agreement> furthest(List<Agreement> attempts) {
        int reach = attempts.stream().mapToInt(Agreement::reach).max().orElse(0);
        return attempts.stream().filter(attempt -> attempt.reach == reach).toList();
    }

    boolean isCorrect() {
        return reach == Integer.MAX_VALUE;
    }

    private static Agreement of(Reading reading) {
        Evidence evidence = new Evidence(reading);
        int reach =
                new TraceJudge(reading, evidence).run(0).map(WrongEvent::event).orElse(Integer.MAX_VALUE);
        return new Agreement(reading, reach, evidence);
    }
}
