package org.plyscope.export.worksheet;

import com.google.gson.GsonBuilder;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.catalog.lesson.LessonReader;
import org.plyscope.catalog.lesson.LessonWriter;
import org.plyscope.game.Scores;
import org.plyscope.input.Options;
import org.plyscope.io.Csv;
import org.plyscope.text.InputException;
import org.plyscope.tree.SearchTree;
import org.plyscope.view.explain.step.SearchWords;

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
        SearchWords terms = new SearchWords(search);
        int best = terms.bestMove(search.root());
        String value = terms.numbers(search.root()).stream().map(Scores::plain).collect(Collectors.joining(","));
        return List.of(
                Integer.toString(number),
                input(Lesson.of(search.rootPosition(), search.plan())),
                terms.hasTuples() ? "[" + value + "]" : value,
                best == SearchTree.NONE ? "" : search.moveName(best),
                Integer.toString(search.nodes()),
                Integer.toString(search.cutoffs()),
                new GsonBuilder().disableHtmlEscaping().create().toJson(terms.prunedMoves()));
    }

    /** The shortest INPUT that gives the position with no option: brackets alone do not say that MIN starts. */
    private static String input(Lesson lesson) {
        String text = LessonWriter.position(lesson.position());
        String line = text.startsWith("[") ? text.replaceAll("\\s", "") : text.replaceAll("\\n\\s*", " ");
        return Stream.of(line, "min(" + line + ")")
                .filter(input -> InputException.unlessRefused(() -> LessonReader.read(input, Options.NONE))
                        .filter(read -> read.hasPositionOf(lesson))
                        .isPresent())
                .findFirst()
                .orElseGet(() -> LessonWriter.write(lesson).strip());
    }
}
