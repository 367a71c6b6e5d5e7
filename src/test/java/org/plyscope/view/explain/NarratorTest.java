package org.plyscope.view.explain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.plyscope.catalog.lesson.Examples;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.catalog.lesson.LessonReader;
import org.plyscope.game.Player;
import org.plyscope.game.Position;
import org.plyscope.game.RandomGames;
import org.plyscope.game.RandomTree;
import org.plyscope.game.TicTacToe;
import org.plyscope.game.TreePosition;
import org.plyscope.input.Options;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Budget;
import org.plyscope.search.Oracle;
import org.plyscope.search.Plans;
import org.plyscope.search.SearchPlan;
import org.plyscope.text.NodeNames;
import org.plyscope.text.NodePath;
import org.plyscope.text.Words;
import org.plyscope.tree.SearchTree;
import org.plyscope.tree.Step;
import org.plyscope.tree.Timeline;
import org.plyscope.tree.View;
import org.plyscope.tree.Window;
import org.plyscope.view.explain.guide.Pseudocode;
import org.plyscope.view.explain.step.GameSizes;
import org.plyscope.view.explain.step.Narration;
import org.plyscope.view.explain.step.SearchWords;

class NarratorTest {
    private static final String TEXTBOOK = "[[3,12,8],[2,4,6],[14,5,2]]";

    @Test
    void aDeepCutoffNamesTheAncestorAndTheMoveBehindItsBound() {
        SearchTree search = search("X...O...X");
        Narration said = narrate(search, search.cutoffStep(44));
        assertThat(said.headline())
                .isEqualTo("Deep cutoff: X can win from here, so O gains nothing by coming this way.");
        assertThat(said.detail())
                .isEqualTo(
                        "Three moves ago, O had cell 1, which is better for O (α = 0). So X's two remaining moves are pruned. That saves 7 nodes.");
    }

    @Test
    void negamaxSpeaksFromTheMoversSide() {
        SearchTree search = search("algorithm: negamax-ab\n" + TEXTBOOK);
        assertThat(narrate(search, 14).detail()).contains("(3, +∞) is negated and swapped, and becomes (−∞, −3)");
        assertThat(narrate(search, 17).detail())
                .isEqualTo("The sign flips: 2 for MAX is −2 for MIN. −2 ≥ β, which is −3, so this is a cutoff.");
        assertThat(narrate(search, 19).detail()).contains("Fail-hard: v = −2", "−3 or more");
    }

    @Test
    void aCutoffWithoutAnAncestorSaysThatNothingCanBeatTheScore() {
        for (String text : List.of("algorithm: minimax-stop\n" + TEXTBOOK, "[[-inf, 4], 1]")) {
            SearchTree search = search(text);
            assertThat(narrate(search, search.cutoffStep(0)).headline()).endsWith("and nothing can beat that score.");
        }
    }

    @Test
    void aTieSaysWhyItDoesNotCut() {
        assertThat(narrate(search("cut: gt\n[3,[3,5]]"), 8).detail())
                .isEqualTo("v = 3 only ties with α = 3. A tie does not cut here, so the search goes on.");
        // It is v that ties, and not the leaf that has just come in.
        assertThat(said("cut: gt\n[[5,[5,2,1]]]"))
                .anyMatch(text -> text.contains("gets 2 from") && text.contains("v = 5 only ties with β = 5"));
    }

    @Test
    void aBoundUnderAHorizonIsOnlyOneAtThatDepth() {
        SearchTree search = SearchTree.record(
                Examples.load("horizon").position(), Examples.load("horizon").search());
        assertThat(said(search))
                .filteredOn(text -> text.matches(".*(or less|or more|at least|at most|sure of α =).*"))
                .isNotEmpty()
                .allMatch(text -> text.contains("at this depth") && !text.contains("true value"));
    }

    @Test
    void aPrincipalVariationSaysWhereTheTableEndedIt() {
        assertThat(said("algorithm: alphabeta-table\na: b c\nb: d 1\nc: d\nd: 3 4"))
                .last()
                .asString()
                .contains("goes c, d, where the table answered.");
    }

    @Test
    void unnamedNodesGetLettersThatNoNameUses() {
        NodeNames names = new NodeNames(
                LessonReader.read("((b 1 2) (3 (E 4)))", Options.NONE).position());
        assertThat(Stream.of(
                                NodePath.ROOT,
                                NodePath.of(0),
                                NodePath.of(1),
                                NodePath.of(0, 0),
                                NodePath.of(0, 1),
                                NodePath.of(1, 0),
                                NodePath.of(1, 1))
                        .map(names::label))
                .containsExactly("A", "b", "C", "D", "F", "G", "E");
        NodeNames many = new NodeNames(new TreePosition(new RandomTree(200, 2, 0, 1, false).grow(1), Player.MAX));
        assertThat(Stream.of(NodePath.of(24), NodePath.of(25), NodePath.of(199, 199))
                        .map(many::label))
                .containsExactly("Z", "AA", "GS.200");
    }

    @Test
    void aLimitAdvisesADepthOnlyWhereNoneIsSet() {
        SearchPlan plan = SearchPlan.of(Algorithm.MINIMAX);
        Position root = TicTacToe.of(".........");
        assertThatThrownBy(() -> SearchTree.record(root, plan, new Budget(5))).hasMessageContaining("Set a horizon");
        assertThatThrownBy(() -> SearchTree.record(root, plan.withDepth(3), new Budget(5)))
                .hasMessageContaining("Lower the depth");
    }

