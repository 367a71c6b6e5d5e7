package org.plyscope.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.plyscope.Cases;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.check.RandomGame.Turns;
import org.plyscope.check.RightProgram.Style;
import org.plyscope.check.trace.Trace;
import org.plyscope.game.Position;
import org.plyscope.game.TreeNode;
import org.plyscope.game.TreePosition;
import org.plyscope.input.Options;
import org.plyscope.search.Algorithm;
import org.plyscope.search.SearchPlan;
import org.plyscope.text.InputException;

/** Searches that owe nothing to Plyscope's own, of games that it has never seen, and of one that it knows. */
class RandomProgramsTest {
    private static final int RUNS = Cases.of(40, 250);

    /** These give rare searches that look wrong: by a clamped value, two plies in a call, a kept table or extra turns. */
    private static final List<Integer> HARD_SEEDS = List.of(
            299, 663, 716, 1153, 1181, 1189, 1380, 1660, 1680, 1850, 2010, 2104, 2322, 2504, 2513, 2579, 2654, 2682,
            2750, 2891, 2925, 2940, 3163, 3329, 3864, 4744, 5514, 5635, 6876, 10431, 12094, 14652, 30547, 30675, 31761,
            41889, 41973, 43324, 51387, 51539, 70003, 70191);

    private static final List<String> WRONG_CHOICES = List.of("keeps the last tie", "plays the worst move");

    @ParameterizedTest
    @ValueSource(strings = {"ALTERNATE", "EXTRA", "PASSES", "tictactoe"})
    void noRightSearchIsAccused(String game) {
        List<String> accused = new ArrayList<>();
        int passed = 0;
        for (int seed : IntStream.concat(
                        IntStream.range(0, RUNS), HARD_SEEDS.stream().mapToInt(Integer::intValue))
                .toArray()) {
            Random random = new Random(new SplittableRandom(seed).nextLong());
            List<Position> roots = roots(game, random);
            Set<Style> styles = styles(random, game);
            Optional<Verdict> verdict =
                    InputException.unlessRefused(() -> Traces.verdict(RightProgram.trace(roots, styles)));
            if (verdict.isPresent() && !verdict.get().isCorrect()) {
                accused.add(seed + " " + roots.size() + styles + ": "
                        + verdict.get().summary());
            }
            passed += verdict.isPresent() ? 1 : 0;
        }
        assertThat(accused).isEmpty();
        assertThat(passed).as("those with a verdict").isGreaterThan(RUNS / 2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"ALTERNATE", "EXTRA", "PASSES", "tictactoe"})
    void noMutantWithAWrongResultIsHeadedCorrect(String game) {

        List<String> faults = Stream.concat(
                        FaultySearches.ALL.stream()
                                .filter(each -> each.games().equals("both"))
                                .filter(each ->
                                        !game.equals("EXTRA") || each.search().equals("alphabeta"))
                                .map(FaultySearches.Fault::fault),
                        WRONG_CHOICES.stream())
                .toList();
        List<String> certified = new ArrayList<>();
        int wrong = 0;
        for (int seed = 0; seed < RUNS; seed++) {
            Random random = new Random(new SplittableRandom(seed).nextLong());
            Position root = roots(game, random).get(0);
            String fault = faults.get(seed % faults.size());
            Played played = play(root, fault, random.nextBoolean());
            if (Math.abs(played.value) != Math.abs(value(root)) || value(root.play(played.move)) != value(root)) {
                wrong++;
                Trace trace = Traces.read(played.trace + "\nbest " + root.moveName(played.move));
                Position known = root instanceof RandomGame ? new TreePosition(tree(root), root.turn()) : root;
                List<Supplier<Check>> checks = new ArrayList<>(List.of(
                        () -> new Check(Lesson.of(known, SearchPlan.of(Algorithm.ALPHABETA)), Options.NONE, trace),
                        () -> new Check(null, Options.NONE, trace)));
                // --other-game takes skipped moves on trust, but not the move that is played.
                if (WRONG_CHOICES.contains(fault)) {
                    checks.add(() -> Check.ofAnotherGame(Options.NONE, trace));
                }
                for (Supplier<Check> check : checks) {
                    InputException.unlessRefused(check)
                            .map(each -> each.verdict().message())
                            .filter(message -> message.startsWith("Correct"))
                            .ifPresent(message -> certified.add(fault + ": " + message + "\n" + played.trace));
                }
            }
        }
        assertThat(certified).isEmpty();
        assertThat(wrong).isGreaterThan(RUNS / 10);
    }

