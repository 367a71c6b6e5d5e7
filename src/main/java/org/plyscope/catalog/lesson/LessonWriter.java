package org.plyscope.catalog.lesson;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.plyscope.catalog.Games;
import org.plyscope.game.Features;
import org.plyscope.game.Interval;
import org.plyscope.game.Position;
import org.plyscope.game.TreeNode;
import org.plyscope.game.TreePosition;
import org.plyscope.input.Key;
import org.plyscope.input.NodeKind;
import org.plyscope.input.Options;
import org.plyscope.input.Source;
import org.plyscope.input.tree.Spans;
import org.plyscope.search.MonteCarloPlan;
import org.plyscope.search.Order;
import org.plyscope.search.SearchPlan;
import org.plyscope.text.InputException;

/** Writes position files: in the oldest format that holds all of the lesson, so that older releases open what they can. */
public final class LessonWriter {
    /** What the first release knew. Never add to this. */
    private static final Set<String> SEARCHES_OF_FORMAT_1 = Set.of(
            "minimax",
            "minimax-stop",
            "negamax",
            "alphabeta",
            "negamax-ab",
            "negamax-shallow",
            "alphabeta-table",
            "pvs",
            "deepening");

    private LessonWriter() {}

    /** Returns the text of a file that reads back as this lesson. The typed text is kept if it still says the same. */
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
        Options options = optionsOf(lesson);
        Options shaped = options.and(lesson.game().shapeOf(lesson.position()));
        List<NodeKind> layers = lesson.given().get(Key.LAYERS).orElse(null);
        for (Options attempt : new LinkedHashSet<>(
                List.of(options, shaped, options.set(Key.LAYERS, layers), shaped.set(Key.LAYERS, layers)))) {
            LessonText typed = LessonText.ifStill(lesson.position(), lesson.text(), attempt)
                    .orElse(null);
            if (typed != null) {
                // What the text itself asks for must be overruled where the lesson differs.
                Options all = attempt.and(searchesOf(lesson, typed.parsed().implied()));
                return format(lesson, all, typed.isUsual()) + words + all + "\n"
                        + typed.header().body() + "\n";
            }
        }
        String comments = lesson.text()
                .lines()
                .filter(line -> line.startsWith("#"))
                .map(line -> line + "\n")
                .collect(Collectors.joining());
        return format(lesson, options, true) + words + options + "\n" + comments + position(lesson.position()) + "\n";
    }

    private static String format(Lesson lesson, Options options, boolean isInUsualNotation) {
        if (lesson.monteCarlo() != null
                || options.has(Key.COUNTS)
                || Leaves.treeOf(lesson.position())
                        .filter(TreeNode::hasPictures)
                        .isPresent()) {
            return "format: 3\n";
        }
        boolean isOld = isInUsualNotation
                && lesson.game().firstFormat() == 1
                && Features.of(lesson.position()).equals(Features.PLAIN)
                && !options.has(Key.LAYERS)
                && lesson.plans().stream().allMatch(LessonWriter::isOfFormat1);
        return isOld ? "format: 1\n" : "format: 2\n";
    }

    private static boolean isOfFormat1(SearchPlan plan) {
        return SEARCHES_OF_FORMAT_1.contains(plan.algorithm().id())
                && !plan.order().equals(Order.REVERSE)
                && plan.range().equals(Interval.ALL)
                && plan.window().equals(Interval.ALL);
    }

    /** Returns a position's own text, without key lines. */
    public static String position(Position position) {
        return Games.of(position).write(position);
    }

    private static Options optionsOf(Lesson lesson) {
        return lesson.game()
                .optionsOf(lesson.position())
                .and(searchesOf(lesson, Options.NONE))
                .set(Key.STEP, lesson.step() == 0 ? null : lesson.step());
    }

    private static Options searchesOf(Lesson lesson, Options implied) {
        Options search = implied.missingFor(lesson.search());
        SearchPlan with = lesson.with();
        MonteCarloPlan monteCarlo = lesson.monteCarlo();
        if (monteCarlo != null) {
            // Only a game that was unfolded to a depth needs that for itself.
            Options shared = Stream.<Key<?>>of(Key.CUT, Key.FAIL, Key.UPDATE, Key.WINDOW)
                    .reduce(search, Options::without, Options::and);
            search = (TreePosition.unfoldedDepth(lesson.position()).isPresent() ? shared : shared.without(Key.DEPTH))
                    .with(monteCarlo);
        }
        return search.set(Key.WITH, with == null ? null : implied.and(search).missingFor(with));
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
