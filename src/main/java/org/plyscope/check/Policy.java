package org.plyscope.check;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.plyscope.check.infer.Naming;
import org.plyscope.check.infer.Plausibility;
import org.plyscope.check.infer.TracedGame;
import org.plyscope.check.trace.Trace;
import org.plyscope.game.BoardGame;
import org.plyscope.game.Player;
import org.plyscope.teach.mistake.Effect;
import org.plyscope.teach.mistake.Mistake;

/**
 * Chooses among the readings of a search, and decides what may be said of it.
 *
 * <ol>
 *   <li>The plainest reading under which the search is right counts.
 *   <li>If there is none, the likeliest says what went wrong. Each assumption that a reading makes must halve the share
 *       of nodes that it leaves unexplained.
 *   <li>That is a mistake only if no right program could have printed it, which {@link Doubts} tells. Else there is no verdict.
 *   <li>Nor is there one if the right reading needs extra turns or unseen moves, and a habit explains the search as well.
 * </ol>
 */
final class Policy {
    /**
     * A search, and what may be said of it.
     *
     * @param isOneSided whether it would be right if one player never moved
     */
    record Outcome(CheckedSearch search, Optional<Doubt> doubt, boolean isOneSided) {
        static Outcome of(CheckedSearch search, Optional<String> unless) {
            return new Outcome(search, unless.map(words -> new Doubt(search, words)), false);
        }
    }

    /** What would be a mistake, and the words on how it may be right all the same. */
    record Doubt(CheckedSearch search, String unless) {}

    /** A slip that is seen so often, and never contradicted, is a habit and no coincidence. */
    static final int OFTEN = 3;

    /** So many nodes show something of a program even where they have no one cause. */
    static final int MANY = 9;

    /** In a search of fewer plies, a run of extra turns is too easily taken for a habit. */
    private static final int PLIES_FOR_A_HABIT = 4;

    /** Each move of the root that is never printed counts against a reading as much again. */
    static final Comparator<Plausibility> BY_MOVES =
            Comparator.comparingDouble(fit -> (1 + fit.unnamed()) * cost(fit.tracedGame(), fit.unexplained(), fit));

    private Policy() {}

    /**
     * Takes one search under each of its readings, the plainest first, and tries no more of them than it must.
     *
     * @param wasLenient whether an earlier search has shown that the program has extra turns or unseen moves
     */
    static Outcome decide(Trace trace, Stream<CheckedSearch> readings, boolean wasLenient) {
        List<CheckedSearch> wrong = new ArrayList<>();
        for (Iterator<CheckedSearch> rest =
                        readings.filter(each -> !each.attempts().isEmpty()).iterator();
                rest.hasNext(); ) {
            CheckedSearch tried = rest.next();
            if (tried.isCorrect()) {
                return weigh(trace, tried, wrong, wasLenient);
            }
            wrong.add(tried);
        }
        return blame(wrong);
    }

    /** Returns whether a search that breaks the rules is yet of their position: they explain most of its nodes. */
    static boolean isOfItsPosition(CheckedSearch search) {
        return 2 * search.slipsBefore(Plausibility.SAMPLE) < search.fit().entered();
    }

    private static Outcome blame(List<CheckedSearch> wrong) {
        // The first of a row of calls must not stand for them all. Where moves are named, the rules tell.
        int end = wrong.stream().mapToInt(CheckedSearch::end).max().orElseThrow();
        List<CheckedSearch> ranked = ranked(
                wrong,
                each -> each.end() == end
                        || (each.tracedGame().hasRules()
                                && each.tracedGame().naming().kind() != Naming.Kind.BOARD));
        CheckedSearch likeliest = ranked.get(0);
        if (likeliest.tracedGame().hasRules()) {
            CheckedSearch plain = ranked.stream()
                    .filter(each -> !each.isLenient())
                    .findFirst()
                    .orElse(likeliest);
            // A move that is skipped may be the first that a table answers.
            boolean skipsAMove =
                    plain.finding().slip().isDecision() && plain.finding().effect() == Effect.WRONG_RESULT;
            boolean hidesMoves = ranked.stream()
                    .filter(CheckedSearch::isLenient)
                    .anyMatch(each -> (each.reach() > plain.reach() && plain.slipsBefore(each.reach()) >= OFTEN)
                            || (skipsAMove
                                    && each.reach() >= plain.reach()
                                    && Agreement.furthest(each.attempts()).stream()
                                            .anyMatch(attempt ->
                                                    attempt.evidence().mayHaveTable())));
            CheckedSearch blamed = hidesMoves ? likeliest : plain;

            return Outcome.of(blamed, Doubts.withRules(blamed, hidesMoves));
        }
        // An extra turn may come before the mistake.
        List<Outcome> outcomes = Stream.concat(
                        Stream.of(likeliest),
                        ranked.stream().filter(each -> each.isLenient() && each.reach() >= likeliest.reach()))
                .map(each -> Outcome.of(each, Doubts.withoutRules(each, likeliest, wrong)))
                .toList();
        return outcomes.stream()
                .filter(each -> each.doubt.isEmpty())
                .findFirst()
                .orElse(outcomes.get(0));
    }

