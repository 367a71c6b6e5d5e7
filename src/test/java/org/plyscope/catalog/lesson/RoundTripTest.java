package org.plyscope.catalog.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.plyscope.Cases;
import org.plyscope.game.BoardGame;
import org.plyscope.game.ConnectFour;
import org.plyscope.game.Mark;
import org.plyscope.game.Nim;
import org.plyscope.game.Player;
import org.plyscope.game.TicTacToe;
import org.plyscope.game.TreeNode;
import org.plyscope.game.TreePosition;
import org.plyscope.game.Trees;
import org.plyscope.input.tree.TreeWalks;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Conventions;
import org.plyscope.search.Order;
import org.plyscope.search.SearchPlan;
import org.plyscope.search.Trait;
import org.plyscope.text.InputException;

class RoundTripTest {
    private static final List<String> PIECES = List.of(
            "A",
            "b",
            "X",
            "O",
            "max",
            "min",
            "title",
            "turn",
            "root",
            "tree",
            "define",
            "name",
            "children",
            "inf",
            "NaN",
            "3",
            "-1",
            "1o",
            "",
            " ",
            "\t",
            "\n",
            "\r",
            "\"",
            "'",
            "’",
            "\\",
            "#",
            "//",
            ":",
            "=",
            ",",
            ";",
            "(",
            ")",
            "[",
            "]",
            "{",
            "}",
            "->",
            "<html>",
            "é",
            "根",
            "😀",
            "\u00a0",
            "\u2028",
            ".",
            "|",
            "start",
            "\\u0041");
    private static final double[] SCORES = {
        0, 1, -3, 0.1, 1e300, -2.5e-12, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY
    };

    private final Random random = new Random(4);

    @Test
    void anyTreeReadsBackTheSame() {
        for (int i = 0; i < 1500; i++) {
            TreeNode tree = tree(random.nextInt(4), new ArrayList<>());
            Lesson lesson = Lesson.of(new TreePosition(tree, any(Player.values())), SearchPlan.of(Algorithm.MINIMAX));
            String file = LessonWriter.write(lesson);
            Lesson back = read(file);
            assertThat(Texts.shape(Texts.tree(back))).as(file).isEqualTo(Texts.shape(tree));
            assertThat(back.position().turn()).isEqualTo(lesson.position().turn());
        }
    }

    @Test
    void anyOptionsTitleAndNoteReadBackTheSame() {
        List<BoardGame> boards = List.of(
                TicTacToe.of("X...O...X"),
                TicTacToe.of(".........", Mark.O, TicTacToe.Rules.COUNT_LINES),
                ConnectFour.empty(7, 6),
                ConnectFour.empty(1, 2),
                ConnectFour.empty(4, 1),
                Nim.of(List.of(3, 0, 12), Mark.O));
        for (int i = 0; i < 400; i++) {
            BoardGame board = boards.get(i % boards.size());
            while (!board.isOver() && random.nextInt(8) > 0) {
                board = board.play(board.moves()[random.nextInt(board.moves().length)]);
            }
            board = board.withMax(any(Mark.values())).withQuickWins(!board.countsPoints() && random.nextBoolean());
            String title = "<" + words().replaceAll("[\n\r]", "") + ">";
            Lesson lesson = Lesson.of(board, plan())
                    .comparedWith(i % 3 == 0 ? null : plan())
                    .atStep(i)
                    .titled(title, title + "\n\n# b\nc");
            String file = LessonWriter.write(lesson);
            Lesson back = read(file);
            assertThat(Arrays.asList(
                            back.position(), back.search(), back.with(), back.step(), back.title(), back.note()))
                    .as(file)
                    .isEqualTo(Arrays.asList(board, lesson.search(), lesson.with(), i, title, lesson.note()));
        }
    }

    @Test
    void theTypedTextIsKeptBelowThePosition() {
        String typed = "# from the exam\n[3, 5, 6,   9, 1, 2]  # six leaves";
        String file = LessonWriter.write(Texts.read(typed, "branching=3,2"));
        assertThat(file).startsWith("format: 4\n").endsWith("\n[[3, 5], [6, 9], [1, 2]]\n\ntyped:\n" + typed + "\n");
        assertThat(Texts.read(file.replace("\n", "\r\n")).text()).isEqualTo(typed);
        assertThat(LessonWriter.write(Texts.read(file))).isEqualTo(file);
    }

    @Test
    void theTypedTextIsNeverThePosition() {
        Lesson changed =
                Texts.read(LessonWriter.write(Texts.read("max(1, 2) # mine")).replace("[1, 2]", "[1, 7]"));

        assertThat(changed.text()).isEqualTo("# mine\n[1, 7]");
        assertThat(changed.warnings()).singleElement().asString().contains("was not used");
    }

