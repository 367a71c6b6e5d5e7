package org.plyscope.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.export.figure.Export;
import org.plyscope.input.Key;
import org.plyscope.input.Options;
import org.plyscope.input.trace.TraceWriter;
import org.plyscope.io.AtomicFile;
import org.plyscope.io.Csv;
import org.plyscope.io.FileNames;
import org.plyscope.teach.check.Check;
import org.plyscope.teach.course.ClassSummary;
import org.plyscope.teach.course.Grade;
import org.plyscope.teach.course.Grader;
import org.plyscope.teach.course.Grader.Assignment;
import org.plyscope.teach.course.HandIn;
import org.plyscope.teach.course.HandIns;
import org.plyscope.teach.course.Weights;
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
                    "An exercise that was set; repeat it for several. Without it, each file is marked on its own position.")
    private List<String> inputs = new ArrayList<>();

    @Option(
            names = "--weights",
            paramLabel = "WEIGHTS",
            description = "How much each part of an exam counts, such as values=2,cutoffs=2,windows=1.")
    private @Nullable String weights;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE.csv",
            description = "Write the rows to this file.")
    private @Nullable Path output;

    @Option(names = "--json", description = "Print the rows as JSON.")
    private boolean json;

    MarkCommand(Terminal terminal) {
        super(terminal, List.of(Flag.SEARCH, Flag.TUNING));
    }

    @Override
    public Integer call() {
        Options options = options().refusingMonteCarlo("mark");
        options.get(Key.ALGORITHM).ifPresent(algorithm -> TraceWriter.checkCovered(algorithm, "mark"));
        options.checkFollowed(options.plan(), null);
        Grader grader = new Grader(assignments(options), weights == null ? null : Weights.parse(weights));
        List<Path> own = filesOf(inputs);
        List<HandIn> handIns = HandIns.in(places, own);
        if (output != null) {
            checkOutput(
                    output,
                    Stream.concat(own.stream(), handIns.stream().map(HandIn::file))
                            .toList());
        }
        List<Grade> grades = terminal.counting("mark", progress -> {
            List<Grade> done = new ArrayList<>();
            for (HandIn handIn : handIns) {
                progress.reached(done.size(), handIns.size());
                done.add(grader.grade(handIn));
            }
            return done;
        });
        report(grades);
        return 0;
    }

    private List<Assignment> assignments(Options options) {
        List<Assignment> assignments = new ArrayList<>();
        for (String input : inputs) {
            Lesson set = terminal.load(input, options);
            assignments.add(new Assignment(InputException.brief(input), set, Check.fixedBy(options, input, set)));
        }
        if (rules().isPresent()) {
            Lesson set = load(null, options);
            assignments.add(new Assignment(set.title(), set, options));
        }
        return assignments.isEmpty() ? List.of(new Assignment("", null, options)) : assignments;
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
        PrintWriter words = json ? terminal.err() : out;
        if (output != null) {
            List<String> columns = Stream.concat(
                            Grade.COLUMNS.stream(), parts().stream().map(Part::id))
                    .toList();
            AtomicFile.write(
                    output,
                    Csv.of(
                            columns,
                            grades.stream().map(grade -> grade.cells(parts())).toList()));
            words.println("Wrote " + Words.count(grades.size(), "row", "rows") + " to " + output + ".");
        }
        if (json) {
            out.println(Json.spaced(Json.list(grades.stream().map(this::json))));
            out.flush();
        } else if (output == null) {
            Table table = new Table("lll");
            table.add("File", "Score", "Message");
            grades.forEach(grade -> table.add(grade.file(), grade.scoreText(), grade.message()));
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
        return row;
    }
}
