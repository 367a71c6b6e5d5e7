package org.plyscope.export.worksheet;

import com.google.gson.GsonBuilder;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.catalog.lesson.LessonReader;
import org.plyscope.catalog.lesson.LessonWriter;
import org.plyscope.game.Features;
import org.plyscope.game.Scores;
import org.plyscope.input.Options;
import org.plyscope.io.Csv;
import org.plyscope.text.InputException;
import org.plyscope.tree.SearchTree;
import org.plyscope.view.explain.step.PrunedMoves;
import org.plyscope.view.explain.step.SearchWords;
import org.plyscope.view.explain.step.UtilityTuples;

/** An exam's answers as a table, with the values that {@code solve --json} gives. */
final class KeyTable {
    private static final List<String> COLUMNS =
            List.of("exercise", "tree", "value", "best", "nodes", "cutoffs", "pruned");

    private KeyTable() {}

    static String of(List<SearchTree> searches) {
        return Csv.of(
                COLUMNS,
                IntStream.range(0, searches.size())
                        .mapToObj(i -> row(i + 1, searches.get(i)))
                        .toList());
    }

    private static List<String> row(int number, SearchTree search) {
        int best = new SearchWords(search).bestMove(search.root());
        return List.of(
                Integer.toString(number),
                input(Lesson.of(search.rootPosition(), search.plan())),
                value(search),
                best == SearchTree.NONE ? "" : search.moveName(best),
                Integer.toString(search.nodes()),
                Integer.toString(search.cutoffs()),
                new GsonBuilder().disableHtmlEscaping().create().toJson(PrunedMoves.of(search)));
    }

    private static String value(SearchTree search) {
        if (!Features.of(search.rootPosition()).hasTuples()) {
            return Scores.plain(search.result(search.root()).number());
        }
        return UtilityTuples.held(search.at(search.steps()), search.root()).stream()
                .map(Scores::plain)
                .collect(Collectors.joining(",", "[", "]"));
    }

    /** The shortest INPUT that gives the position with no option: brackets alone do not say that MIN starts. */
    private static String input(Lesson lesson) {
        String text = LessonWriter.position(lesson.position());
        String line = text.startsWith("[") ? text.replaceAll("\\s", "") : text.replaceAll("\\n\\s*", " ");
        return Stream.of(line, "min(" + line + ")")
                .filter(input -> readsAs(input, lesson))
                .findFirst()
                .orElseGet(() -> LessonWriter.write(lesson).strip());
    }

    private static boolean readsAs(String input, Lesson lesson) {
        try {
            return LessonReader.read(input, Options.NONE).hasPositionOf(lesson);
        } catch (InputException e) {
            return false;
        }
    }
}
