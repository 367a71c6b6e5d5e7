package org.plyscope.teach.check;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.plyscope.game.BoardGame;
import org.plyscope.teach.check.infer.Plausibility;
import org.plyscope.teach.check.infer.Readings;
import org.plyscope.teach.check.infer.TracedGame;
import org.plyscope.teach.check.judge.Hypotheses;
import org.plyscope.teach.check.judge.Hypothesis;
import org.plyscope.teach.check.judge.Observer;
import org.plyscope.teach.check.judge.TraceJudge;
import org.plyscope.teach.mistake.Diagnosis;
import org.plyscope.teach.mistake.Mistake;

/**
 * One search of a trace, read in the way that explains most of it.
 *
 * @param attempts those that are right; or if none is, all the usual ones
 * @param isOneSided whether each node would be consistent if one player never moved
 */
record CheckedSearch(Plausibility fit, List<Agreement> attempts, boolean isOneSided) {
    /**
     * Tries each reading, the likeliest first. A lenient one does not count where a habit explains the search as well,
     * unless an earlier search has shown that the program needs it.
     */
    static CheckedSearch of(
            List<Supplier<Readings.Reading>> readings,
            Function<Readings.Reading, Hypotheses> ways,
            boolean needsLenience) {
        List<CheckedSearch> strict = new ArrayList<>();
        List<CheckedSearch> lenient = new ArrayList<>();
        for (Supplier<Readings.Reading> each : readings) {
            Readings.Reading reading = each.get();
            CheckedSearch tried = attempt(reading.fit(), ways.apply(reading));
            if (tried.attempts.isEmpty() || (tried.isCorrect() && !needsLenience && !tried.showsUnseenMoves())) {
                continue;
            }
            (reading.tracedGame().isLenient() ? lenient : strict).add(tried);
            if (tried.isCorrect()) {
                break;
            }
        }
        CheckedSearch plain = best(strict);
        if (plain.isCorrect() || lenient.isEmpty()) {
            return plain;
        }
        CheckedSearch other = best(lenient);
        Finding finding = plain.finding();
        if (finding.isAHabit() && !needsLenience) {
            return new CheckedSearch(
                    plain.fit, plain.attempts, other.isCorrect() && finding.isFirstNamed(Mistake.WRONG_PLAYER));
        }
        return other.isCorrect()
                        || (other.finding().slip().isDecision()
                                && 3 * other.unexplained() < 2 * plain.unexplained() - 2)
                ? other
                : plain;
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

    Evidence evidence() {
        return attempts.get(0).evidence();
    }

    /** Returns what is wrong with a search that is not correct. */
    Finding finding() {
        return Finding.among(attempts);
    }

    /** Returns the slips for each node entered, under the search that fits best. */
    double slipsPerNode() {
        int slips = attempts.stream()
                .mapToInt(each -> new TraceJudge(each.hypothesis(), new Observer() {}).countSlips(Plausibility.SAMPLE))
                .min()
                .orElseThrow();
        // On a board, a move that does not exist speaks against a numbering more than a wrong number does.
        int illegal = tracedGame().root() instanceof BoardGame ? fit.entered() - fit.legal() : 0;
        return (slips + 1.0 + 2 * illegal) / (fit.entered() + 1.0);
    }

    /** A search that prints hardly anything is likelier a mistake. So is, without the rules, a single win from nowhere. */
    private boolean showsUnseenMoves() {
        return tracedGame().hidden().isEmpty()
                || (tracedGame().hasRules()
                        ? fit.entered() > 1
                        : evidence().unseenMoves() > 1 || evidence().mayHaveTable());
    }

    private static CheckedSearch attempt(Plausibility fit, Hypotheses hypotheses) {
        List<Agreement> usual = Agreement.all(hypotheses.usual());
        List<Agreement> right = right(usual);
        if (right.isEmpty() && fit.unexplained() == 0) {
            right = right(Agreement.all(hypotheses.unusual()));
        }
        return new CheckedSearch(fit, right.isEmpty() ? usual : right, false);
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

    /**
     * Returns the one that is right, which comes last; else the one with the fewest slips for its guesses. Without the
     * rules a mistake may spoil as much as a wrong reading does, so there the explanation decides among the close ones.
     */
    private static CheckedSearch best(List<CheckedSearch> tried) {
        CheckedSearch last = tried.get(tried.size() - 1);
        if (last.isCorrect() || tried.size() == 1) {
            return last;
        }
        double[] costs = tried.stream()
                .mapToDouble(each -> each.tracedGame().handicap() * each.slipsPerNode())
                .toArray();
        double close =
                Arrays.stream(costs).min().orElseThrow() * (last.tracedGame().hasRules() ? 1 : 3);
        List<CheckedSearch> contenders = IntStream.range(0, costs.length)
                .boxed()
                .filter(index -> costs[index] <= close)
                .sorted(Comparator.comparingDouble(index -> costs[index]))
                .map(tried::get)
                .toList();
        return last.tracedGame().hasRules()
                ? contenders.get(0)
                : contenders.stream()
                        .map(each -> Map.entry(each, each.unexplained()))
                        .min(Map.Entry.comparingByValue())
                        .orElseThrow()
                        .getKey();
    }

    /** Of two explanations that are equally good, one that leaves the values alone is the likelier. */
    private int unexplained() {
        Finding finding = finding();
        Diagnosis diagnosis = finding.around().diagnosis();
        // Players who are mixed up only here and there are just what a wrong reading looks like.
        boolean isMisread = finding.doubt() > 0
                && tracedGame().roles() != TracedGame.Roles.BY_WINDOWS
                && (finding.isFirstNamed(Mistake.WRONG_PLAYER) || finding.isFirstNamed(Mistake.SIGN));
        return 2 * (isMisread ? diagnosis.slips() : finding.doubt()) + (diagnosis.hasWrongValues() ? 1 : 0);
    }
}
