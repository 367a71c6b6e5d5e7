package org.plyscope.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.plyscope.game.TicTacToe;
import org.plyscope.input.Options;
import org.plyscope.search.Algorithm;
import org.plyscope.teach.mistake.Mistake;
import org.plyscope.text.InputException;

/** However its moves are printed, a faulty search is failed, and its mistake is named. */
class AnyNumberingTest {

    static Stream<FaultySearches.Fault> faults() {
        return FaultySearches.ALL.stream().filter(each -> !each.games().equals("trees"));
    }

    @ParameterizedTest
    @MethodSource("faults")
    void keepsItsName(FaultySearches.Fault fault) {
        Map<String, Integer> named = new HashMap<>();
        for (int seed : Traces.seeds(3, 8)) {
            TicTacToe board = Traces.board(seed);
            List<String> lines = new FaultySearches(true).run(fault.fault(), board);
            Options fixed =
                    seed % 4 < 2 ? Traces.only(Algorithm.named(fault.search()).orElseThrow()) : Options.NONE;
            if (!Traces.check(board, String.join("\n", lines), fixed).verdict().isCorrect()) {
                for (String form : Reprints.FORMS.keySet()) {
                    boolean isNamed =
                            names(board, Reprints.of(lines, board, form), fixed).indexOf(fault.name()) == 0;
                    named.merge(form, isNamed ? 1 : 0, Integer::sum);
                }
            }
        }
        if (fault.name().equals("illegal-move")) {
            // A cell that is taken, or one that is never given back, has no index among the free cells.
            named.remove("index");
        }
        int usual = named.getOrDefault("cell from 0", 0);
        assertThat(usual).isPositive();
        assertThat(named.values()).as("%s", named).allMatch(count -> count >= usual - 1);
    }

    private static List<String> names(TicTacToe board, String text, Options fixed) {
        try {
            Verdict verdict = Traces.check(board, text, fixed).verdict();
            // Where the prints leave the moves in doubt, the verdict says that the rules were not applied.
            assertThat(verdict.isCorrect() && verdict.rules().isPresent())
                    .as(text)
                    .isFalse();
            return verdict.mistakes().stream().map(Mistake::id).toList();
        } catch (InputException unread) {
            return List.of();
        }
    }
}
