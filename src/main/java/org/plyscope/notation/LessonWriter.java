package org.plyscope.notation;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.plyscope.game.Nim;
import org.plyscope.game.Position;
import org.plyscope.game.TicTacToe;
import org.plyscope.game.TreeNode;
import org.plyscope.game.TreePosition;
import org.plyscope.search.SearchPlan;

/** Writes position files of format 1. */
public final class LessonWriter {
    private LessonWriter() {}

    /** Returns the text of a file that reads back as this lesson. The typed text is kept if it still says the same. */
    public static String write(Lesson lesson) {
        StringBuilder words = new StringBuilder("format: 1\n");
        String title = Source.strip(lesson.title().replaceAll("[\\n\\r\\x00]+", " "));
        words.append(title.isEmpty() ? "" : "title: " + title + "\n");
        List<String> note = Source.strip(lesson.note().replace('\0', ' '))
                .lines()
                .map(Source::strip)
                .toList();
        for (int i = 0; i < note.size(); i++) {
            words.append(i > 0 ? "note:\n" : "").append(note.get(i).isEmpty() ? "" : "note: " + note.get(i) + "\n");
        }
        Options options = optionsOf(lesson);
        List<Options> attempts = new ArrayList<>(List.of(options));
        Branching.of(lesson.position()).ifPresent(branching -> attempts.add(options.with(Key.BRANCHING, branching)));
        for (Options attempt : attempts) {
            Optional<String> typed = typedText(lesson, attempt);
            if (typed.isPresent()) {
                return words.toString() + attempt + "\n" + typed.get() + "\n";
            }
        }
        String comments = lesson.text()
                .lines()
                .filter(line -> line.startsWith("#"))
                .map(line -> line + "\n")
                .collect(Collectors.joining());
        return words.toString() + options + "\n" + comments + position(lesson.position()) + "\n";
    }

    /** Returns a position's own text, without key lines. */
    public static String position(Position position) {
        if (position instanceof TreePosition tree) {
            return TreeWriter.write(tree.node());
        }
        String cells = position instanceof TicTacToe
                ? position.toString().replaceAll("(...)(?!$)", "$1\n")
                : position.toString();
        return position instanceof Nim ? cells : cells.replaceAll("(.)(?=.)", "$1 ");
    }

    private static Options optionsOf(Lesson lesson) {
        Options search = Options.NONE.missingFor(lesson.search());
        SearchPlan with = lesson.with();
        return PositionReader.optionsOf(lesson.position())
                .and(search)
                .with(Key.WITH, with == null ? null : search.missingFor(with).asSecondSide())
                .with(Key.STEP, lesson.step() == 0 ? null : Integer.toString(lesson.step()));
    }

    /** Returns the lesson's text without key lines, if under these options it gives the lesson's position. */
    private static Optional<String> typedText(Lesson lesson, Options options) {
        try {
            Header typed = new Header(lesson.text());
            Position read = PositionReader.read(typed.source(), options).position();
            boolean isSame = (read instanceof TreePosition one && lesson.position() instanceof TreePosition other)
                    ? isSame(one.node(), other.node())
                    : read.equals(lesson.position());
            return isSame ? Optional.of(typed.body()) : Optional.empty();
        } catch (InputException e) {
            return Optional.empty();
        }
    }

    private static boolean isSame(TreeNode one, TreeNode other) {
        boolean isSame = one.name().equals(other.name())
                && one.value().equals(other.value())
                && one.children().size() == other.children().size();
        for (int i = 0; isSame && i < one.children().size(); i++) {
            isSame = isSame(one.children().get(i), other.children().get(i));
        }
        return isSame;
    }
}
