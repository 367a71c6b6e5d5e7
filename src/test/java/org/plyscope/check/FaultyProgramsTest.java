package org.plyscope.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.plyscope.Cases;
import org.plyscope.game.Position;
import org.plyscope.input.Options;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Budget;
import org.plyscope.search.Conventions;
import org.plyscope.search.SearchPlan;
import org.plyscope.search.Trait;
import org.plyscope.teach.mistake.Mistake;
import org.plyscope.text.InputException;
import org.plyscope.tree.SearchTree;

class FaultyProgramsTest {
    private static final int[] SEEDS = Traces.seeds(15, 60);

    static Stream<Arguments> faults() {
        return FaultySearches.ALL.stream()
                .map(each -> Arguments.of(each.fault(), each.search(), each.name(), each.games()));
    }

    @ParameterizedTest
    @MethodSource("faults")
    void failsAtTheFirstWrongLineAndIsNamed(String fault, String search, String name, String games) {
        Algorithm algorithm = Algorithm.named(search).orElseThrow();
        if (!games.equals("boards")) {
            List<Verdict> verdicts = new ArrayList<>();
            for (int seed : SEEDS) {
                // On a board, a search that starts with the window (loss, win) and keeps that to itself is right too.
                verdict(fault, Traces.tree(seed), algorithm, false);
                verdicts.add(verdict(fault, Traces.tree(seed), algorithm, true));
            }
            assertNamedFirst(name, verdicts);
        }
        if (!games.equals("trees")) {
            List<Verdict> verdicts = new ArrayList<>();
            for (int seed : SEEDS) {
                Position board = Traces.board(seed);
                Verdict verdict = verdict(fault, board, algorithm, true);
                if (!fault.equals("no undo") && lines(fault, board).equals(lines("no undo", board))) {
                    // Two programs print this very trace, and only one name can be the first.
                    assertThat(verdict.mistakes()).map(Mistake::id).contains(name);
                } else {
                    verdicts.add(verdict);
                }
            }
            assertNamedFirst(name, verdicts);
        }
    }

    @Test
    void cutoffLinesTellAGlobalWindowFromMovesNotUndone() {
        List<Verdict> verdicts = new ArrayList<>();
        for (int seed : SEEDS) {
            Position board = Traces.board(seed);
            String trace = String.join("\n", lines("global window, with cutoff lines", board));
            verdicts.add(
                    Traces.check(board, trace, Traces.only(Algorithm.ALPHABETA)).verdict());
        }
        assertNamedFirst("window-leak", verdicts);
    }

    @Test
    void aGarbledTraceGetsAVerdictAndAReplay() {
        Random random = new Random(1);
        for (int seed = 0; seed < Cases.of(40, 300); seed++) {
            Position root = seed % 3 == 0 ? Traces.board(seed) : Traces.tree(seed);
            List<String> lines = new ArrayList<>(
                    Traces.of(root, SearchPlan.of(Algorithm.with(Trait.BY_HAND).get(random.nextInt(6))))
                            .lines()
                            .toList());
            for (int i = 0; i < 4; i++) {
                Collections.swap(lines, random.nextInt(lines.size()), random.nextInt(Math.min(lines.size(), 30)));
            }
            Optional<String> refusal =
                    InputException.refusalOf(() -> Traces.check(root, String.join("\n", lines), Options.NONE));
            if (refusal.isPresent()) {
                // What is left of it may be a right search some of whose moves make no call.
                assertThat(refusal.get()).startsWith("no verdict");
                continue;
            }
            SideBySide replay =
                    Traces.check(root, String.join("\n", lines), Options.NONE).replay(new Budget());
            for (int step = 1; step < replay.step(); step++) {
                assertThat(Traces.describe(replay.traced(), step))
                        .as("%s", lines)
                        .isEqualTo(Traces.describe(replay.right(), step));
            }
            // However wrong the program, the search beside it ends on the position's true value.
            SearchTree right = replay.right();
            SearchTree truth = SearchTree.record(right.rootPosition(), SearchPlan.of(Algorithm.MINIMAX));
            assertThat(right.result(right.root())).as("%s", lines).isEqualTo(truth.result(truth.root()));
        }
    }

    private static void assertNamedFirst(String name, List<Verdict> verdicts) {
        long wrong = verdicts.stream().filter(verdict -> !verdict.isCorrect()).count();
        long named = verdicts.stream()
                .filter(verdict -> verdict.summary().endsWith(" " + name + "."))
                .count();
        assertThat(wrong).isGreaterThan(SEEDS.length / 3);
        assertThat(named).as("runs of %d named %s", wrong, name).isGreaterThanOrEqualTo((wrong * 9 + 9) / 10);
    }

    private static List<String> lines(String fault, Position root) {
        return new FaultySearches(true).run(fault, root);
    }

    private static Verdict verdict(String fault, Position root, Algorithm algorithm, boolean windows) {
        List<String> lines = new FaultySearches(windows).run(fault, root);
        Check check = Traces.check(root, String.join("\n", lines), Traces.only(algorithm));
        List<SearchPlan> plans = Traces.plans(algorithm);
        OptionalInt due = firstWrongLine(lines, root, plans, windows);
        // Once MAX cuts at a tie, the first missed cutoff may be one at a tie, which is then no other convention.
        if (fault.equals("only MAX cuts")
                && due.isPresent()
                && lines.get(due.getAsInt() - 1).startsWith("enter")
                && !lines.equals(new FaultySearches(windows).run("only MAX cuts, and not at a tie", root))) {
            plans.removeIf(plan -> plan.conventions().cut() != Conventions.Cut.GE);
            due = firstWrongLine(lines, root, plans, windows);
        }
        // Where MIN misses only the cutoffs at a tie, the search is sound.
        if (lines.equals(new FaultySearches(windows).run("MIN goes on at a tie", root))) {
            due = OptionalInt.empty();
        }
        assertThat(check.verdict().line())
                .as("%s on %s: %s %s", fault, root, check.verdict(), lines)
                .isEqualTo(due);
        if (due.isPresent()) {
            assertPartsAtItsStep(check.replay(new Budget()), root);
        }
        return check.verdict();
    }

    /** The line after the longest start that the trace shares with the library's own search, under any of the plans. */
    private static OptionalInt firstWrongLine(
            List<String> lines, Position root, List<SearchPlan> plans, boolean windows) {
        int longest = 0;
        for (SearchPlan plan : plans) {
            if (plan.conventions().update() == Conventions.Update.AFTER) {
                Object[] right = Traces.of(root, plan)
                        .lines()
                        .filter(line -> line.startsWith("enter") || line.startsWith("score"))
                        .map(line ->
                                windows || line.startsWith("score") ? line : line.substring(0, line.indexOf(' ', 6)))
                        .toArray();
                int shared = Arrays.mismatch(lines.toArray(), right);
                if (shared < 0) {
                    return OptionalInt.empty();
                }
                longest = Math.max(longest, shared);
            }
        }
        return OptionalInt.of(longest + 1);
    }

    private static void assertPartsAtItsStep(SideBySide replay, Position root) {
        for (int step = Math.max(1, replay.step() - 20); step < replay.step(); step++) {
            assertThat(Traces.describe(replay.traced(), step)).isEqualTo(Traces.describe(replay.right(), step));
        }
        assertThat(Traces.describe(replay.traced(), replay.step()))
                .isNotEqualTo(Traces.describe(replay.right(), replay.step()));
        assertThat(replay.right().result(0).number())
                .isEqualTo(SearchTree.record(root, SearchPlan.of(Algorithm.ALPHABETA))
                        .result(0)
                        .number());
    }
}
