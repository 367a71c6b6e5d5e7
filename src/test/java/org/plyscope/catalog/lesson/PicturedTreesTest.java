package org.plyscope.catalog.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.plyscope.game.Player;
import org.plyscope.game.TreeNode;
import org.plyscope.game.TreePosition;
import org.plyscope.input.Options;
import org.plyscope.input.tree.TreeReader;
import org.plyscope.input.tree.TreeWalks;
import org.plyscope.search.Algorithm;
import org.plyscope.search.SearchPlan;

class PicturedTreesTest {
    private static final List<String> TEXTS = List.of(
            "",
            " ",
            "X.O\n.X.",
            "12",
            "007",
            "max",
            "?x",
            "value",
            "a\"b\\",
            "<b>&amp;</b>",
            "\033[31mred",
            "# no comment",
            "print(1)",
            "```",
            "def f(x):",
            "A --> B",
            "successors: \"",
            "null",
            "é→😀",
            "\n",
            "(1, 2)",
            "#3");

    @Test
    void aPictureIsAStringOrAListOfLines() {
        Lesson lesson = LessonReader.read("""
                {"picture": ["X.", ".."], "players": ["Ann", "Bob"], "children": [
                  {"picture": "two\\nlines", "name": "left", "value": 3}, {"value": 4}]}""", Options.NONE);
        TreePosition root = (TreePosition) lesson.position();
        assertThat(lesson.warnings()).isEmpty();
        assertThat(List.of(root, root.play(0), root.play(1)))
                .extracting(each -> each.node().picture())
                .containsExactly("X.\n..", "two\nlines", "");
        assertThat(root.play(1).playerName(Player.MIN)).isEqualTo("Bob");
        assertThat(List.of(root.movePhrase(0), root.movePhrase(1))).containsExactly("left", "move 1");
        assertThat(LessonWriter.write(lesson)).contains("\"#0\": {\"picture\": [");
    }

    @Test
    void aNodeThatIsCalledPictureStaysOne() {
        Lesson lesson = LessonReader.read("{\"picture\": [1, 2], \"other\": [3, 4]}", Options.NONE);
        assertThat(lesson.position().moveName(0)).isEqualTo("picture");
        assertThat(LessonWriter.write(lesson)).contains("((picture 1 2) (other 3 4))");
    }

    @Property(seed = "26", tries = 300)
    void whatIsSavedOpensAsTheSameTree(@ForAll long seed) {
        Random random = new Random(seed);
        TreeNode tree = grow(random, random.nextInt(4), new ArrayList<>()).withPicture("root " + pick(random));
        TreePosition root =
                (TreePosition) TreeReader.read(tree.withPlayerNames("A " + random.nextInt(9), "max"), Options.NONE)
                        .position();
        Lesson lesson = Lesson.of(root, SearchPlan.of(Algorithm.EXPECTIMINIMAX));
        Lesson opened = LessonReader.read(LessonWriter.write(lesson), Options.NONE);
        assertThat(opened.warnings()).isEmpty();
        assertSame(root, (TreePosition) opened.position());
        assertThat(TreeWalks.nodes(((TreePosition) opened.position()).node()))
                .hasSameSizeAs(TreeWalks.nodes(root.node()));
    }

    private static void assertSame(TreePosition one, TreePosition other) {
        Function<TreePosition, List<Object>> facts = each -> List.of(
                each.node().picture(),
                each.node().value(),
                each.node().end(),
                each.node().name(),
                each.node().unknown(),
                each.node().probabilities(),
                each.turn(),
                each.playerName(Player.MAX),
                Arrays.stream(each.moves()).mapToObj(each::moveName).toList());
        assertThat(facts.apply(other)).isEqualTo(facts.apply(one));
        Arrays.stream(one.moves()).forEach(move -> assertSame(one.play(move), other.play(move)));
    }

    private static TreeNode grow(Random random, int height, List<TreeNode> made) {
        if (!made.isEmpty() && random.nextInt(5) == 0) {
            return made.get(random.nextInt(made.size()));
        }
        TreeNode node;
        if (height == 0) {
            node = random.nextInt(9) == 0
                    ? TreeNode.unknownLeaf(null, "")
                    : TreeNode.leaf(null, random.nextInt(9) == 0 ? Double.POSITIVE_INFINITY : random.nextInt(9) / 3.0)
                            .withEnd(random.nextBoolean() ? TreeNode.End.OVER : TreeNode.End.REPEATED);
        } else {
            List<String> names = Stream.generate(() -> pick(random))
                    .distinct()
                    .limit(1 + random.nextInt(3))
                    .toList();
            node = TreeNode.inner(
                            null,
                            random.nextBoolean() ? OptionalDouble.empty() : OptionalDouble.of(-2.5),
                            names.stream()
                                    .map(name -> grow(random, height - 1, made))
                                    .toList())
                    .withMoveNames(names);
            node = random.nextInt(5) == 0
                    ? node.withProbabilities(Collections.nCopies(names.size(), 1.0 / names.size()))
                    : node.withPlayer(random.nextBoolean() ? Player.MAX : Player.MIN);
        }
        made.add(node.withPicture(pick(random)));
        return made.get(made.size() - 1);
    }

    private static String pick(Random random) {
        return TEXTS.get(random.nextInt(TEXTS.size()));
    }
}
