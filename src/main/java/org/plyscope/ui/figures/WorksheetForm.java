package org.plyscope.ui.figures;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import javax.swing.JCheckBox;
import javax.swing.JSpinner;
import javax.swing.JTextField;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.catalog.lesson.Searches;
import org.plyscope.export.format.Format;
import org.plyscope.export.worksheet.PageStyle;
import org.plyscope.export.worksheet.Paper;
import org.plyscope.export.worksheet.Problem;
import org.plyscope.export.worksheet.Worksheet;
import org.plyscope.game.Player;
import org.plyscope.search.Algorithm;
import org.plyscope.search.MonteCarloPlan;
import org.plyscope.search.SearchPlan;
import org.plyscope.teach.exercise.Difficulty;
import org.plyscope.teach.exercise.Exercise;
import org.plyscope.text.Words;
import org.plyscope.ui.kit.Choice;
import org.plyscope.ui.kit.FileDialogs;
import org.plyscope.ui.kit.FormDialog;
import org.plyscope.ui.kit.Shell;

/** Asks what goes on a worksheet or an exam, and has it written. */
record WorksheetForm(Shell shell, Exports exports) {
    void ask(Lesson shown) {
        // With "What if?" open, the exercise is about the unknown, and not about the value that is being tried.
        Lesson lesson = shell.bench()
                .trial()
                .map(trial -> shown.withPosition(trial.whatIf().open(), ""))
                .orElse(shown);
        SearchPlan search = forNewTrees(lesson.search());
        FormDialog form = new FormDialog(shell.frame())
                .about((lesson.monteCarlo() == null ? "" : "Worksheets do not cover " + MonteCarloPlan.TITLE + ". ")
                        + "The answers go to a second file.");
        Choice<Boolean> generates = form.choice(
                "Exercises",
                List.of(false, true),
                !lesson.game().isWrittenOut(),
                generated -> generated ? "New trees, for " + search.algorithm().title() : "The open position");
        JSpinner count = form.number("How many", 4, 1, Problem.MOST_GENERATED);
        Choice<Difficulty> difficulty =
                form.choice("Difficulty", List.of(Difficulty.values()), Difficulty.MEDIUM, Difficulty::id);
        Choice<Player> turn = form.choice("At the root", List.of(Player.values()), Player.MAX, Player::name);
        JSpinner seed = form.number("Seed", new Random().nextInt(10_000), 0, Integer.MAX_VALUE);
        JCheckBox deep = form.tick("Each with a deep cutoff");
        JCheckBox noTies = form.tick("No two leaves equal");
        JCheckBox exam = form.tick("An exam: equal work, and no codes");
        JTextField heading = form.field("Heading", "A line above every exercise; may be empty", "");
        Choice<Paper> paper =
                form.choice("Paper", List.of(Paper.values()), Paper.A4, size -> size == Paper.A4 ? "A4" : "Letter");
        Choice<Integer> perPage = form.choice(
                "On a page", List.of(1, 2), 1, exercises -> Words.count(exercises, "exercise", "exercises"));
        generates.enableWhen(generated -> generated, count, difficulty, turn, seed, deep, noTies);
        if (!form.ask("Worksheet", "Choose a file…", () -> {})) {
            return;
        }

        Exercise kind = Exercise.of(FormDialog.value(seed))
                .withSearch(search)
                .withTurn(turn.chosen())
                .withDifficulty(difficulty.chosen())
                .withDeepCutoff(deep.isSelected())
                .withNoTies(noTies.isSelected());
        int wanted = generates.chosen() ? FormDialog.value(count) : 0;
        boolean isExam = exam.isSelected();
        PageStyle style = new PageStyle(paper.chosen(), perPage.chosen(), heading.getText());
        shell.askForFile("Worksheet", isExam ? "exam.pdf" : "worksheet.pdf")
                .filter(file -> mayReplaceKeys(file, isExam))
                .ifPresent(file -> exports.worksheet(file, progress -> {
                    List<Problem> given = wanted > 0 ? List.of() : List.of(Problem.of(lesson));
                    return new Worksheet(Problem.all(given, kind, wanted, isExam, progress), style, isExam);
                }));
    }

    /** A generated tree has no horizon, chance or tuples. */
    private static SearchPlan forNewTrees(SearchPlan open) {
        return Searches.onBoards().contains(open.algorithm())
                ? SearchPlan.of(open.algorithm()).withConventions(open.conventions())
                : SearchPlan.of(Algorithm.ALPHABETA);
    }

    private boolean mayReplaceKeys(Path file, boolean isExam) {
        return !Format.PDF.fits(file)
                || (FileDialogs.mayReplace(shell, Worksheet.keyOf(file))
                        && (!isExam || FileDialogs.mayReplace(shell, Worksheet.tableOf(file))));
    }
}
