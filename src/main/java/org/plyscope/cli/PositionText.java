package org.plyscope.cli;

import java.io.PrintWriter;
import java.util.Arrays;
import java.util.List;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.game.Position;
import org.plyscope.text.NodeNames;
import org.plyscope.text.NodePath;
import org.plyscope.text.Printable;

/** What solve and compare print above their results. */
final class PositionText {

    private PositionText() {}

    /** Prints a lesson's title and position, and how it was read. */
    static void print(Lesson lesson, PrintWriter out) {
        if (!lesson.title().isEmpty()) {
            out.println(Printable.of(lesson.title()));
            out.println();
        }
        List<String> lines = lesson.game().lines(lesson.position());
        if (!lines.isEmpty()) {
            lines.forEach(out::println);
            out.println();
        }
        out.println(lesson.understood());
        Position root = lesson.position();
        if (!new NodeNames(root).label(NodePath.ROOT).isEmpty()
                && Arrays.stream(root.moves())
                        .anyMatch(move -> NodeNames.given(root.play(move)).isEmpty())) {
            out.println("Nodes without a name get letters, level by level from the root.");
        }
    }
}
