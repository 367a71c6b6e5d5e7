package org.plyscope.catalog.lesson;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.plyscope.game.Position;
import org.plyscope.input.Source;
import org.plyscope.input.tree.Spans;
import org.plyscope.text.InputException;

/** Writes a position in the program's own way, without losing the comments of the text that it replaces. */
public final class Rewriting {
    private Rewriting() {}

    public static String afresh(Position position, String typed) {
        return comments(typed).stream()
                        .flatMap(String::lines)
                        .map(line -> ("# " + line.strip()).strip() + "\n")
                        .collect(Collectors.joining())
                + LessonWriter.position(position);
    }

    private static List<String> comments(String typed) {
        try {
            Source source = LessonReader.source(typed);
            List<String> above = new Source(source.text().substring(0, source.start()), 0).lineComments();
            return Stream.concat(above.stream(), Spans.of(source).comments.stream())
                    .toList();
        } catch (InputException noTree) {
            return new Source(typed, 0).lineComments();
        }
    }
}