    @Test
    void namedMovesAndSharedNodesAreSavedWithoutTheTypedText() {
        Lesson lesson = Texts.read("graph TD\nr -->|up| a\nr -->|down| b\na --> 1\nb --> 1\n1 --> 5 & 8");
        Lesson saved = Texts.read(LessonWriter.write(lesson.withPosition(lesson.position(), "")));

        assertThat(saved.position().moveName(1)).isEqualTo("down");
        assertThat(Texts.shape(Texts.tree(saved))).isEqualTo(Texts.shape(Texts.tree(lesson)));
        assertThat(TreeWalks.nodes(Texts.tree(saved))).hasSize(6);
    }

    @Test
    void aTextThatNoLongerFitsIsWrittenAfresh() {
        Lesson formula = Texts.read("# mine\nmax(1, 2)");
        Lesson swapped = formula.withPosition(new TreePosition(Texts.tree(formula), Player.MIN), formula.text());
        assertThat(LessonWriter.write(swapped)).contains("turn: min\n").endsWith("# mine\n[1, 2]\n");
    }

    @Test
    void aSharedChildStaysShared() {
        TreeNode root = Texts.tree(
                Texts.read(LessonWriter.position(Examples.load("table-hit").position())));
        assertThat(root.children().get(0).children().get(0))
                .isSameAs(root.children().get(1).children().get(0));
    }

    @Test
    void mangledTextGivesAPositionOrOurOwnError() {
        List<String> texts =
                new ArrayList<>(Examples.names().stream().map(Examples::text).toList());
        texts.addAll(List.of(
                "{\"name\":\"A\",\"children\":[{\"value\":4},5]}",
                "x| |\n-+-+-\n |o|\n-+-+-\n | |x",
                "max(min(1,2),3)",
                "game: connect4\n|.|.|\n|x|o|"));
        int refused = 0;
        int cases = Cases.of(800, 4_000);
        for (int i = 0; i < cases; i++) {
            StringBuilder text = new StringBuilder(texts.get(i % texts.size()).replaceAll("(note|title): .*\n", ""));
            for (int edit = random.nextInt(3); edit >= 0; edit--) {
                int at = random.nextInt(text.length() + 1);
                text.replace(at, at + random.nextInt(3), PIECES.get(random.nextInt(PIECES.size())));
            }
            try {
                assertThat(Texts.read(text.toString()).understood()).startsWith("Read as");
            } catch (InputException e) {
                assertThat(e.withSpot()).doesNotContain("\n");
                refused++;
            } catch (RuntimeException e) {
                throw new AssertionError(text.toString(), e);
            }
        }
        assertThat(refused).isBetween(cases / 10, cases * 19 / 20);
    }

    private static Lesson read(String file) {
        try {
            return Texts.read(file);
        } catch (InputException e) {
            throw new AssertionError(file, e);
        }
    }

    private TreeNode tree(int height, List<TreeNode> made) {
        if (!made.isEmpty() && random.nextInt(8) == 0) {
            return made.get(random.nextInt(made.size()));
        }
        String name = random.nextInt(3) == 0 ? null : words();
        double score = SCORES[random.nextInt(SCORES.length)];
        TreeNode node = TreeNode.leaf(name, score);
        List<TreeNode> children = new ArrayList<>();
        for (int i = height == 0 ? 0 : 1 + random.nextInt(3); i > 0; i--) {
            TreeNode child = tree(random.nextInt(height), made);
            if (child.name().isEmpty()
                    || children.stream().noneMatch(other -> other.name().equals(child.name()))) {
                children.add(child);
            }
        }
        if (!children.isEmpty()) {
            node = TreeNode.inner(
                    name, random.nextInt(3) == 0 ? OptionalDouble.of(score) : OptionalDouble.empty(), children);
        }
        made.add(node);
        return node;
    }

    private <T> T any(T[] choices) {
        return choices[random.nextInt(choices.length)];
    }

    private String words() {
        return random.ints(1 + random.nextInt(3), 0, PIECES.size())
                .mapToObj(PIECES::get)
                .collect(Collectors.joining());
    }

    private SearchPlan plan() {
        SearchPlan plan = SearchPlan.of(any(Searches.agreeingOn(Trees.TEXTBOOK).toArray(Algorithm[]::new)))
                .withDepth(random.nextBoolean() ? SearchPlan.NO_DEPTH : 1 + random.nextInt(3))
                .withOrder(List.of(Order.GIVEN, Order.BEST, Order.WORST, Order.random(random.nextLong()))
                        .get(random.nextInt(4)));
        Conventions conventions = new Conventions(
                any(Conventions.Cut.values()), any(Conventions.Fail.values()), any(Conventions.Update.values()));
        return plan.algorithm().has(Trait.CHOICE_OF_CONVENTIONS) ? plan.withConventions(conventions) : plan;
    }
}
