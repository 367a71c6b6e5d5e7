package org.plyscope.catalog.lesson;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.plyscope.Cases;
import org.plyscope.game.Player;
import org.plyscope.game.TreeNode;
import org.plyscope.game.TreePosition;
import org.plyscope.input.Key;
import org.plyscope.input.Options;
import org.plyscope.text.InputException;

class NotationPropertiesTest {
    private static final String DAMAGE = "[](){}\"':;,=|-></\\ \n\t?%0xé";

    static TreeNode tree(Random random, int height, AtomicInteger count) {
        String name = "n" + count.incrementAndGet();
        if (height == 0 || (height < 3 && random.nextInt(4) == 0)) {
            return TreeNode.leaf(name, random.nextInt(41) - 20);
        }
        return TreeNode.inner(
                name,
                IntStream.range(0, height == 3 ? 3 : 1 + random.nextInt(3))
                        .mapToObj(i -> tree(random, height - 1, count))
                        .toList());
    }

    private static Lesson read(String text) {
        return LessonReader.read(text, Options.NONE);
    }

    @ParameterizedTest
    @EnumSource
    void aRandomTreeReadsBackAndIsSavedAsTyped(Spellings spelling) {
        Random random = new Random(1);
        for (int i = 0; i < Cases.of(10, 40); i++) {
            TreePosition tree = new TreePosition(tree(random, 3, new AtomicInteger()), Player.MAX);
            String text = spelling.of(tree.node());
            Lesson lesson = read(text);
            assertThat(LessonWriter.position(lesson.position())).as(text).isEqualTo(LessonWriter.position(tree));
            assertThat(lesson.warnings()).as(text).isEmpty();
            String saved = LessonWriter.write(lesson);
            assertThat(saved).startsWith("format: 4\n").contains(text.strip());
            assertThat(LessonWriter.position(read(saved).position())).isEqualTo(LessonWriter.position(tree));
        }
    }

    @ParameterizedTest
    @EnumSource
    void damagedTextGivesAPositionOrOneClearLine(Spellings spelling) {
        Random random = new Random(2);
        assertSurvivesDamage(() -> spelling.of(tree(random, 3, new AtomicInteger())), Options.NONE, random);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "  1 2 3 4\n|| || || || ||\n|| || || || ||\n||O|| || || ||\n||X||X|| ||O||\n-----",
                "Quiz,,,,\n,,,,\n,,,,\nO,,,,\nX,X,,O,\n,,,,",
                "12341234 -2"
            })
    void soDoesADamagedBoard(String board) {
        assertSurvivesDamage(() -> board, Options.NONE.set(Key.GAME, "connect4"), new Random(3));
    }

    private static void assertSurvivesDamage(Supplier<String> texts, Options options, Random random) {
        int refused = 0;
        for (int i = 0; i < Cases.of(60, 300); i++) {
            StringBuilder text = new StringBuilder(texts.get());
            for (int hits = 1 + random.nextInt(3); hits > 0; hits--) {
                int at = random.nextInt(text.length());
                text.replace(
                        at, at + random.nextInt(6), String.valueOf(DAMAGE.charAt(random.nextInt(DAMAGE.length()))));
            }
            Throwable thrown = catchThrowable(() -> LessonReader.read(text.toString(), options));
            if (thrown != null) {
                assertThat(thrown)
                        .as(text.toString())
                        .isInstanceOf(InputException.class)
                        .hasMessageNotContaining("\n");
                refused++;
            }
        }
        assertThat(refused).isPositive();
    }

    @ParameterizedTest
    @EnumSource
    void aTreeMayBeAsDeepAsInBracketsAndNoDeeper(Spellings spelling) {
        TreeNode chain =
                TreeNode.inner("fork", List.of(TreeNode.leaf("a", 1), TreeNode.leaf("b", 2), TreeNode.leaf("end", 7)));
        for (int level = 1; level < TreeNode.MAX_HEIGHT; level++) {
            chain = TreeNode.inner("n" + level, List.of(chain));
        }
        String text = spelling.of(chain);
        assertThat(((TreePosition) read(text).position()).node().height()).isEqualTo(TreeNode.MAX_HEIGHT);
        String deeper = switch (spelling) {
            case INDENTED, BULLETED, BOXED -> text + " ".repeat(5_000) + "3\n";
            case GRAPHVIZ -> text.replace("}", "end -> 3 }");
            case MERMAID -> text + "end1 --> n999";
            case TABLE -> text.replace("\"value\": 7", "\"children\": [3]");
            case RECORDS, WRAPPED, PROGRAM -> text.replace("('end', 7)", "('end', None, ('z', 3))");
            case BERKELEY -> text.replace("fork to_end end\n", "fork to_end end\nend on z\n");
        };
        assertThatThrownBy(() -> read(deeper)).hasMessageContaining("1,000 levels");
    }

    @Test
    void sharedNodesCountEachTimeTheyAreReached() {
        String ladder = IntStream.range(0, 30)
                .mapToObj(i -> "a%d & b%d --> a%d & b%d\n".formatted(i, i, i + 1, i + 1))
                .collect(Collectors.joining());
        assertThatThrownBy(() -> read("graph TD\nr --> a0 & b0\n" + ladder + "a30[1]\nb30[2]"))
                .hasMessageContaining("10 million nodes");
    }
}
