package org.plyscope.catalog.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.plyscope.game.ConnectFour;
import org.plyscope.game.Interval;
import org.plyscope.game.Mark;
import org.plyscope.game.Nim;
import org.plyscope.game.Player;
import org.plyscope.game.TicTacToe;
import org.plyscope.input.Options;
import org.plyscope.io.Inputs;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Conventions;
import org.plyscope.search.Order;
import org.plyscope.search.SearchPlan;

/** Files of a released format must open for ever. Never edit them: add a folder for a new format. */
class ReleasedFilesTest {
    private static Lesson open(String name) {
        return Inputs.open(Path.of("src/test/resources/released/format-1", name + ".txt"), Options.NONE);
    }

    @Test
    void aTreeOpensWithAllItsKeys() {
        Lesson lesson = open("tree");
        assertThat(lesson.title()).isEqualTo("Exam #2");
        assertThat(lesson.note()).isEqualTo("Two lines that join.\nAnd a break.");
        assertThat(lesson.text()).startsWith("# From the back page\n(A");
        assertThat(Texts.shape(Texts.tree(lesson))).isEqualTo("A{B=4{=3 =12} C c=-0.5{D=inf E{=2}}}");
        assertThat(lesson.position().turn()).isEqualTo(Player.MIN);
        Conventions conventions = new Conventions(Conventions.Cut.GT, Conventions.Fail.SOFT, Conventions.Update.BEFORE);
        assertThat(lesson.search())
                .isEqualTo(new SearchPlan(
                        Algorithm.NEGAMAX_AB, conventions, 1, Order.random(7), Interval.ALL, Interval.ALL));
        assertThat(lesson.with()).isEqualTo(SearchPlan.of(Algorithm.PVS).withOrder(Order.BEST));
        assertThat(lesson.step()).isEqualTo(4);
        assertThat(Texts.shape(Texts.tree(open("leaves")))).isEqualTo("{{=3 =5} {=6 =9} {=1 =2}}");
    }

    @Test
    void everyGameOpens() {
        assertThat(open("tictactoe").position())
                .isEqualTo(TicTacToe.of("X...O...X").withMax(Mark.X).withQuickWins(true));
        assertThat(open("tictactoe-lines").position())
                .isEqualTo(TicTacToe.of("XXXOO....", Mark.O, TicTacToe.Rules.COUNT_LINES));
        assertThat(open("connect4").position())
                .isEqualTo(ConnectFour.of(List.of(".....", ".....", "..O..", "..XX."), Mark.O));
        assertThat(open("connect4").search())
                .isEqualTo(SearchPlan.of(Algorithm.DEEPENING).withDepth(3));
        assertThat(open("nim").position()).isEqualTo(Nim.of(List.of(3, 4, 5), Mark.X));
    }

    @Test
    void formatFourOpensWithoutAQuestionWhereATypedTextWouldRaiseOne() {
        Function<String, Lesson> open =
                name -> Inputs.open(Path.of("src/test/resources/released/format-4", name + ".txt"), Options.NONE);

        assertThat(List.of("leaves", "own-values", "name", "moves"))
                .map(open)
                .allSatisfy(lesson -> assertThat(lesson.warnings()).isEmpty())
                .extracting(lesson -> Texts.shape(Texts.tree(lesson)))
                .containsExactly(
                        "{=5 =8 =1 =9}",
                        "{=5 {=4 {=6} {=7}} {=2 {=1} {=9}}}",
                        "{{=5 =8} x{=1 =9}}",
                        "r{a=4 b{c=2 d=7}}");
        assertThat(open.apply("leaves").text()).isEqualTo("# four moves\n5 8 1 9");
        assertThat(open.apply("moves").position().moveName(1)).isEqualTo("down");
        assertThat(open.apply("board").position()).isEqualTo(TicTacToe.of("X...O...X"));
        assertThat(open.apply("board").step()).isEqualTo(12);
    }
}
