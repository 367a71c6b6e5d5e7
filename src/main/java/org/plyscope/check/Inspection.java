package org.plyscope.check;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plyscope.check.infer.Naming;
import org.plyscope.check.infer.Readings;
import org.plyscope.check.judge.Hypotheses;
import org.plyscope.check.judge.KnownFaults;
import org.plyscope.check.trace.Trace;
import org.plyscope.input.Options;
import org.plyscope.teach.mistake.Effect;
import org.plyscope.teach.mistake.Mistake;
import org.plyscope.text.Words;

/** All the searches of a trace, read in one family of ways. It goes on past each mistake that it can name. */
final class Inspection {
    /** A mistake, and the search in which it first shows. */
    record Found(CheckedSearch search, Finding finding, int searchNumber, boolean isOneSided) {}

    private final Trace trace;
    private final Readings readings;
    private final Options fixed;
    private final Options given;
    private final List<CheckedSearch> searches = new ArrayList<>();
    private final List<Found> found = new ArrayList<>();
    private final Set<String> notes = new LinkedHashSet<>();
    private KnownFaults known = KnownFaults.NONE;
    private Optional<Policy.Doubt> doubt = Optional.empty();
    private int fromTable;

    /**
     * Checks search after search.
     *
     * @param fixed the options that bind the program
     * @param given those, and the position file's
     */
    Inspection(Trace trace, Readings readings, Options fixed, Options given) {
        this.trace = trace;
        this.readings = readings;
        this.fixed = fixed;
        this.given = given;
        for (OptionalInt from = OptionalInt.of(0); from.isPresent(); ) {
            from = checkFrom(from.getAsInt());
        }
        if (fromTable > 0) {
            notes.add(Words.count(fromTable, "later search was", "later searches were")
                    + " not checked, since a table from an earlier search may have answered there.");
        }
        dropMissedTies();
    }

    /** Returns those that were checked. Each is right but for the mistakes found, except perhaps the last. */
    List<CheckedSearch> searches() {
        return searches;
    }

    /** Returns the mistakes in the order in which they show. */
    List<Found> found() {
        return found;
    }

    /** Returns the first search that may be right and may be wrong. */
    Optional<Policy.Doubt> doubt() {
        return doubt;
    }

    /** Returns the search with the first mistake; or else the first that may have one. */
    Optional<CheckedSearch> firstSuspect() {
        return found.stream().findFirst().map(Found::search).or(() -> doubt.map(Policy.Doubt::search));
    }

    List<String> notes() {
        return List.copyOf(notes);
    }

    /** Checks one search, and returns where the next starts, if there is one to check. */
    private OptionalInt checkFrom(int from) {
        if (readings.at(from).isEmpty()) {
            notes.add("The search at line " + trace.line(from)
                    + " and those after it were not checked: no game reaches its board with the players taking turns.");
            return OptionalInt.empty();
        }
        while (true) {
            Policy.Outcome outcome = check(from, known);
            CheckedSearch search = outcome.search();
            if (search.isCorrect()) {
                doubt = doubt.or(outcome::doubt);
                searches.add(search);
                return next(search);
            }
            Finding finding = search.finding();
            if (isExcused(finding)) {
                return next(search);
            }
            if (!known.has(KnownFaults.Quirk.ROOT_RETURNS_A_MOVE)
                    && searches.isEmpty()
                    && new PrintFaults(trace, search, finding).isTheRootsMove()) {
                notes.add("The root seems to return its move and not its score, so what it returns was not checked.");
                known = known.and(KnownFaults.of(KnownFaults.Quirk.ROOT_RETURNS_A_MOVE));
                continue;
            }
            // If one search is in doubt, a small one that shows less of the program proves nothing, be it earlier or
            // later.
            if (outcome.doubt().isPresent()
                    && found.stream()
                            .allMatch(each -> each.searchNumber <= searches.size() && !each.finding.isAHabit())) {
                found.clear();
            }
            if (found.isEmpty()
                    && (outcome.doubt().isPresent()
                            || (doubt.isPresent() && (!finding.isAHabit() || Doubts.isRare(finding))))) {
                doubt = doubt.or(outcome::doubt);
                return next(search);
            }
            boolean isCredible = outcome.doubt().isEmpty() && isCredible(search, finding);
            if (isCredible) {
                found.add(new Found(search, finding, searches.size() + 1, outcome.isOneSided()));
            }
            Optional<KnownFaults> more =
                    finding.asKnown().map(known::and).filter(all -> isCredible && !all.equals(known));
            if (more.isEmpty()) {
                searches.add(search);
                return OptionalInt.empty();
            }
            known = more.get();
        }
    }

    private Policy.Outcome check(int from, KnownFaults faults) {
        Stream<CheckedSearch> tried = readings.at(from).stream()
                .map(Supplier::get)
                .map(each -> CheckedSearch.of(
                        each.fit(),
                        new Hypotheses(each.tracedGame(), each.fit().mayHaveTable(), fixed, given, faults)));
        return Policy.decide(trace, tried, searches.stream().anyMatch(CheckedSearch::isLenient));
    }

    private OptionalInt next(CheckedSearch search) {
        OptionalInt from = IntStream.range(search.end(), trace.events().size())
                .filter(event -> trace.events().get(event).descent() > 0)
                .findFirst();
        if (from.isPresent() && !readings.coverLaterSearches()) {
            notes.add("Only the first search was checked; another starts at line " + trace.line(from.getAsInt())
                    + (search.tracedGame().naming().kind() == Naming.Kind.BOARD
                            ? "."
                            : ". Where boards are printed in place of moves, all are checked."));
            return OptionalInt.empty();
        }
        return from;
    }

    /** A table may outlast a search, and being stopped from outside is no mistake. */
    private boolean isExcused(Finding finding) {
        if (searches.stream()
                .anyMatch(each -> each.evidence().mayHaveTable()
                        && (finding.slip().returnsUntried()
                                || each.isLenient()
                                || !each.tracedGame().hasRules()))) {
            fromTable++;
            return true;
        }
        boolean isCutShort = trace.isInterrupted() && finding.isFirstNamed(Mistake.INCOMPLETE);
        if (isCutShort) {
            notes.add("A search was stopped before its end, and is right so far.");
        }
        return isCutShort;
    }

    /** A grave mistake leaves odd numbers behind, so what follows one counts only if it is clear by itself. */
    private boolean isCredible(CheckedSearch search, Finding finding) {
        if (found.isEmpty()) {
            return true;
        }
        boolean areNumbersSound = found.stream()
                .map(Found::finding)
                .allMatch(each -> each.effect() != Effect.WRONG_RESULT || each.isOfTheRules());
        boolean isClear = finding.isAHabit() || finding.isFirstNamed(Mistake.PLAYED_ON, Mistake.WRONG_SCORE);
        return (areNumbersSound || isClear)
                && new PrintFaults(trace, search, finding).areRuledOut()
                && !finding.around().testsWithNullWindows();
    }

    /** A player who goes on only at ties makes no mistake, though that shows only once the others are known. */
    private void dropMissedTies() {
        for (Found each : List.copyOf(found)) {
            KnownFaults others = found.stream()
                    .filter(other -> !other.equals(each))
                    .flatMap(other -> other.finding.asKnown().stream())
                    .reduce(KnownFaults.NONE, KnownFaults::and);
            if (found.size() > 1
                    && each.finding.isFirstNamed(Mistake.MISSED_CUTOFF)
                    && searches.stream()
                            .allMatch(search -> check(search.tracedGame().span().from(), others)
                                    .search()
                                    .isCorrect())) {
                found.remove(each);
            }
        }
    }
}
