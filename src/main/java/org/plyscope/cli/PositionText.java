package org.plyscope.cli;

import java.io.PrintWriter;
import java.util.List;
import org.plyscope.game.BoardGame;
import org.plyscope.game.Position;
import org.plyscope.game.TreePosition;
import org.plyscope.notation.Lesson;
import org.plyscope.notation.LessonWriter;
import org.plyscope.play.BoardText;

/** What solve and compare print above their results. */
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
            draw(lesson.position()).forEach(out::println);
            out.println();
        }
        out.println(lesson.understood());
    }

    private static List<String> draw(Position position) {
        return position instanceof BoardGame board
                ? BoardText.lines(board)
                : LessonWriter.position(position).lines().toList();
    }
}
