package org.plyscope.export.worksheet;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.plyscope.catalog.lesson.Searches;
import org.plyscope.export.figure.Export;
import org.plyscope.export.figure.ExportProgress;
import org.plyscope.export.format.Drawing;
import org.plyscope.export.format.Format;
import org.plyscope.export.format.MissingLetters;
import org.plyscope.export.format.Pdf;
import org.plyscope.export.format.RecordingCanvas;
import org.plyscope.game.Position;
import org.plyscope.io.FileErrors;
import org.plyscope.io.KeptFiles;
import org.plyscope.search.Budget;
import org.plyscope.search.SearchPlan;
import org.plyscope.teach.exercise.Exercise;
import org.plyscope.teach.whatif.CaseWords;
import org.plyscope.teach.whatif.Trial;
import org.plyscope.text.InputException;
import org.plyscope.text.Words;
import org.plyscope.tree.SearchTree;

/**
 * Exercises as a PDF, and their answers as a second PDF of the same pages.
 *
 * @param isExam whether the key starts with a table of all answers, which also goes to a CSV file
 * @param origin a line for an exam's key on how its trees were made, or nothing
 */
public record Worksheet(List<Problem> problems, PageStyle style, boolean isExam, String origin) {
    /** A sheet of given exercises. */
    public static Worksheet of(List<Problem> given, PageStyle style, boolean isExam) {
        return new Worksheet(isExam ? ExamProblems.of(given) : given, style, isExam, "");
    }

    /** A sheet of the given exercises, and then so many of a kind. */
    public static Worksheet generated(
            List<Problem> given, Exercise kind, int count, PageStyle style, boolean isExam, ExportProgress progress) {
        if (!isExam) {
            return of(
                    Stream.concat(given.stream(), Problem.generated(kind, count).stream())
                            .toList(),
                    style,
                    false);
        }
        String origin = "Seed " + kind.seed() + ". Keep it secret: with the same options, it makes this exam again.";
        return new Worksheet(ExamProblems.of(given, kind, count, progress), style, true, origin);
    }

    /** Returns where a sheet's key goes: {@code week3-key.pdf} for {@code week3.pdf}. */
    public static Path keyOf(Path file) {
        Export.checkPdf(file, "worksheets");
        String name = String.valueOf(file.getFileName());
        int ending = name.length() - Format.PDF.ending().length();
        return file.resolveSibling(name.substring(0, ending) + "-key" + name.substring(ending));
    }

    /** Returns where the table goes: {@code week3-key.csv}. */
    public static Path tableOf(Path file) {
        return file.resolveSibling(String.valueOf(keyOf(file).getFileName()).replaceFirst("\\.\\w+$", ".csv"));
    }

    /**
     * Writes the sheet and its key, or neither.
     *
     * @param inputs the files that must not be overwritten
     * @param recorder runs a search
     * @return sentences without their full stops: on each earlier file that was kept under another name, and on missing letters
     */
    public List<String> write(Path file, List<Path> inputs, BiFunction<Position, SearchPlan, SearchTree> recorder) {
        checkNames(file, inputs);
        List<SearchTree> searches = new ArrayList<>();
        List<Consumer<RecordingCanvas>> questions = new ArrayList<>();
        List<Consumer<RecordingCanvas>> answers = new ArrayList<>();
        KeyOverview overview = new KeyOverview(style, origin);
        for (Problem problem : problems) {
            Optional<Trial> trial = Trial.neededFor(problem.position(), problem.search(), new Budget());
            Position root = trial.map(Trial::position).orElse(problem.position());
            Searches.checkRuns(root, problem.search());
            SearchTree search = recorder.apply(root, problem.search());
            searches.add(search);
            ExercisePages pages = new ExercisePages(searches.size(), problem, search, style);
            CaseWords cases = trial.map(open -> new CaseWords(open.whatIf())).orElse(null);
            overview.add(search, cases != null);
            questions.add(cases == null ? pages::question : canvas -> pages.question(canvas, cases));
            answers.add(cases == null ? pages::answer : canvas -> pages.answer(canvas, cases));
        }
        MissingLetters letters = new MissingLetters();
        Map<Path, byte[]> files = new LinkedHashMap<>();
        files.put(
                file,
                pdf(
                        style.heading().isBlank() ? "Exercises" : style.heading(),
                        style.pages(questions).stream().map(letters::noteIn)));
        Stream<Drawing> firstPages = isExam ? overview.pages().stream() : Stream.empty();
        files.put(
                keyOf(file),
                pdf(
                        "Answer key",
                        Stream.concat(firstPages, style.pages(answers).stream()).map(letters::noteIn)));
        if (isExam) {
            files.put(tableOf(file), KeyTable.of(searches).getBytes(StandardCharsets.UTF_8));
        }
        // An earlier exam's table would pass for the key of this sheet.
        List<String> kept = KeptFiles.write(files, isExam ? List.of() : List.of(tableOf(file)));
        return Stream.concat(kept.stream(), letters.remark().map(Words::capital).stream())
                .toList();
    }

    private static byte[] pdf(String title, Stream<Drawing> pages) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            Pdf.write(title, pages, bytes);
        } catch (IOException e) {
            throw new InputException("cannot make the PDF: " + FileErrors.reason(e));
        }
        return bytes.toByteArray();
    }

    private static void checkNames(Path file, List<Path> inputs) {
        List<Path> files = List.of(file, keyOf(file), tableOf(file));
        files.forEach(each -> Export.checkNotAnInput(each, inputs));
        for (int i = 1; i < files.size(); i++) {
            for (Path earlier : files.subList(0, i)) {
                InputException.refuseIf(
                        Export.isSameFile(earlier, files.get(i)),
                        "cannot write " + earlier + " and " + files.get(i) + ": they are one file");
            }
        }
    }
}
