package org.plyscope.export.worksheet;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.plyscope.catalog.lesson.Searches;
import org.plyscope.export.figure.Export;
import org.plyscope.export.format.Drawing;
import org.plyscope.export.format.Format;
import org.plyscope.export.format.Pdf;
import org.plyscope.export.format.RecordingCanvas;
import org.plyscope.game.Position;
import org.plyscope.io.AtomicFile;
import org.plyscope.search.Budget;
import org.plyscope.search.SearchPlan;
import org.plyscope.teach.whatif.CaseWords;
import org.plyscope.teach.whatif.Trial;
import org.plyscope.text.InputException;
import org.plyscope.tree.SearchTree;

/**
 * Exercises as a PDF, and their answers as a second PDF of the same pages.
 *
 * @param hasTable whether the answers also go to a CSV file, as an exam's do
 */
public record Worksheet(List<Problem> problems, PageStyle style, boolean hasTable) {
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
     */
    public void write(Path file, List<Path> inputs, BiFunction<Position, SearchPlan, SearchTree> recorder) {
        checkNames(file, inputs);
        List<SearchTree> searches = new ArrayList<>();
        List<Consumer<RecordingCanvas>> questions = new ArrayList<>();
        List<Consumer<RecordingCanvas>> answers = new ArrayList<>();
        for (Problem problem : problems) {
            Optional<Trial> trial = Trial.neededFor(problem.position(), problem.search(), new Budget());
            Position root = trial.map(Trial::position).orElse(problem.position());
            Searches.checkRuns(root, problem.search());
            SearchTree search = recorder.apply(root, problem.search());
            searches.add(search);
            ExercisePages pages = new ExercisePages(searches.size(), problem, search, style);
            CaseWords cases = trial.map(open -> new CaseWords(open.whatIf())).orElse(null);
            questions.add(cases == null ? pages::question : canvas -> pages.question(canvas, cases));
            answers.add(cases == null ? pages::answer : canvas -> pages.answer(canvas, cases));
        }
        List<Drawing> sheetPages = style.pages(questions);
        List<Drawing> keyPages = style.pages(answers);
        // The keys are written while the sheet is still a draft, so that a failure leaves no sheet beside an older key.
        AtomicFile.write(file, sheet -> {
            Pdf.write(style.heading().isBlank() ? "Exercises" : style.heading(), sheetPages.stream(), sheet);
            sheet.flush();
            AtomicFile.write(keyOf(file), key -> {
                Pdf.write("Answer key", keyPages.stream(), key);
                key.flush();
                if (hasTable) {
                    AtomicFile.write(tableOf(file), KeyTable.of(searches));
                }
            });
        });
    }

    private void checkNames(Path file, List<Path> inputs) {
        List<Path> files = hasTable ? List.of(file, keyOf(file), tableOf(file)) : List.of(file, keyOf(file));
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
