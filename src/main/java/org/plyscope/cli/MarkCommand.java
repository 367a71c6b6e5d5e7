package org.plyscope.cli;

import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.check.trace.TraceWriter;
import org.plyscope.course.Assignment;
import org.plyscope.course.ClassSummary;
import org.plyscope.course.Grade;
import org.plyscope.course.Grader;
import org.plyscope.course.HandIn;
import org.plyscope.course.HandIns;
import org.plyscope.course.Weights;
import org.plyscope.export.figure.Export;
import org.plyscope.input.Key;
import org.plyscope.input.Options;
import org.plyscope.io.Csv;
import org.plyscope.io.FileNames;
import org.plyscope.io.KeptFiles;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Trait;
import org.plyscope.teach.mistake.Mistake;
import org.plyscope.teach.practice.Part;
import org.plyscope.text.InputException;
import org.plyscope.text.Words;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The {@code mark} command. */
@Command(
        name = "mark",
        description = {
            "Mark handed-in traces and saved Practice answers.",
            "It gives one row a file and the commonest mistakes, and runs no program."
        })
final class MarkCommand extends PositionCommand {
    @Parameters(
            arity = "1..*",
            paramLabel = "FILE_OR_FOLDER",
            description = "What was handed in. Subfolders and zip files count too.")
    private List<Path> places = new ArrayList<>();

    @Option(
            names = "--input",
            paramLabel = "INPUT",
            description =
                    "An exercise that was set; repeat it for several. Without it, all saved answers must be for one exercise.")
    private List<String> inputs = new ArrayList<>();

    @Option(
            names = "--weights",
            paramLabel = "WEIGHTS",
            description =
                    "How much each part of an exam counts, such as values=2,cutoffs=2,windows=1 (default values=1,cutoffs=1).")
    private @Nullable String weights;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE.csv",
            description = "Write the rows to this file. A different one of that name is kept as FILE.old-1.csv.")
    private @Nullable Path output;

    @Option(names = "--json", description = "Print the rows as JSON.")
    private boolean json;

    MarkCommand(Terminal terminal) {
        super(
                terminal,
                List.of(
                        Flag.search(
                                Algorithm.with(Trait.BY_HAND),
                                ". A code names its search; for any other INPUT, traces need this."),
                        Flag.TUNING));
    }

    @Override
    public Integer call() {
        Options options = options().refusingMonteCarlo("mark");
        options.get(Key.ALGORITHM).ifPresent(algorithm -> TraceWriter.checkCovered(algorithm, "mark"));
        options.checkFollowed(options.plan(), null);
        Weights counted = weights == null ? Weights.USUAL : Weights.parse(weights);
        List<Assignment> assignments = assignments(options);
        List<Path> own = filesOf(inputs);
        try (HandIns found = terminal.timing("reading", () -> new HandIns(places, own))) {
            List<HandIn> handIns = found.all();
            if (output != null) {
                checkOutput(
                        output,
                        Stream.concat(own.stream(), handIns.stream().map(HandIn::file))
                                .distinct()
                                .toList());
            }
            if (assignments.isEmpty()) {
                assignments.add(terminal.timing("reading", () -> Assignment.sharedBy(handIns, options)));
                words().println("All answers are for " + assignments.get(0).inWords() + ", so that is the exercise.");
            }
            Grader grader = new Grader(assignments, counted);
            report(terminal.counting("mark", progress -> {
                List<Grade> done = new ArrayList<>();
                for (HandIn handIn : handIns) {
                    progress.reached(done.size(), handIns.size());
                    done.add(grader.grade(handIn));
                }
                return done;
            }));
        }
        return 0;
    }

    private List<Assignment> assignments(Options options) {
        List<Assignment> assignments = new ArrayList<>();
        inputs.forEach(input -> assignments.add(Assignment.of(input, terminal.load(input, options), options)));
        if (rules().isPresent()) {
            Lesson set = load(null, options);
            assignments.add(new Assignment(set.title(), set, options));
        }
        return assignments;
    }

    /** Where sentences go, so that JSON stands alone. */
    private PrintWriter words() {
        return json ? terminal.err() : terminal.out();
    }

    /** The parts that get columns of their own. */
    private List<Part> parts() {
        return weights == null ? List.of() : List.of(Part.values());
    }

    private static void checkOutput(Path file, List<Path> inputs) {
        InputException.refuseIf(
                !FileNames.endsIn(file, ".csv"),
                "marks are written as CSV, so the name must end in .csv, unlike " + file);
        Export.checkNotAnInput(file, inputs);
    }

    private void report(List<Grade> grades) {
        PrintWriter out = terminal.out();
        PrintWriter words = words();
        if (output != null) {
            String table = Csv.of(
                    Grade.columns(parts()),
                    grades.stream().map(grade -> grade.cells(parts())).toList());
            KeptFiles.write(Map.of(output, table.getBytes(StandardCharsets.UTF_8)), List.of())
                    .forEach(kept -> words.println(kept + "."));
            words.println("Wrote " + Words.count(grades.size(), "row", "rows") + " to " + output + ".");
        }
        if (json) {
            out.println(Json.spaced(Json.list(grades.stream().map(this::json))));
            out.flush();
        } else if (output == null) {
            Table table = new Table("lll");
            table.add("File", "Score", "Message");
            for (Grade grade : grades) {
                String whose = grade.name().isEmpty() ? "" : " (" + grade.name() + ")";
                table.add(grade.file() + whose, grade.scoreText(), grade.message());
            }
            table.print(out);
            out.println();
        }
        printSummary(new ClassSummary(grades), words);
    }

    private static void printSummary(ClassSummary summary, PrintWriter out) {
        out.println(summary.counts());
        List<ClassSummary.Tally> commonest = summary.commonestMistakes();
        if (!commonest.isEmpty()) {
            out.println();
            out.println("The commonest mistakes:");
            Table table = new Table("rll");
            for (ClassSummary.Tally tally : commonest) {
                table.add(
                        Words.count(tally.files(), "file", "files"),
                        tally.mistake().id(),
                        tally.mistake().explanation());
            }
            table.print(out);
        }
    }

    private Json json(Grade grade) {
        boolean isMarked = grade.score().isPresent();
        Json row = new Json()
                .put("file", grade.file())
                .put("correct", isMarked ? grade.isCorrect() : null)
                .put("score", isMarked ? Json.number(grade.score().getAsDouble()) : null)
                .put("mistakes", grade.mistakes().stream().map(Mistake::id).toList())
                .put("message", grade.message());
        parts().forEach(part ->
                row.put(part.id(), grade.share(part).map(Json::number).orElse(null)));
        return row.put("name", grade.name());
    }
}
