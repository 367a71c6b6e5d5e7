package org.plyscope.export.worksheet;

import com.google.gson.GsonBuilder;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.plyscope.catalog.lesson.LessonWriter;
import org.plyscope.game.Scores;
import org.plyscope.io.Csv;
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
                LessonWriter.asInput(search.rootPosition(), search.plan()),
                terms.hasTuples() ? "[" + value + "]" : value,
                best == SearchTree.NONE ? "" : search.moveName(best),
                Integer.toString(search.nodes()),
                Integer.toString(search.cutoffs()),
                new GsonBuilder().disableHtmlEscaping().create().toJson(terms.prunedMoves()));
    }
}
