package org.plyscope.catalog.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.plyscope.game.Counts;
import org.plyscope.game.Position;
import org.plyscope.game.TreePosition;
import org.plyscope.input.Options;

class FormatThreeTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "algorithm: mcts\n.........",
                "algorithm: mcts\niterations: 1,500\nexplore: 0.7\nseed: -3\norder: reverse\nwith: alphabeta\nstep: 9\nX...O....",
                "algorithm: mcts\nplayouts: 1, 0, 1/2\nrange: 0,20\n[[3, 9], [4, 1]]",
                "algorithm: mcts\ncounts: yes\nplayouts: 0\nturn: min\n(A=2.5/6 (B=1/4 C=0/0 D=2/2) E=0/1)",
                "algorithm: mcts\ncounts: yes\nplayouts: 0\n(max=2/6, (max=1/4, 2/2), (min=0/1, 0/0))"
            })
    void aSavedSearchOpensAsItWas(String text) {
        Lesson lesson = LessonReader.read(text, Options.NONE);
        for (Lesson saved : List.of(lesson, lesson.withPosition(lesson.position(), ""))) {
            String file = LessonWriter.write(saved);
            assertThat(file).startsWith("format: 4\n");
            Lesson again = LessonReader.read(file, Options.NONE);
            assertThat(MonteCarloLessons.planOf(again)).isNotNull().isEqualTo(MonteCarloLessons.planOf(lesson));
            assertThat(again.with()).isEqualTo(lesson.with());
            assertThat(again.hasPositionOf(lesson)).as(file).isTrue();
        }
    }

    @Test
    void theEditorReadsCountsAsCounts() {
        Position tree = Examples.load("explore-exploit").position();
        assertThat(((TreePosition) LessonReader.position("(=2/4 1/2 0/0)", tree))
                        .node()
                        .counts())
                .contains(new Counts(2, 4));
    }

    @ParameterizedTest
    @ValueSource(strings = {"format: 1\n", "format: 2\n", ""})
    void aNodeMayStillHaveTheNameOfANewKey(String format) {
        Lesson lesson =
                LessonReader.read(format + "seed: [counts, explore]\ncounts: [1, 2]\nexplore: [3, 4]", Options.NONE);
        assertThat(((TreePosition) lesson.position()).node().leaves()).isEqualTo(4);
    }
}
