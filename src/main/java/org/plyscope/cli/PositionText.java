package org.plyscope.cli;

import java.io.PrintWriter;
import java.util.Arrays;
import java.util.List;
import org.plyscope.catalog.Games;
import org.plyscope.catalog.kind.GameKind;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.game.Position;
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
        List<String> lines = Games.of(lesson.position()).lines(lesson.position());
        if (!lines.isEmpty()) {
            lines.forEach(out::println);
            out.println();
        }
        out.println(lesson.understood());
        Position root = lesson.position();
        GameKind game = Games.of(root);
        if (game.isWrittenOut()
                && Arrays.stream(root.moves())
                        .anyMatch(move -> game.nodeName(root.play(move)).isEmpty())) {
            out.println("Nodes without a name get letters, level by level from the root.");
        }
    }
}
