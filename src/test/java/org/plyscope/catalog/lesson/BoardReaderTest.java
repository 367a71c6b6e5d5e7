package org.plyscope.catalog.lesson;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.plyscope.game.BoardGame;
import org.plyscope.game.ConnectFour;
import org.plyscope.game.Mark;
import org.plyscope.game.Nim;
import org.plyscope.game.Player;
import org.plyscope.game.Position;
import org.plyscope.game.TicTacToe;
import org.plyscope.text.InputException;

class BoardReaderTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "X...O...X",
                "x--/-o-/--x",
                "X   O   X",
                "X…O…X",
                "X..|.O.|..X",
                "x,b,b,b,o,b,b,b,x",
                "X000O000X",
                "\u001b[1;31mX\u001b[0m..\n.O.\n..X",
                "X _ _\n_ O _\n_ _ X\n",
                "X..\n.0.\n..X",
                "X\t\t\n\tO\n\t\tX",
                "X;;\n;O;\n;;X",
                "X,,\n,O,\n,,X",
                " X | . | . \n---+---+---\n . | O | . \n---+---+---\n . | . | X \n",
                "X| |\n-+-+-\n |O|\n-+-+-\n | |X",
                "┌───┬───┬───┐\n│ X │   │   │\n├───┼───┼───┤\n│   │ O │   │\n├───┼───┼───┤\n│   │   │ X │\n└───┴───┴───┘",
                "_X_|___|___\n___|_O_|___\n   |   | X",
                "  0 1 2\n0 X . .\n1 . O .\n2 . . X",
                "[['X',' ',' '],[' ','O',' '],[' ',' ','X']]",
                "board = [['X',None,None],[None,'O',None],[None,None,'X']]  # corners",
                "[\"X\",1,2,3,\"O\",5,6,7,\"X\"]",
                "[\"X  \", \" O \", \"  X\"]",
                "game: tictactoe\n[[1,0,0],[0,-1,0],[0,0,1]]",
                "game: tictactoe\n100020001",
                "Opposite corners\n\nХ\u00a0.\u00a0.\n. О .\n. . Х"
            })
    void readsOppositeCorners(String text) {
        Lesson lesson = Texts.read(text);
        assertThat(lesson.position()).isEqualTo(TicTacToe.of("X...O...X"));
        assertThat(lesson.understood())
                .isEqualTo("Read as a tic-tac-toe board. O moves, assumed because O has fewer marks.");
    }

    @Test
    void readsAFinishedGameWithItsLineMarked() {
        assertThat(Texts.read("[X]|[X]|[X]\n---+---+---\n O | O | . \n---+---+---\n . | . | . ")
                        .position())
                .isEqualTo(TicTacToe.of("XXXOO...."));
    }

    @Test
    void everyGameHasAStart() {
        assertThat(Texts.read("start").position()).isEqualTo(TicTacToe.of("........."));
        assertThat(Texts.read("start", "game=nim").position()).hasToString("3 4 5");
        assertThat(Texts.read("start", "game=connect4").position()).isEqualTo(ConnectFour.empty(7, 6));
        assertThat(Texts.read("start", "game=connect4 size=4x5").position()).isEqualTo(ConnectFour.empty(4, 5));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "size: 4x3\n1322",
                "size: 4x3\n[1, 3, 2, 2]",
                "....\n.O..\nXXO.",
                ". . . .\n. o . .\nx x o .\n1 2 3 4",
                "| | | | |\n| |O| | |\n|X|X|O| |\n---------",
                "[[0,0,0,0],[0,2,0,0],[1,1,2,0]]",
                "..../.O../XXO."
            })
    void readsConnectFour(String text) {
        assertThat(Texts.read(text, "game=connect4").position())
                .isEqualTo(ConnectFour.of(List.of("....", ".O..", "XXO."), Mark.X));
    }

    @Test
    void theOptionsSayWhoMovesAndWhoIsMax() {
        BoardGame board = (BoardGame)
                Texts.read("[1, 2]", "game=nim turn=o max=x quick-wins=yes").position();
        assertThat(board)
                .isEqualTo(Nim.of(List.of(1, 2), Mark.O).withMax(Mark.X).withQuickWins(true));
        assertThat(Texts.read("start", "turn=min max=x").position())
                .isEqualTo(TicTacToe.of(".........", Mark.O, TicTacToe.Rules.FIRST_LINE)
                        .withMax(Mark.X));
    }

    static Stream<Arguments> faults() {
        return Stream.of(
                arguments("X...O..X", "", "8 cells were found, and a tic-tac-toe board needs 9"),
                arguments("XXX.X...O", "", "X has 4 marks and O has 1"),
                arguments("title: a\n\nX X .\nO .\n. . .", "", "needs 9 (line 4, column 1)"),
                arguments("X X .\n# note\n O .\n. . . .", "", "has 2 cells, and needs 3 (line 3, column 2)"),
                arguments("....\n...\nO...\nXO..", "game=connect4", "the first has 4 (line 2, column 1)"),
                arguments("XXXOOO...", "", "both sides have a line"),
                arguments("X........", "turn=x", "X cannot move twice"),
                arguments(
                        "X.Q\n.O.\n..X",
                        "",
                        "Q is no cell; write X, O, and a dot for an empty cell (line 1, column 3)"),
                arguments("X...\n.O\n..X", "", "row 1 of this board has 4 cells"),
                arguments("X.0.O...X", "", "0 could be an O or an empty cell"),
                arguments("start", "game=tictactoe-lines quick-wins=true", "quick wins do not apply"),
                arguments("[1, 2]", "quick-wins=true", "quick wins do not apply"),
                arguments("start", "game=tree", "no opening position"),
                arguments("start", "size=4x4", "--game connect4"),
                arguments("start", "game=connect4 size=9x9", "1 to 8 columns"),
                arguments("448", "game=connect4", "there is no column 8; they go from 1 to 7 (line 1, column 3)"),
                arguments("1111111", "game=connect4", "column 1 is full (line 1, column 7)"),
                arguments("12121212", "game=connect4", "the game is over before this move"),
                arguments("X...\n....\nO...", "game=connect4", "floats"),
                arguments("....\nXO..", "game=connect4 size=7x6", "this grid is 4x2"),
                arguments("3 -4", "game=nim", "0 to 99 objects, such as 3 4 5 (line 1, column 3)"));
    }

    @ParameterizedTest
    @MethodSource("faults")
    void namesTheFault(String text, String options, String message) {
        assertThatThrownBy(() -> Texts.read(text, options))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void anEditKeepsTheRulesUnlessItsTextDecides() {
        Position lines = Texts.read("start", "game=tictactoe-lines turn=o").position();
        assertThat(LessonReader.position("XO.......", lines))
                .isEqualTo(TicTacToe.of("XO.......", Mark.O, TicTacToe.Rules.COUNT_LINES));
        assertThat(LessonReader.position("O........", lines))
                .isEqualTo(TicTacToe.of("O........", Mark.X, TicTacToe.Rules.COUNT_LINES));
        Position min = Texts.read("1 2 3 4", "branching=2 turn=min").position();
        assertThat(LessonReader.position("[5, 6]", min).turn()).isEqualTo(Player.MIN);
        assertThat(LessonReader.position("max(5, 6)", min).turn()).isEqualTo(Player.MAX);
        assertThat(LessonWriter.position(LessonReader.position("1 2 3 9", min))).isEqualTo("[[1, 2], [3, 9]]");
        assertThat(LessonReader.position("X...O...X", min)).isEqualTo(TicTacToe.of("X...O...X"));
        assertThatThrownBy(() -> LessonReader.position("9", ConnectFour.empty(7, 6)))
                .hasMessageContaining("no column 9");
    }
}
