package org.plyscope.catalog.lesson;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.plyscope.input.Options;
import org.plyscope.platform.Bundled;
import org.plyscope.text.InputException;

/** The short course that is bundled with the program. */
public final class Examples {
    /** The example that Plyscope opens on. */
    public static final String FIRST = "sample-1";

    private record Lecture(String title, List<String> names) {
        Lecture(String title, String... names) {
            this(title, List.of(names));
        }
    }

    private static final List<Lecture> COURSE = List.of(
            new Lecture("Minimax and what it costs", FIRST, "sample-2", "sample-3", "empty-board"),
            new Lecture("Alpha-beta", "first-cutoff", "textbook", "deep-bound", "deep-cutoff"),
            new Lecture("Where courses and students differ", "ties", "fail-soft", "bound", "ordering", "slow-win"),
            new Lecture("What an engine adds", "horizon", "table-hit", "null-window", "deepening"),
            new Lecture(
                    "Exam questions on pruning",
                    "right-to-left",
                    "bounded-leaves",
                    "narrow-window",
                    "what-if",
                    "two-opponents"),
            new Lecture(
                    "Chance and more players",
                    "chance",
                    "random-opponent",
                    "stretched-leaves",
                    "chance-cutoff",
                    "three-players"),
            new Lecture("Larger games", "nim", "connect4-small", "connect4-depth", "connect4-late"),
            new Lecture("Games from their rules", "counters", "heaps", "crossing", "symmetry", "othello"),
            new Lecture("Monte Carlo tree search", "four-phases", "explore-exploit", "trap", "connect4-playouts"));

    private static final List<String> NAMES =
            COURSE.stream().flatMap(lecture -> lecture.names.stream()).toList();

    private static final String TITLE = "title:";

    private static final Map<String, String> TITLES = new ConcurrentHashMap<>();

    /** Every new search and every link asks for its example, and some examples take a moment to read. */
    private static final Map<String, Lesson> READ = new ConcurrentHashMap<>();

    private Examples() {}

    /** Returns the names, in the order of the course. */
    public static List<String> names() {
        return NAMES;
    }

    /** Returns the title of the lecture that an example belongs to; nothing for any other name. */
    public static String lectureOf(String name) {
        return COURSE.stream()
                .filter(lecture -> lecture.names.contains(name))
                .map(Lecture::title)
                .findFirst()
                .orElse("");
    }

    /** Returns the example with one of the {@link #names()}. */
    public static Lesson load(String name) {
        return LessonReader.read(text(name), Options.NONE);
    }

    /** Returns an example's title, without reading its position. */
    public static String title(String name) {
        return TITLES.computeIfAbsent(name, unread -> {
            String text = text(name);
            int start = text.indexOf(TITLE) + TITLE.length();
            return text.substring(start, text.indexOf('\n', start)).strip();
        });
    }

    /** Returns the name of the example with this title, if there is one. */
    public static Optional<String> titled(String title) {
        return NAMES.stream().filter(name -> title(name).equals(title)).findFirst();
    }

    public static String text(String name) {
        if (!NAMES.contains(name)) {
            throw new InputException("no such example: " + name);
        }
        return Bundled.text(Examples.class, "/org/plyscope/examples/" + name + ".txt");
    }

    /** The example whose title a lesson still has. */
    public static Optional<Lesson> titledLike(Lesson lesson) {
        return titled(lesson.title()).map(name -> READ.computeIfAbsent(name, Examples::load));
    }

    /** The example whose title and note a lesson still has. */
    public static Optional<Lesson> noted(Lesson lesson) {
        return titledLike(lesson).filter(example -> example.note().equals(lesson.note()));
    }
}