    private static List<String> said(String text) {
        return said(search(text));
    }

    private static List<String> said(SearchTree search) {
        return IntStream.rangeClosed(0, search.steps())
                .mapToObj(step -> narrate(search, step))
                .map(said -> said.headline() + " " + said.detail())
                .toList();
    }

    @Test
    void theLastMoveMeetsTheTestButPrunesNothing() {
        assertThat(narrate(search(TEXTBOOK), 30).detail())
                .isEqualTo("2 ≤ α, which is 3, but no move is left to prune.");
    }

    @Test
    void theCodeFollowsTheConventionsAndLightsTheTest() {
        SearchTree search = search("cut: gt\nupdate: before\n" + TEXTBOOK);
        List<Pseudocode.Line> code = Pseudocode.at(search.at(search.cutoffStep(0)));
        assertThat(code)
                .extracting(line -> line.text().strip())
                .containsSubsequence("β ← min(β, v)", "if v < α: break");
        assertThat(code)
                .filteredOn(Pseudocode.Line::isLit)
                .extracting(Pseudocode.Line::note)
                .containsExactly("2 < 3");
    }

    @Test
    void aResultFromEstimatesIsNotCalledTheValue() {
        SearchTree search = search("depth: 1\n(A (B=4 3 12) (C=1 2 4))");
        assertThat(narrate(search, search.steps()).headline())
                .isEqualTo("Done: looking 1 ply ahead, the estimate is 4. MAX's best move is B.");
    }

    @Test
    void aFractionIsWrittenAsOneOnlyWhereThatIsExact() {
        Words words = new Words(search(TEXTBOOK).rootPosition());
        assertThat(Stream.of(1.0 / 3, -22.0 / 7, 0.25, 0.1 + 0.2, 0.3333333333333)
                        .map(words::number))
                .containsExactly("1/3", "−22/7", "0.25", "0.300000…", "0.333333…");
        assertThat(words.window(new Window(1.0 / 3, Math.nextUp(1.0 / 3)))).isEqualTo("(1/3, 1/3⁺)");
    }

    @Test
    void theVerdictNeverRoundsASavingAway() {
        String leaves = "1,".repeat(400);
        Position root =
                LessonReader.read("[[" + leaves + "1],[0,5]]", Options.NONE).position();
        Timeline timeline = Timeline.of(
                SearchTree.record(root, SearchPlan.of(Algorithm.MINIMAX)),
                SearchTree.record(root, SearchPlan.of(Algorithm.ALPHABETA)));
        assertThat(new Comparison(timeline, new GameSizes(root)).verdict().detail())
                .endsWith("Alpha-beta enters 405 nodes instead of 406: under 1% fewer.");
    }

    /** Whatever a sentence calls sure is held against a plain minimax. */
    @Property(seed = "7", tries = 250)
    void everyStepHasWordsAndALitLineAndItsPromisesAreTrue(@ForAll long seed) {
        Random random = new Random(seed);
        Position root = RandomGames.any(random);
        SearchTree search = SearchTree.record(root, Plans.any(root, random));
        Narrator narrator = new Narrator(search, new GameSizes(root));
        SearchWords terms = new SearchWords(search);
        Oracle oracle = new Oracle();
        for (int step = 1; step <= Math.min(300, search.steps()); step++) {
            View view = search.at(step);
            Narration said = narrator.narrate(view);
            assertThat(said.headline() + " " + said.detail())
                    .endsWith(".")
                    .doesNotContain(
                            "NaN",
                            "Infinity",
                            "null)",
                            "  ",
                            "−0 ",
                            "e−324",
                            "e308",
                            "−∞ or more",
                            "+∞ or less",
                            "at least −∞",
                            "at most +∞",
                            "#",
                            "›",
                            "branch ");
            assertThat(Pseudocode.at(view)).anyMatch(Pseudocode.Line::isLit);
            if (view.step().kind() == Step.Kind.CUTOFF) {
                int visit = view.step().visit();
                int sign = search.turn(visit).sign();
                assertThat(sign * oracle.value(search, visit)
                                >= sign * view.held(visit).orElseThrow())
                        .as(said.headline())
                        .isTrue();
                view.cutoffSource()
                        .filter(source -> source.child() != SearchTree.NONE)
                        .ifPresent(source -> {
                            double bound = view.window(visit)
                                    .boundOf(search.turn(visit).other());
                            assertThat(sign * oracle.value(search, source.child()) <= sign * bound)
                                    .as(said.headline())
                                    .isTrue();
                            assertThat(said.detail())
                                    .containsIgnoringCase(terms.where(
                                            source.ancestor(), search.depth(visit) - search.depth(source.ancestor())))
                                    .contains(" had " + terms.move(source.child()));
                        });
            }
        }
    }

    private static SearchTree search(String text) {
        Lesson lesson = LessonReader.read(text, Options.NONE);
        return SearchTree.record(lesson.position(), lesson.search());
    }

    private static Narration narrate(SearchTree search, int step) {
        return new Narrator(search, new GameSizes(search.rootPosition())).narrate(search.at(step));
    }
}
