package org.plyscope.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.plyscope.search.Algorithm;
import org.plyscope.teach.check.Verdict;
import org.plyscope.teach.mistake.Mistake;

/** The verdict of {@code check}, for a student and for a script. */
final class VerdictReport {
    private VerdictReport() {}

    static List<String> lines(Verdict verdict, boolean verbose) {
        List<String> lines = new ArrayList<>(verdict.isCorrect() ? List.of(verdict.message()) : List.of());
        for (Verdict.Fault fault : verdict.gravestFirst()) {
            lines.addAll(lines.isEmpty() ? List.of() : List.of(""));
            lines.add(fault.message());
            Stream.of(fault.place().text(), fault.node())
                    .filter(text -> !text.isEmpty())
                    .forEach(text -> lines.add("    " + text));
            List<Mistake> mistakes = fault.mistakes();
            if (!mistakes.isEmpty()) {
                lines.add("Mistake: " + mistakes.get(0).id() + ". "
                        + mistakes.get(0).explanation());
            }
            mistakes.stream()
                    .skip(1)
                    .forEach(other -> lines.add("Or else: " + other.id() + ", " + other.title() + "."));
            lines.add("Effect: " + fault.effect().id() + ". " + fault.effect().sentence());
        }
        lines.addAll(verdict.notes());
        if (verbose) {
            lines.addAll(verdict.inferences());
            lines.addAll(verdict.details());
        }
        return lines;
    }

    static JsonObject json(Verdict verdict) {
        JsonObject object = new JsonObject();
        object.addProperty("correct", verdict.isCorrect());
        object.addProperty("line", verdict.isCorrect() ? null : verdict.line().getAsInt());
        object.add("mistakes", array(verdict.mistakes().stream().map(Mistake::id)));
        object.addProperty("message", verdict.message());
        object.add("algorithms", array(verdict.searches().stream().map(Algorithm::id)));
        Stream<String> nodes =
                verdict.faults().stream().map(Verdict.Fault::node).filter(node -> !node.isEmpty());
        object.add(
                "notes",
                array(Stream.concat(nodes, Stream.concat(verdict.notes().stream(), verdict.details().stream()))));
        object.add("reading", array(verdict.inferences().stream()));
        object.addProperty("searches", verdict.checked());
        object.addProperty("rules", verdict.rules().orElse(null));
        object.addProperty(
                "effect",
                verdict.isCorrect()
                        ? null
                        : verdict.gravestFirst().get(0).effect().id());
        JsonArray findings = new JsonArray();
        verdict.gravestFirst().forEach(fault -> findings.add(json(fault)));
        object.add("findings", findings);
        return object;
    }

    private static JsonObject json(Verdict.Fault fault) {
        JsonObject object = new JsonObject();
        object.addProperty("line", fault.place().number());
        object.add("mistakes", array(fault.mistakes().stream().map(Mistake::id)));
        object.addProperty("effect", fault.effect().id());
        object.addProperty("message", fault.message());
        object.addProperty(
                "source", fault.place().text().isEmpty() ? null : fault.place().text());
        return object;
    }

    private static JsonArray array(Stream<String> texts) {
        JsonArray array = new JsonArray();
        texts.forEach(array::add);
        return array;
    }
}
