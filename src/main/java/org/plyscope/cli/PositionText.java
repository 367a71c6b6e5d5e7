package org.plyscope.cli;

import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.plyscope.game.ConnectFour;
import org.plyscope.game.Mark;
import org.plyscope.game.Position;
import org.plyscope.game.TicTacToe;
import org.plyscope.game.TreePosition;
import org.plyscope.notation.Lesson;
import org.plyscope.notation.LessonWriter;

import java.io.PrintWriter;
import java.util.function.IntFunction;

/** Draws a position for the terminal, with a winning line in brackets. The reader takes these drawings back. */
final class PositionText {
    /** A larger tree would bury the result. */
    private static final int MAX_TREE_NODES = 200;

    private PositionText() {}

    /** Prints a lesson's title and position, and how it was read. */
    static void print(Lesson lesson, PrintWriter out) {
        if (!lesson.title().isEmpty()) {
            out.println(Table.printable(lesson.title()));
            out.println();
        }
        if (!(lesson.position() instanceof TreePosition tree) || tree.node().size() <= MAX_TREE_NODES) {
            draw(lesson.position()).lines().map(String::stripTrailing).forEach(out::println);
            out.println();
        }
        out.println(lesson.understood());
    }

    static String draw(Position position) {
        if (position instanceof TicTacToe board) {
            List<Integer> won = board.completedLines().stream().flatMap(List::stream).toList();
            IntFunction<String> cell = i -> cell(board.at(i), won.contains(i));
            return join(3, "\n---+---+---\n", row -> join(3, "|", column -> cell.apply(3 * row + column)));
        }
        if (position instanceof ConnectFour board) {
            IntFunction<String> row = y -> join(board.columns(), "", x -> cell(board.at(x, y), board.isInWinningLine(x, y)));
            return join(board.rows(), "\n", fromTop -> row.apply(board.rows() - 1 - fromTop)) + "\n" + join(board.columns(), "", x -> " " + (x + 1) + " ");
        }
        return LessonWriter.position(position);
    }

    private static String cell(@Nullable Mark mark, boolean isInLine) {
        return isInLine ? "[" + mark + "]" : " " + Objects.toString(mark, ".") + " ";
    }

    private static String join(int count, String separator, IntFunction<String> part) {
        return IntStream.range(0, count).mapToObj(part).collect(Collectors.joining(separator));
    }
}
