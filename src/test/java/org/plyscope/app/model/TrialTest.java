package org.plyscope.app.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.plyscope.app.edit.EditDesk;
import org.plyscope.app.edit.tree.TreeEdits;
import org.plyscope.catalog.lesson.Leaves;
import org.plyscope.catalog.lesson.LessonReader;
import org.plyscope.catalog.lesson.LessonWriter;
import org.plyscope.search.Algorithm;
import org.plyscope.search.SearchPlan;
import org.plyscope.teach.whatif.Case;
import org.plyscope.teach.whatif.CaseScale;
import org.plyscope.teach.whatif.Trial;
import org.plyscope.view.replay.DepthFirst;

/** "What if?", warnings, and searches that follow the tree, as the workbench has them. */
class TrialTest {
    private static final String TEXTBOOK = "[[3,  12, 8], [2, 4, 6], [14, 5, 2]]";

    private final EditDesk desk = new EditDesk("[1, 2]");
    private final Workbench bench = desk.bench;

    private void read(String text) {
        bench.readAsking(answered -> Document.of(LessonReader.read(text, answered)));
        desk.finishWork();
    }

    private void tryLeaf(String name) {
        bench.tryLeaf(Leaves.of(bench.lesson().position()).named(name));
        desk.finishWork();
    }

    private void keep() {
        new TreeEdits(desk.edits).keep(bench.trial().orElseThrow());
        desk.finishWork();
    }

    @Test
    void anUnknownThatIsReadOpensItAndAKeptValueIsSaved() {
        read("[[3,12,8],[?x,4,6],[14,5,2]]");
        assertThat(bench.playhead().narration().headline())
                .isEqualTo("With x = 3.5 the root's value is x itself, and MAX plays C.");
        bench.tryValue(1);
        assertThat(DepthFirst.main(bench.playhead().replay()).prunedCount()).isEqualTo(2);
        assertThat(bench.document().isEdited()).isFalse();

        bench.change(bench.lesson().withSearch(SearchPlan.of(Algorithm.MINIMAX)));
        desk.finishWork();
        assertThat(bench.trial().map(Trial::value)).hasValue(1.0);
        assertThat(DepthFirst.main(bench.playhead().replay()).prunedCount()).isZero();

        keep();
        assertThat(bench.trial()).isEmpty();
        assertThat(LessonWriter.write(bench.lessonAtStep())).contains("let: x=1\n", "[[3,12,8],[?x,4,6],[14,5,2]]");
    }

    @Test
    void theTreeChangesOnlyIfTheValueIsKept() {
        read(TEXTBOOK);
        tryLeaf("I");
        assertThat(bench.playhead().narration().detail()).contains("I is pruned", "nothing changes");
        tryLeaf("H");
        bench.tryValue(7);
        bench.endTrial();
        desk.finishWork();
        assertThat(bench.trial()).isEmpty();
        assertThat(desk.written()).contains("[2, 4, 6]");
        assertThat(bench.canUndo()).isFalse();

        tryLeaf("H");
        bench.tryValue(7);
        keep();
        assertThat(bench.lesson().text()).isEqualTo(TEXTBOOK.replace("[2,", "[7,"));
    }

    @Test
    void theKeysAndTheMouseReachEveryCase() {
        read("cut: gt\n[[0.25, 12], [?x, 0.3, 600], [-14, 5]]");
        Trial trial = bench.trial().orElseThrow();
        CaseScale scale = trial.scale();
        List<Case> cases = trial.whatIf().cases();
        assertThat(cases).hasSizeGreaterThan(3).anyMatch(Case::isPoint);
        assertThat(DoubleStream.iterate(scale.valueAt(0), x -> scale.next(x, 1))
                        .limit(200)
                        .mapToObj(trial.whatIf()::caseOf)
                        .distinct())
                .containsExactlyElementsOf(cases);
        for (int i = 0; i < cases.size(); i++) {
            double x = scale.valueAt((i + 0.5) / cases.size());
            assertThat(cases.get(i).contains(x)).isTrue();
            assertThat(scale.shareOf(x) * cases.size()).isBetween(i + 0.3, i + 0.7);
        }
    }

    @Test
    void aQuestionOffersItsAnswers() {
        read("title: Two players\n[[(4, 1), (2, 6)], [(3, 3), (5, 0)]]");
        bench.notice().orElseThrow().offers().get(0).action().run();
        desk.finishWork();
        assertThat(bench.lesson().search().algorithm()).isEqualTo(Algorithm.MAXN);
        assertThat(bench.lesson().title()).isEqualTo("Two players");

        read("[[5, 8], [x, 1, 9]]");
        bench.notice().orElseThrow().offers().get(0).action().run();
        desk.finishWork();
        assertThat(bench.lesson().text()).isEqualTo("[[5, 8], [?x, 1, 9]]");
        assertThat(bench.trial()).isPresent();
    }

    @Test
    void comparingPicksTheSearchThatTellsMost() {
        Map.of("max(chance(1, 3), 2)", Algorithm.STAR1, "algorithm: expectimax\n" + TEXTBOOK, Algorithm.MINIMAX)
                .forEach((text, second) -> {
                    read(text);
                    bench.toggleComparison();
                    desk.finishWork();
                    assertThat(bench.lesson().plans().get(1).algorithm()).isEqualTo(second);
                });
    }
}
