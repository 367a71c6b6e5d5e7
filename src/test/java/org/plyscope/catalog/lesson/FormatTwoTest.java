package org.plyscope.catalog.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.plyscope.catalog.Games;
import org.plyscope.game.MixedTrees;
import org.plyscope.game.TreePosition;
import org.plyscope.input.Key;
import org.plyscope.input.tree.Kinds;
import org.plyscope.search.SearchPlan;

/** A file with anything that the first release did not know says so, and survives a save and an open. */
class FormatTwoTest {
    private static void checkSurvives(Lesson lesson) {
        String file = LessonWriter.write(lesson);
        Lesson read = Texts.read(file);
        assertThat(Games.TREE.isSame(read.position(), lesson.position()))
                .as(file)
                .isTrue();
        assertThat(read.position().turn()).as(file).isEqualTo(lesson.position().turn());
        assertThat(read.plans()).as(file).isEqualTo(lesson.plans());
        assertThat(LessonWriter.write(read)).isEqualTo(file);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "max(chance(0.9: min(2, 2), 10%: B: min(3, 3)), (exp 1 2 3), chance(1: 5))",
                "layers: max,min,min\nbranching: 2\n1 2 3 4 5 6 7 8",
                "let: x=3.5\nlet: D=1\n[[?, 4], [?x, y]]",
                "algorithm: maxn\n(A (B (d 1 2) (3, 4)) [(5, 6)])",
                "order: reverse\n[1, 2]",
                "range: 0,inf\nwindow: 1,2\nwith: pvs,window=-inf,5,range=none\n[1, 2]",
                "algorithm: minimax\nwith: expectimax\n[1, 2]",
                "turn: min\nchance: chance(e, [e, f])\ne: [1, 2]\nf: max([3, 4],)",
                "max(\"\\u0065xp\": max(1, \"\\u003fx\": 2), range: 3)"
            })
    void keepsWhatIsNew(String text) {
        Lesson lesson = Texts.read(text);
        assertThat(LessonWriter.write(lesson))
                .startsWith("format: 4\n")
                .endsWith(
                        lesson.given().has(Key.LAYERS)
                                ? "min(7, 8)))\n"
                                : text.substring(text.lastIndexOf('\n') + 1) + "\n");
        checkSurvives(lesson);
        checkSurvives(lesson.withPosition(lesson.position(), ""));
    }

    @Property(seed = "51", tries = 300)
    void keepsAnyTreeOfMixedKinds(@ForAll long seed) {
        TreePosition tree = MixedTrees.any(new Random(seed), true);
        TreePosition trimmed = Kinds.trimmed(tree);
        assertThat(MixedTrees.value(trimmed, 9, false)).isEqualByComparingTo(MixedTrees.value(tree, 9, false));
        checkSurvives(Lesson.of(trimmed, SearchPlan.of(Searches.usualFor(trimmed))));
    }

    @Test
    void whatTheFirstReleaseReadStaysAsItWas() {

        assertThat(Texts.shape(Texts.tree(Texts.read("format: 1\nwindow: [exp, range]\nexp: [1, 2]\nrange: 3"))))
                .isEqualTo("window{exp{=1 =2} range=3}");
        assertThat(Texts.shape(Texts.tree(Texts.read("(? (B 1 2) (exp 3))")))).isEqualTo("?{B{=1 =2} exp=3}");
    }
}
