package org.plyscope.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.plyscope.check.Verdict;
import org.plyscope.search.Algorithm;
import org.plyscope.teach.mistake.Mistake;
import org.plyscope.text.Words;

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

    static Json json(Verdict verdict) {
        Stream<String> nodes =
                verdict.faults().stream().map(Verdict.Fault::node).filter(node -> !node.isEmpty());
        Stream<String> notes = Stream.concat(verdict.notes().stream(), verdict.details().stream());
        List<Verdict.Fault> findings = verdict.gravestFirst();
        return new Json()
                .put("correct", verdict.isCorrect())
                .put("line", verdict.isCorrect() ? null : verdict.line().getAsInt())
                .put("mistakes", verdict.mistakes().stream().map(Mistake::id).toList())
                .put("message", verdict.message())
                .put(
                        "algorithms",
                        verdict.searches().stream().map(Algorithm::id).toList())
                .put("notes", Stream.concat(nodes, notes).toList())
                .put("reading", verdict.inferences())
                .put("searches", verdict.checked())
                .put("rules", verdict.rules().orElse(null))
                .put(
                        "effect",
                        verdict.isCorrect() ? null : findings.get(0).effect().id())
                .put("findings", Json.list(findings.stream().map(VerdictReport::json)))
                .put("unchecked", verdict.unchecked().stream().map(Words::id).toList());
    }

    private static Json json(Verdict.Fault fault) {
        return new Json()
                .put("line", fault.place().number())
                .put("mistakes", fault.mistakes().stream().map(Mistake::id).toList())
                .put("effect", fault.effect().id())
                .put("message", fault.message())
                .put(
                        "source",
                        fault.place().text().isEmpty() ? null : fault.place().text());
    }
}