    /** Weighs a right reading against the plainer ones, which are wrong. */
    private static Outcome weigh(Trace trace, CheckedSearch right, List<CheckedSearch> wrong, boolean wasLenient) {
        List<CheckedSearch> rows = ranked(wrong, each -> each.end() > right.end() && !trace.followsOutput(right.end()));
        if (!rows.isEmpty() && rows.get(0).finding().slip().open().size() == 1) {
            return new Outcome(
                    right, Optional.of(new Doubt(rows.get(0), Doubts.anotherSearch(trace.line(right.end())))), false);
        }
        List<CheckedSearch> plain = ranked(wrong, each -> right.isLenient() && !wasLenient && !each.isLenient());
        if (plain.isEmpty()) {
            return Outcome.of(right, Optional.empty());
        }
        CheckedSearch rival = plain.get(0);
        Finding finding = rival.finding();
        if (right.tracedGame().hasRules()) {
            boolean isOpen = finding.isAHabit() || right.fit().entered() <= 1;
            return isOpen ? Outcome.of(rival, Optional.of(Doubts.UNSEEN_MOVES)) : Outcome.of(right, Optional.empty());
        }
        BitSet picks = right.evidence().picks(Player.values());
        boolean isOneSided =
                Stream.of(Player.values()).map(right.evidence()::picks).anyMatch(BitSet::isEmpty);
        boolean fitsAsWell =
                finding.isFirstNamed(Mistake.WRONG_PLAYER) ? isOneSided : picks.length() >= PLIES_FOR_A_HABIT;
        if (!finding.isAHabit() || !fitsAsWell) {
            return Outcome.of(right, Optional.empty());
        }
        // A game in which one player never moves is not among a program's freedoms.
        boolean isPlain = picks.cardinality() >= PLIES_FOR_A_HABIT
                && right.evidence().showsManyChoices()
                && right.evidence().hasLoneBest();

        return isPlain && finding.isFirstNamed(Mistake.WRONG_PLAYER)
                ? new Outcome(rival, Optional.empty(), true)
                : Outcome.of(rival, Optional.of(Doubts.EXTRA_TURNS));
    }

    private static List<CheckedSearch> ranked(List<CheckedSearch> wrong, Predicate<CheckedSearch> counts) {
        int reach = wrong.stream()
                .filter(counts)
                .mapToInt(CheckedSearch::reach)
                .max()
                .orElse(0);
        // Only the events around a first slip are weighed, so a reading that fails long before another cannot compete.
        return wrong.stream()
                .filter(counts)
                .filter(each -> each.tracedGame().hasRules() || each.reach() + Finding.EVIDENCE > reach)
                .map(each -> Map.entry(each, cost(each.tracedGame(), unexplained(each), each.fit())))
                .sorted(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .toList();
    }

    /** Both counts start at 1, so that the assumptions still count where all is explained. */
    private static double cost(TracedGame reading, int unexplained, Plausibility fit) {
        return Math.scalb(
                (unexplained + 1.0) / (fit.entered() + 1.0), reading.said().size());
    }

    /** Without the rules, one mistake may spoil as many nodes as a wrong reading does, so what a habit explains is let off. */
    private static int unexplained(CheckedSearch search) {
        if (search.tracedGame().hasRules()) {
            // On a board, a move that does not exist speaks against a numbering more than a wrong number does.
            int illegal = search.tracedGame().root() instanceof BoardGame
                    ? search.fit().entered() - search.fit().legal()
                    : 0;
            return search.slipsBefore(Plausibility.SAMPLE) + 2 * illegal;
        }
        Finding finding = search.finding();
        // Players who are mixed up only here and there are just what a wrong reading looks like.
        boolean isMisread = finding.unexplained() > 0
                && search.tracedGame().roles() != TracedGame.Roles.BY_WINDOWS
                && finding.isFirstNamed(Mistake.WRONG_PLAYER, Mistake.SIGN);
        // So is a drift, which can account for any number at all.
        int slips = finding.around().diagnosis().slips();
        return isMisread || finding.isFirstNamed(Mistake.DRIFTING_VALUE) ? slips : finding.unexplained();
    }
}
