package org.plyscope.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.plyscope.Cases;
import org.plyscope.check.RightProgram.Style;
import org.plyscope.game.Position;
import org.plyscope.text.InputException;

/** A search is judged by itself where its game is unknown, and no right one is accused. */
class UnknownGameTest {
    private static final int RUNS = Cases.of(2, 30);

    /** Only the rules show what a leaf is worth, or that moves were skipped, as they all are under a global window. */
    private static final Set<String> NEED_THE_RULES =
            Set.of("global window", "cuts a near miss", "cuts the wrong way", "leaf not negated");

    /** Extra turns and moves that make no call can print what these print. Then the mistake is named as a suspicion. */
    private static final Set<String> MAY_LOOK_RIGHT =
            Set.of("starts at zero", "child not negated", "always MAX", "max for min", "window by reference");

    static Stream<Arguments> faults() {
        // These faulty negamax searches take it that the players alternate.
        return Stream.of("capturing", "sowing")
                .flatMap(game -> FaultySearches.ALL.stream()
                        .filter(each -> each.games().equals("both") && !NEED_THE_RULES.contains(each.fault()))
                        .filter(each ->
                                game.equals("capturing") || each.search().equals("alphabeta"))
                        .map(each -> Arguments.of(game, each.fault(), each.name())));
    }

    @ParameterizedTest
    @MethodSource("faults")
    void aFaultySearchIsFailedAndNamed(String game, String fault, String name) {
        List<String> names = IntStream.range(0, RUNS)
                .mapToObj(seed ->
                        named(String.join("\n", new FaultySearches(true).run(fault, OtherGames.named(game, seed)))))
                .toList();

        int suspected = MAY_LOOK_RIGHT.contains(fault) ? Collections.frequency(names, "perhaps " + name) : 0;
        assertThat(Collections.frequency(names, name) + suspected)
                .as("%s", names)
                .isGreaterThanOrEqualTo(RUNS * 9 / 10);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "capturing sowing board | ",
                "capturing sowing board | RETURNS_A_COUNTER",
                "capturing sowing board | NEGAMAX",
                "capturing sowing board | PRUNES",
                "capturing sowing board | PRUNES FAILS_HARD",
                "capturing sowing board | PRUNES CUTS_ONLY_BEYOND",
                "capturing sowing board | PRUNES MIN_GOES_ON_AT_A_TIE",
                "capturing sowing board | PRUNES NEGAMAX",
                "capturing board | PRUNES NEGAMAX FAILS_HARD",
                "capturing board | PRUNES NEGAMAX NEGATES_ON_RETURN",
                "capturing board | PRUNES NEGAMAX FLIPS_THE_BOARD",
                "capturing board | SEES_ENDS_BEFORE_THE_CALL",
                "capturing board | PRUNES SEES_ENDS_BEFORE_THE_CALL",
                "capturing board | ASKS_A_TABLE_BEFORE_THE_CALL",
                "capturing board | PRUNES ASKS_A_TABLE_BEFORE_THE_CALL",
                "capturing board | PRUNES NEGAMAX NARROWS_BY_A_TABLE"
            })
    void noRightSearchIsAccused(String games, String own) {
        List<String> accused = new ArrayList<>();
        for (String game : games.split(" ", -1)) {
            for (int seed = 0; seed < RUNS; seed++) {
                Set<Style> styles = styles(own);
                if (seed % 2 == 0 && styles.contains(Style.PRUNES)) {
                    styles.add(Style.PRINTS_WINDOWS);
                }
                if (seed % 3 == 0) {
                    styles.add(Style.HAS_SILENT_ROOT);
                }
                Position root = game.equals("board") ? Traces.board(seed) : OtherGames.named(game, seed);
                String trace = RightProgram.trace(root, styles);
                // Without the rules, nothing bears out a move that makes no call, nor a value that a negamax does not
                // negate.
                boolean mayLackAVerdict = !game.equals("board")
                        && (styles.contains(Style.SEES_ENDS_BEFORE_THE_CALL)
                                || styles.contains(Style.ASKS_A_TABLE_BEFORE_THE_CALL)
                                || (game.equals("sowing")
                                        && styles.contains(Style.NEGAMAX)
                                        && !styles.contains(Style.PRINTS_WINDOWS)));
                if (!named(trace).isEmpty() && !(mayLackAVerdict && named(trace).startsWith("perhaps"))) {
                    accused.add(game + " " + seed + ": " + named(trace));
                }
            }
        }
        assertThat(accused).isEmpty();
    }

    /** Returns the names of a trace's mistakes; or with no verdict, the one that is suspected. */
    private static String named(String trace) {
        try {
            return Traces.verdict(trace).faults().stream()
                    .map(each -> each.mistakes().isEmpty()
                            ? "?"
                            : each.mistakes().get(0).id())
                    .collect(Collectors.joining("+"));
        } catch (InputException e) {
            assertThat(e).hasMessageStartingWith("no verdict");
            return "perhaps "
                    + String.valueOf(e.getMessage())
                            .replaceFirst(".*That is a mistake(?: \\((.*)\\))?, unless.*", "$1");
        }
    }

    private static Set<Style> styles(String names) {
        return names == null
                ? new HashSet<>()
                : Stream.of(names.split(" ", -1)).map(Style::valueOf).collect(Collectors.toCollection(HashSet::new));
    }
}
