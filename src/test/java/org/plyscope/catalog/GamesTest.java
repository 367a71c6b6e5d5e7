package org.plyscope.catalog;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.reflect.Proxy;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.plyscope.catalog.kind.BoardKind;
import org.plyscope.catalog.kind.BoardKind.Opening;
import org.plyscope.catalog.kind.GameKind;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.catalog.lesson.LessonReader;
import org.plyscope.catalog.lesson.LessonWriter;
import org.plyscope.game.BoardGame;
import org.plyscope.game.Mark;
import org.plyscope.game.Nim;
import org.plyscope.game.Position;
import org.plyscope.input.Options;
import org.plyscope.search.Algorithm;
import org.plyscope.search.SearchPlan;
import org.plyscope.teach.play.MoveNames;
import org.plyscope.text.InputException;
import org.plyscope.view.geom.Point;
import org.plyscope.view.geom.Rect;
import org.plyscope.view.look.BoardPicture;

/** What the program relies on in every entry of the catalogue. */
class GamesTest {
    /** A board game that nobody has entered in the catalogue. */
    private static BoardGame stranger() {
        BoardGame nim = Nim.of(List.of(1, 2), Mark.X);
        return (BoardGame) Proxy.newProxyInstance(
                GamesTest.class.getClassLoader(),
                new Class<?>[] {BoardGame.class},
                (proxy, method, arguments) -> method.invoke(nim, arguments));
    }

    static List<BoardKind> boards() {
        return Games.boards();
    }

    @Test
    void aGameThatTheCatalogueLacksCannotBeSavedOrPlayed() {
        BoardGame stranger = stranger();
        Lesson lesson = Lesson.of(stranger, SearchPlan.of(Algorithm.ALPHABETA));
        List<Runnable> uses = List.of(() -> LessonWriter.write(lesson), () -> MoveNames.form(stranger));
        assertThat(uses)
                .allSatisfy(use -> assertThatThrownBy(use::run)
                        .isInstanceOf(InputException.class)
                        .hasMessageContainingAll(stranger.getClass().getName(), "catalogue"));
    }

    @Test
    void anUnknownNameGetsTheListOfGames() {
        assertThatThrownBy(() -> LessonReader.read("game: chess\nstart", Options.NONE))
                .hasMessageContainingAll(
                        "game cannot be chess", "tictactoe, tictactoe-lines, tree, connect4", "line 1");
    }

    @ParameterizedTest
    @MethodSource("boards")
    void everyPositionOfAPlayoutIsItsOwnAndSurvivesASave(BoardKind game) {
        Random random = new Random(3);
        Rect area = new Rect(0, 0, 400, 400);
        assertThat(game.openings()).isNotEmpty();
        for (Opening opening : game.openings()) {
            for (BoardGame board = game.withMover(opening.position(), Mark.O); !board.isOver(); ) {
                int move = board.moves()[random.nextInt(board.moves().length)];
                BoardPicture picture = game.picture(board, -1);
                Rect place = picture.placeOf(move, area);
                assertThat(picture.moveAt(new Point(place.centreX(), place.centreY()), area))
                        .hasValue(move);
                assertThat(game.moveEntry(board).exists(board.moveName(move))).isTrue();

                board = board.play(move);
                assertThat(Games.ALL.stream().filter(holds(board))).containsExactly(game);
                String saved = LessonWriter.write(Lesson.of(board, SearchPlan.of(Algorithm.MINIMAX)));
                assertThat(LessonReader.read(saved, Options.NONE).position()).isEqualTo(board);
            }
        }
    }

    private static Predicate<GameKind> holds(Position position) {
        return game -> game.holds(position);
    }
}
