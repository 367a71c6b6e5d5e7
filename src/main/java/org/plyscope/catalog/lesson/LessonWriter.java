package org.plyscope.catalog.lesson;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.plyscope.catalog.Games;
import org.plyscope.game.Position;
import org.plyscope.game.TreePosition;
import org.plyscope.input.Key;
import org.plyscope.input.Options;
import org.plyscope.input.Source;
import org.plyscope.input.tree.Spans;
import org.plyscope.platform.Limits;
import org.plyscope.search.SearchPlan;
import org.plyscope.text.InputException;

/**
 * Writes position files. A file holds the position in the one form that Plyscope writes itself, so that no reading of a
 * pasted text has to last. What was typed stands below it, for the editor alone.
 */
public final class LessonWriter {
    static final int FORMAT = 4;

    /** The line above the text as it was typed. */
    static final String TYPED = "typed:";

    /** A longer text is not kept beside the position, which is whole without it. */
    private static final int LONGEST_TYPED = 1 << 20;

    private LessonWriter() {}

    /** Returns the text of a file that reads back as this lesson, or throws an InputException if none could be read. */
    public static String write(Lesson lesson) {
        StringBuilder words = new StringBuilder();
        String title = Source.strip(lesson.title().replaceAll("[\\n\\r\\x00]+", " "));
        words.append(title.isEmpty() ? "" : "title: " + title + "\n");
        List<String> note = Source.strip(lesson.note().replace('\0', ' '))
                .lines()
                .map(Source::strip)
                .toList();
        for (int i = 0; i < note.size(); i++) {
            words.append(i > 0 ? "note:\n" : "").append(note.get(i).isEmpty() ? "" : "note: " + note.get(i) + "\n");
        }
        String position = lesson.game().store(lesson.position());
        String text = typedFor(lesson);
        String typed = text.isBlank() || text.equals(position) ? "" : "\n" + TYPED + "\n" + text + "\n";
        String head = "format: " + FORMAT + "\n" + words + optionsOf(lesson) + "\n";
        // The indents of a vast tree would take more room than its leaves.
        String file = head + (position.length() > LONGEST_TYPED ? packed(position) : position) + "\n" + typed;
        InputException.refuseIf(
                file.getBytes(StandardCharsets.UTF_8).length > Limits.DESKTOP.characters(),
                "this tree would pass the limit of 32 MB for a position file, and could not be opened again");
        return file;
    }

    /** Whether a text is the position as a file holds it, whatever has become of its spaces. */
    static boolean isOwnForm(String text, Position position) {
        return text.replaceAll("\\s++", "")
                .equals(Games.of(position).store(position).replaceAll("\\s++", ""));
    }

    private static String packed(String position) {
        return position.contains("\"")
                ? position.replaceAll("\n ++", " ")
                : position.replaceAll("\n ++", " ").replace(", ", ",");
    }

    /** The editor has no key lines, so a text that needs its layers from one gives way to the position's own. */
    private static String typedFor(Lesson lesson) {
        if (lesson.text().isBlank() || lesson.text().length() > LONGEST_TYPED) {
            return "";
        }
        return LessonReader.optionsToReread(lesson.text(), lesson.position()).isPresent()
                ? lesson.text()
                : afresh(lesson.position(), lesson.text());
    }

    /** Returns a position's own text, without key lines. */
    public static String position(Position position) {
        return Games.of(position).write(position);
    }

    /** Returns the start of a position's text on one line, for a message. */
    public static String inBrief(Position position) {
        return InputException.brief(position(position).replaceAll("\\s+", " "));
    }

    /** What a file's key lines say of the position and the searches. */
    public static Options optionsOf(Lesson lesson) {
        Options search = Options.NONE.missingFor(lesson.search());
        SearchPlan with = lesson.with();
        if (lesson.main() instanceof MainSearch.MonteCarlo monteCarlo) {
            // A game that was unfolded to a depth needs that for itself.
            OptionalInt unfolded = TreePosition.unfoldedDepth(lesson.position());
            search = Options.NONE
                    .missingFor(lesson.search().withDepth(unfolded.orElse(SearchPlan.NO_DEPTH)))
                    .with(monteCarlo.plan());
        }
        return lesson.game()
                .optionsOf(lesson.position())
                .and(search.set(Key.WITH, with == null ? null : search.missingFor(with)))
                .set(Key.STEP, lesson.step() == 0 ? null : lesson.step());
    }

    /** Writes a position in the program's own way, without losing the comments of the text that it replaces. */
    public static String afresh(Position position, String typed) {
        return comments(typed).stream()
                        .flatMap(String::lines)
                        .map(line -> ("# " + line.strip()).strip() + "\n")
                        .collect(Collectors.joining())
                + position(position);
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

    /** The shortest INPUT that gives a position with no option: brackets alone do not say that MIN starts. */
    public static String asInput(Position position, SearchPlan search) {
        Lesson lesson = Lesson.of(position, search);
        String text = position(position);
        String line = text.startsWith("[") ? text.replaceAll("\\s", "") : text.replaceAll("\\n\\s*", " ");
        return Stream.of(line, "min(" + line + ")")
                .filter(input -> InputException.unlessRefused(() -> LessonReader.read(input, Options.NONE))
                        .filter(read -> read.hasPositionOf(lesson))
                        .isPresent())
                .findFirst()
                .orElseGet(() -> write(lesson).strip());
    }
}
