package org.plyscope.catalog.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.plyscope.game.Features;
import org.plyscope.game.Position;
import org.plyscope.game.Scores;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Bound;
import org.plyscope.search.Budget;
import org.plyscope.search.SearchPlan;
import org.plyscope.tree.Claim;
import org.plyscope.tree.SearchTree;
import org.plyscope.view.explain.step.SearchWords;

/** Runs the course, and checks what each note tells the reader to watch for. */
class ExamplesTest {
    private static SearchTree main(String name) {
        return run(name, "");
    }

    private static SearchTree run(String name, String options) {
        Lesson lesson = Texts.read(Examples.text(name), options);
        return SearchTree.record(lesson.position(), lesson.search());
    }

    private static SearchTree second(String name) {
        Lesson lesson = Examples.load(name);
        return SearchTree.record(lesson.position(), Objects.requireNonNull(lesson.with()));
    }

    /** Such as {@code B=3 C≤2}: the root's moves, as they were searched. */
    private static String moves(SearchTree search) {
        return Arrays.stream(search.children(search.root()))
                .mapToObj(child -> search.moveName(child)
                        + (search.result(child).bound() == Bound.EXACT
                                ? "="
                                : search.result(child).bound() == Bound.UPPER ? "≤" : "?")
                        + Scores.plain(search.result(child).number()))
                .collect(Collectors.joining(" "));
    }

    private static List<String> visits(SearchTree search, IntPredicate test) {
        return IntStream.range(0, search.nodes())
                .filter(test)
                .mapToObj(search::moveName)
                .toList();
    }

    private static List<String> cutoffs(SearchTree search) {
        return visits(search, search::hasCutoff);
    }

    private static List<String> hits(SearchTree search) {
        return visits(search, visit -> search.storedBy(visit) != SearchTree.NONE);
    }

    private static String best(SearchTree search) {
        return search.moveName(search.bestChild(search.root())) + "="
                + Scores.plain(search.result(search.root()).number());
    }

    @Test
    void everyFileIsListedAndRuns() throws IOException {
        try (Stream<Path> positions = Files.list(Path.of("examples"));
                Stream<Path> games = Files.list(Path.of("examples/games"))) {
            assertThat(Stream.concat(positions, games)
                            .map(file -> file.getFileName().toString())
                            .filter(name -> name.endsWith(".txt")))
                    .containsExactlyInAnyOrderElementsOf(
                            Examples.names().stream().map(name -> name + ".txt").toList());
        }
        for (String name : Examples.names()) {
            assertThat(Examples.title(name))
                    .hasSizeBetween(1, 35)
                    .isEqualTo(Examples.load(name).title());
            assertThat(Examples.load(name).note()).hasSizeBetween(20, 199);
            Lesson lesson = Examples.load(name);
            int size = !lesson.isDepthFirst()
                    ? MonteCarloRuns.record(lesson.position(), MonteCarloLessons.planOf(lesson), new Budget())
                            .steps()
                    : run(name, Features.of(lesson.position()).hasUnknowns() ? "let=x=1" : "")
                            .nodes();
            assertThat(size).isGreaterThan(1);
        }
    }

    @Test
    void theSamples() {
        assertThat(moves(run("sample-1", "algorithm=minimax"))).isEqualTo("2=-1 4=-1 5=-1 6=-1 7=-1 8=-1");
        assertThat(moves(run("sample-2", "algorithm=minimax"))).isEqualTo("1=0 2=-1 3=0 5=0 6=-1 7=0");
        assertThat(moves(run("sample-3", "algorithm=minimax"))).isEqualTo("2=-1 4=-1 6=1 7=-1 8=-1");
    }

    @Test
    void theEmptyBoard() {
        assertThat(best(main("empty-board"))).isEqualTo("0=0");
        assertThat(main("empty-board").nodes()).isEqualTo(18_297);
        assertThat(run("empty-board", "algorithm=minimax").nodes()).isEqualTo(549_946);
    }

    @Test
    void cutoffsAndBounds() {
        assertThat(moves(main("first-cutoff"))).isEqualTo("B=3 C≤2");
        assertThat(moves(main("textbook"))).isEqualTo("B=3 C≤2 D=2");
        assertThat(cutoffs(main("deep-bound"))).containsExactly("F");
        assertThat(cutoffs(main("deep-cutoff"))).containsExactly("E");
        assertThat(cutoffs(second("deep-cutoff"))).isEmpty();
        assertThat(moves(main("bound"))).isEqualTo("B=6 C≤4");
        assertThat(moves(second("bound"))).isEqualTo("B=6 C=-9");
    }

