package org.plyscope.rules;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What a run of the rules found: each state once, the start first. The process that ran them writes it as JSON.
 *
 * @param fault what is wrong with the rules, or nothing; there are then no states
 * @param choices the classes to choose from, if the file has several games; there are then no states either
 * @param warning what she should know although the rules work, or nothing
 * @param players the names of MAX and MIN
 * @param isSideKnown whether the scores are surely from MAX's side; if not, they may as well be from MIN's
 * @param hasEstimates whether the game can give estimates, though it may not have been asked for any
 * @param estimateFault why a state lacks the estimate that it was asked for, or nothing
 * @param plies the depth down to which all states are here, if the run stopped at its limit; else −1
 */
record StateGraph(
        String fault,
        List<String> choices,
        String warning,
        List<String> players,
        boolean isSideKnown,
        boolean hasEstimates,
        String estimateFault,
        List<State> states,
        int plies) {
    /** The most states of one game. There may be five times as many moves between them. */
    static final int MOST_STATES = 100_000;

    static final int MOST_MOVES = 5 * MOST_STATES;

    /**
     * A state that is not over, and has no moves, lies at the depth where the run stopped.
     *
     * @param value the score if it is over, and else the estimate if one was given
     * @param targets for each move, the index of the state that it leads to
     * @param odds for each move its probability, if chance moves here
     */
    record State(
            String picture,
            boolean isMax,
            boolean isOver,
            @Nullable Double value,
            List<String> moves,
            List<Integer> targets,
            List<Double> odds) {}

    static StateGraph faulty(String fault) {
        return new StateGraph(fault, List.of(), "", List.of(), true, false, "", List.of(), -1);
    }

    static StateGraph ofSeveral(List<String> classNames) {
        return new StateGraph("", classNames, "", List.of(), true, false, "", List.of(), -1);
    }

    /** A game that goes on for ever can count as 0 only if 0 lies among its scores. */
    Optional<String> whyZeroIsNoDraw() {
        DoubleSummaryStatistics scores = states.stream()
                .filter(State::isOver)
                .map(State::value)
                .filter(Objects::nonNull)
                .collect(Collectors.summarizingDouble(Double::doubleValue));
        if (scores.getCount() == 0) {
            return Optional.of("it has no end with a score");
        }
        return scores.getMin() > 0 || scores.getMax() < 0
                ? Optional.of("every end scores " + (scores.getMin() > 0 ? "more" : "less"))
                : Optional.empty();
    }

    boolean isCutShort() {
        return plies >= 0;
    }
}