    /** A mutant's search, with the value and the move that it comes to. */
    private record Played(String trace, double value, int move) {}

    private static Played play(Position root, String fault, boolean windows) {
        boolean isOfTheMove = WRONG_CHOICES.contains(fault);
        List<String> lines = new FaultySearches(windows).run(isOfTheMove ? "none" : fault, root);
        int sign = FaultySearches.ALL.stream()
                        .anyMatch(each ->
                                each.fault().equals(fault) && each.search().startsWith("nega"))
                ? -1
                : 1;
        List<Double> values = new ArrayList<>();
        int depth = 0;
        for (String line : lines) {
            depth += line.startsWith("enter") ? 1 : -1;
            if (line.startsWith("score") && depth <= 1) {
                values.add((depth == 1 ? sign : 1)
                                * Double.parseDouble(
                                        line.substring("score ".length()).replace("inf", "Infinity"))
                        + 0.0);
            }
        }
        double value = values.remove(values.size() - 1);
        int index = fault.startsWith("keeps")
                ? values.lastIndexOf(Collections.max(values))
                : values.indexOf(isOfTheMove ? Collections.min(values) : Collections.max(values));
        return new Played(String.join("\n", lines), value, root.moves()[index]);
    }

    private static TreeNode tree(Position node) {
        int[] moves = node.moves();
        return node.isOver()
                ? TreeNode.leaf(null, node.score())
                : TreeNode.inner(
                                null,
                                Arrays.stream(moves)
                                        .mapToObj(move -> tree(node.play(move)))
                                        .toList())
                        .withPlayer(node.turn())
                        .withMoveNames(
                                Arrays.stream(moves).mapToObj(node::moveName).toList());
    }

    private static double value(Position node) {
        int sign = node.turn().sign();
        return node.isOver()
                ? node.score()
                : sign
                        * Arrays.stream(node.moves())
                                .mapToDouble(move -> sign * value(node.play(move)))
                                .max()
                                .orElseThrow();
    }

    /** A start, and perhaps positions further on in its game, or another start. */
    private static List<Position> roots(String game, Random random) {
        Supplier<Position> starts = () -> game.equals("tictactoe")
                ? Traces.board(random.nextInt(10_000))
                : RandomGame.start(random, Turns.valueOf(game));
        List<Position> roots = new ArrayList<>(List.of(starts.get()));
        for (int more = random.nextInt(3); more > 0; more--) {
            Position next = roots.get(roots.size() - 1);
            for (int plies = 1 + random.nextInt(2); plies > 0 && !next.isOver(); plies--) {
                next = next.play(next.moves()[random.nextInt(next.moves().length)]);
            }
            roots.add(next.isOver() ? starts.get() : next);
        }
        return roots;
    }

    private static Set<Style> styles(Random random, String game) {
        Set<Style> styles = EnumSet.allOf(Style.class);
        // Most programs prune and print their windows, and few take any one of the other freedoms.
        Set<Style> usual = Set.of(Style.PRUNES, Style.PRINTS_WINDOWS);
        styles.removeIf(style -> usual.contains(style) ? random.nextInt(3) == 2 : random.nextInt(4) > 0);
        styles.removeAll(List.of(Style.FLIPS_THE_BOARD, Style.RETURNS_A_COUNTER));
        if (!styles.contains(Style.PRUNES)) {
            styles.removeAll(List.of(Style.PRINTS_WINDOWS, Style.FAILS_HARD));
        }
        if (!styles.contains(Style.NEGAMAX) || game.equals("EXTRA")) {
            styles.remove(Style.NEGATES_ON_RETURN);
        }
        if (styles.contains(Style.NEGAMAX)) {
            styles.remove(Style.MIN_GOES_ON_AT_A_TIE);
        }
        if (styles.contains(Style.NARROWS_BY_A_TABLE)) {
            // That table takes a value on the window's edge for a bound, which is right only where a tie cuts.
            styles.removeAll(List.of(Style.CUTS_ONLY_BEYOND, Style.MIN_GOES_ON_AT_A_TIE));
        }
        if (!game.equals("ALTERNATE") || styles.contains(Style.NEGAMAX)) {
            styles.remove(Style.PLAYS_TWO_PLIES_IN_A_CALL);
        }
        return styles;
    }
}
