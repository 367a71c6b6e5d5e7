package org.plyscope.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.plyscope.Cases;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.game.BoardGame;
import org.plyscope.game.Mark;
import org.plyscope.game.Nim;
import org.plyscope.game.Position;
import org.plyscope.game.TicTacToe;
import org.plyscope.game.Trees;
import org.plyscope.input.Key;
import org.plyscope.input.Options;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Budget;
import org.plyscope.search.Order;
import org.plyscope.search.SearchPlan;
import org.plyscope.search.Trait;
import org.plyscope.tree.SearchTree;

class CorrectProgramsTest {
    private static final Pattern NUMBER = Pattern.compile("(?<= )-?(inf|[\\d.]+)(?= |$)");

    static List<SearchPlan> plans() {
        return Algorithm.with(Trait.BY_HAND).stream()
                .filter(search -> !search.has(Trait.CHANCE))
                .flatMap(search -> Traces.plans(search).stream())
                .toList();
    }

    private static Position position(int seed) {
        return switch (seed % 8) {
            case 0 -> Traces.board(seed);
            case 1 -> Traces.board(seed).withQuickWins(true);
            case 2 -> TicTacToe.of(Traces.board(seed + 1).toString(), null, TicTacToe.Rules.COUNT_LINES);
            case 3 -> Nim.of(List.of(1, 2, seed % 3), Mark.X).withQuickWins(seed % 16 == 3);
            case 4 ->
                Trees.of(
                        "[[[1,-Infinity],[2.5,Infinity]],[[Infinity,3],[-Infinity,-Infinity],-0.125],[Infinity,Infinity],4]");
            default -> Traces.tree(seed);
        };
    }

    @ParameterizedTest
    @MethodSource("plans")
    void passesWhateverItsFreedoms(SearchPlan usual) {
        Random random = new Random(usual.toString().hashCode());
        for (int seed = 0; seed < Cases.of(12, 40); seed++) {
            Position position = position(seed);
            SearchPlan plan = usual.withOrder(Order.random(seed));
            plan = position instanceof BoardGame && seed % 3 == 0 ? plan.withDepth(3) : plan;
            String text = restyled(Traces.of(position, plan), position, random);
            // A program may score by depth without anyone telling the checker.
            Position told =
                    position instanceof BoardGame board && board.quickWins() ? board.withQuickWins(false) : position;
            for (Options fixed : List.of(Options.NONE, Traces.only(plan.algorithm()))) {
                Verdict verdict =
                        Traces.check(Lesson.of(told, plan), text, fixed).verdict();
                assertThat(verdict.isCorrect())
                        .as("%s on %s: %s%n%s", plan, position, verdict, text)
                        .isTrue();
                assertThat(verdict.searches()).contains(plan.algorithm());
            }
        }
    }

    @ParameterizedTest
    @MethodSource("plans")
    void replaysAsTheLibraryRecordsIt(SearchPlan plan) {
        Position root = Traces.tree(1);
        Options fixed = Traces.only(plan.algorithm())
                .with(Key.UPDATE, plan.conventions().update().name());
        SearchTree traced = Traces.check(root, Traces.of(root, plan), fixed)
                .replay(new Budget())
                .traced();
        SearchTree recorded = SearchTree.record(root, plan);
        assertThat(traced.steps()).isEqualTo(recorded.steps());
        for (int step = 1; step <= recorded.steps(); step++) {
            assertThat(Traces.describe(traced, step)).isEqualTo(Traces.describe(recorded, step));
        }
    }

    /** Writes the trace as another program would. */
    private static String restyled(String text, Position position, Random random) {
        String infinity = List.of("inf", "Infinity", "1000", "2147483647", "1.7976931348623157E308", "∞")
                .get(random.nextInt(6));
        int win = position instanceof BoardGame board && !board.countsPoints() && random.nextBoolean() ? 10 : 1;
        boolean windows = random.nextBoolean();
        boolean optionalLines = random.nextBoolean();
        List<String> lines = new ArrayList<>();
        for (String line : text.lines().toList()) {
            if (optionalLines || line.startsWith("enter") || line.startsWith("score")) {
                int moveEnd = line.startsWith("enter") ? (line + " ").indexOf(' ', 6) : 0;
                String numbers = NUMBER.matcher(line.substring(moveEnd))
                        .replaceAll(number -> !number.group().contains("inf")
                                ? Double.toString(win * Double.parseDouble(number.group()))
                                : number.group().replace("inf", infinity));
                lines.add(line.substring(0, moveEnd) + (moveEnd == 0 || windows ? numbers : ""));
            }
        }
        List<String> kept = random.nextBoolean() ? lines : lines.subList(1, lines.size() - random.nextInt(2));
        return String.join(random.nextBoolean() ? "\n" : "\r\nthinking...\r\n  ", kept);
    }
}
