package org.plyscope.cli;

import com.google.gson.FormattingStyle;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Locale;
import org.plyscope.game.Features;
import org.plyscope.game.Scores;
import org.plyscope.input.Warning;
import org.plyscope.tree.SearchTree;
import org.plyscope.view.explain.step.PrunedMoves;
import org.plyscope.view.explain.step.SearchWords;
import org.plyscope.view.explain.step.UtilityTuples;

/** A search's result as {@code solve --json} and {@code compare --json} print it. */
final class ResultJson {

    private ResultJson() {}

    /** Returns a writer that keeps to one line. */
    static JsonWriter writer(Writer out) {
        JsonWriter json = new JsonWriter(out);
        json.setFormattingStyle(FormattingStyle.COMPACT.withSpaceAfterSeparators(true));
        return json;
    }

    static void write(SearchTree search, List<Warning> warnings, JsonWriter json) throws IOException {
        SearchWords terms = new SearchWords(search);
        int root = search.root();
        int best = terms.bestMove(root);
        json.beginObject();
        json.name("algorithm").value(search.plan().algorithm().id());
        json.name("turn")
                .value(search.isChance(root) ? "chance" : terms.mover(root).toLowerCase(Locale.ROOT));
        if (Features.of(search.rootPosition()).hasTuples()) {
            json.name("value").beginArray();
            for (double utility : UtilityTuples.held(search.at(search.steps()), root)) {
                writeNumber(utility, json);
            }
            json.endArray();
        } else {
            writeNumber(search.result(root).number(), json.name("value"));
        }
        json.name("best").value(best == SearchTree.NONE ? null : search.moveName(best));
        json.name("nodes").value(search.nodes());
        json.name("leaves").value(search.leaves());
        json.name("cutoffs").value(search.cutoffs());
        json.name("prunedCount").value(search.prunedCount());
        writePruned(search, json.name("pruned"));
        json.name("bound").value(search.result(root).bound().name().toLowerCase(Locale.ROOT));
        writeWarnings(warnings, json);
        json.endObject();
    }

    static void writeWarnings(List<Warning> warnings, JsonWriter json) throws IOException {
        json.name("warnings").beginArray();
        for (Warning warning : warnings) {
            json.value(warning.sentence());
        }
        json.endArray();
    }

    /** JSON has no infinity, so that is a string. */
    static void writeNumber(double number, JsonWriter json) throws IOException {
        json.jsonValue(Double.isInfinite(number) ? "\"" + Scores.plain(number) + "\"" : Scores.plain(number));
    }

    private static void writePruned(SearchTree search, JsonWriter json) throws IOException {
        json.beginArray();
        for (List<String> path : PrunedMoves.of(search)) {
            json.beginArray();
            for (String name : path) {
                json.value(name);
            }
            json.endArray();
        }
        json.endArray();
    }
}
