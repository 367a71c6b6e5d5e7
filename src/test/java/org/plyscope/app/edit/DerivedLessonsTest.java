package org.plyscope.app.edit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.plyscope.app.model.Document;
import org.plyscope.catalog.lesson.Examples;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.catalog.lesson.LessonReader;
import org.plyscope.catalog.lesson.LessonWriter;
import org.plyscope.cli.Run;
import org.plyscope.game.Mark;
import org.plyscope.game.Nim;
import org.plyscope.game.Player;
import org.plyscope.game.RandomTree;
import org.plyscope.game.TicTacToe;
import org.plyscope.input.Options;
import org.plyscope.input.tree.Kinds;
import org.plyscope.search.Conventions;
import org.plyscope.text.NodePath;

class DerivedLessonsTest {
    private static Lesson after(String file, Integer... moves) {
        return DerivedLessons.after(NodePath.of(moves), Document.of(LessonReader.read(file, Options.NONE)));
    }

    @Test
    void searchingFromANodeKeepsMaxAndTheSearch() {
        Lesson lesson = after("title: Corners\nnote: About the root.\ncut: gt\ndepth: 2\nX...O...X", 1);
        assertThat(lesson.position()).isEqualTo(TicTacToe.of("XO..O...X").withMax(Mark.O));
        assertThat(lesson.title()).isEqualTo("Corners, after 1");
        assertThat(lesson.note()).isEmpty();
        assertThat(lesson.search().depth()).isEqualTo(2);
        assertThat(lesson.search().conventions().cut()).isEqualTo(Conventions.Cut.GT);
    }

    @Test
    void nimsQuickWinsCountFromTheNewRoot() {
        Lesson lesson = after("game: nim\nquick-wins: true\n3 4", Nim.move(0, 3));
        assertThat(lesson.position())
                .isEqualTo(Nim.of(List.of(0, 4), Mark.O).withMax(Mark.X).withQuickWins(true));
    }

    @Test
    void aTreesHorizonStaysWhereItsEstimatesAre() {
        String file = "depth: 2\n(A (B (D=1 2 3) (E=4 5 6)) (C 7 8))";
        assertThat(after(file, 0).search().depth()).isEqualTo(1);
        assertThat(after(file, 0).position().turn()).isEqualTo(Player.MIN);
        assertThat(after(file, 0, 1).search().hasDepth()).isFalse();
    }

    @Test
    void aRandomTreeIsTheOneThatItsCommandPrints() {
        Lesson lesson =
                DerivedLessons.random(new RandomTree(4, 3, -5, 5, true), Kinds.IN_TURN, 7, Examples.load("sample-1"));
        String[] arguments = lesson.understood().replaceFirst(".*plyscope ", "").split(" ", -1);
        Lesson printed = LessonReader.read(Run.of(arguments).out(), Options.NONE);
        assertThat(LessonWriter.position(printed.position())).isEqualTo(LessonWriter.position(lesson.position()));
    }
}