    @Test
    void conventions() {
        assertThat(List.of(main("ties").prunedCount(), second("ties").prunedCount()))
                .containsExactly(2, 0);
        assertThat(List.of(best(main("ties")), best(second("ties")))).containsOnly("B=4");
        assertThat(moves(main("fail-soft"))).isEqualTo("B=5 C≤1");
        assertThat(moves(second("fail-soft"))).isEqualTo("B=5 C≤5");
    }

    @Test
    void orderQuickWinsAndTheHorizon() {
        assertThat(List.of(main("ordering").leaves(), second("ordering").leaves()))
                .containsExactly(11, 27);
        assertThat(best(main("slow-win"))).isEqualTo("3=1");
        assertThat(best(run("slow-win", "quick-wins=true"))).isEqualTo("8=5");
        assertThat(best(main("horizon"))).isEqualTo("B=6");
        assertThat(moves(run("horizon", "depth=none"))).isEqualTo("B=1 C=4");
    }

    @Test
    void whatAnEngineAdds() {
        assertThat(hits(main("table-hit"))).containsExactly("E");
        assertThat(second("table-hit").leaves() - main("table-hit").leaves()).isEqualTo(3);
        SearchTree pvs = main("null-window");
        assertThat(visits(pvs, pvs::isSecondSearch)).containsExactly("D");
        assertThat(moves(main("deepening"))).isEqualTo("C=7 B≤3 D≤5");
    }

    @Test
    void theLargerGames() {
        assertThat(best(main("nim"))).isEqualTo("1-2=1");
        Position nim = Examples.load("nim").position();
        assertThat(Arrays.stream(nim.moves()).filter(move -> {
                    SearchTree reply = SearchTree.record(nim.play(move), SearchPlan.of(Algorithm.ALPHABETA_TABLE));
                    return reply.result(reply.root()).number() > 0;
                }))
                .hasSize(1);
        assertThat(hits(main("nim"))).hasSizeGreaterThan(100);
        assertThat(best(main("connect4-small"))).endsWith("=0");
        assertThat(hits(main("connect4-small"))).hasSizeGreaterThan(100);
        assertThat(best(main("connect4-depth"))).startsWith("4=");
        assertThat(best(main("connect4-late"))).endsWith("=1");
        assertThat(Examples.load("connect4-late").position().toString().replaceAll("[^.]", ""))
                .hasSize(8);
    }

    @Test
    void ordersRangesAndWindows() {
        assertThat(List.of(
                        main("right-to-left").prunedCount(),
                        second("right-to-left").prunedCount()))
                .containsExactly(0, 4);
        assertThat(cutoffs(main("bounded-leaves"))).containsExactly("E", "C", "I", "J");
        assertThat(cutoffs(second("bounded-leaves"))).doesNotContain("E", "I");
        assertThat(main("narrow-window").result(0)).isEqualTo(new Claim(5, Bound.UPPER));
        assertThat(best(second("narrow-window"))).isEqualTo("B=3");
        SearchTree twice = main("two-opponents");
        assertThat(IntStream.range(0, twice.nodes()).filter(twice::hasCutoff).map(twice::depth))
                .contains(1, 2);
    }

    @Test
    void chanceAndMorePlayers() {
        assertThat(moves(main("chance"))).isEqualTo("B=5 C=3.8");
        assertThat(List.of(best(main("random-opponent")), best(second("random-opponent"))))
                .containsExactly("C=9", "B=5");
        SearchTree mean = main("stretched-leaves");
        SearchTree worst = second("stretched-leaves");
        assertThat(Arrays.stream(mean.children(0)).mapToObj(node -> mean.moveName(mean.bestChild(node))))
                .containsExactly("D", "G");
        assertThat(Arrays.stream(worst.children(0)).mapToObj(node -> worst.moveName(worst.bestChild(node))))
                .containsExactly("D", "F");
        assertThat(moves(main("chance-cutoff"))).isEqualTo("B=7 C≤6");
        assertThat(cutoffs(run("chance-cutoff", "range=none"))).doesNotContain("C");
        assertThat(new SearchWords(main("three-players")).value(0)).isEqualTo("(4, 4, 3)");
    }
}
