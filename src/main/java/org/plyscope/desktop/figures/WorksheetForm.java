package org.plyscope.desktop.figures;

import com.formdev.flatlaf.FlatClientProperties;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import javax.swing.JCheckBox;
import javax.swing.JSpinner;
import javax.swing.JTextField;
import org.plyscope.app.practice.Practice;
import org.plyscope.catalog.lesson.Lesson;
import org.plyscope.catalog.lesson.Searches;
import org.plyscope.desktop.kit.Choice;
import org.plyscope.desktop.kit.DesktopShell;
import org.plyscope.desktop.kit.FormDialog;
import org.plyscope.export.worksheet.ExamProblems;
import org.plyscope.export.worksheet.PageStyle;
import org.plyscope.export.worksheet.Paper;
import org.plyscope.export.worksheet.Problem;
import org.plyscope.export.worksheet.Worksheet;
import org.plyscope.game.Player;
import org.plyscope.input.Key;
import org.plyscope.search.Algorithm;
import org.plyscope.search.MonteCarloPlan;
import org.plyscope.search.SearchPlan;
import org.plyscope.teach.exercise.Difficulty;
import org.plyscope.teach.exercise.Exercise;
import org.plyscope.text.Words;

/** Asks what goes on a worksheet or an exam, and has it written. */
record WorksheetForm(DesktopShell shell, Exports exports) {
    void ask(Lesson shown) {
        // With "What if?" open, the exercise is about the unknown, and not about the value that is being tried.
        Lesson lesson = shell.bench()
                .trial()
                .map(trial -> shown.withPosition(trial.whatIf().open(), ""))
                .orElse(shown);
        SearchPlan search = forNewTrees(lesson.search());
        FormDialog form = new FormDialog(shell.frame())
                .about((lesson.isDepthFirst() ? "" : "Worksheets do not cover " + MonteCarloPlan.TITLE + ". ")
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
        JTextField seed = form.field("Seed", "The same seed gives the same trees. An exam's is printed on its key", "");
        seed.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, "drawn at random");
        JCheckBox deep = form.tick("Each with a deep cutoff");
        JCheckBox noTies = form.tick("No two leaves equal");
        JCheckBox exam = form.tick("An exam: equal work, no ties, and no codes");
        JTextField heading = form.field("Heading", "A line above every exercise; may be empty", "");
        Choice<Paper> paper =
                form.choice("Paper", List.of(Paper.values()), Paper.A4, size -> size == Paper.A4 ? "A4" : "Letter");
        Choice<Integer> perPage = form.choice(
                "On a page", List.of(1, 2), 1, exercises -> Words.count(exercises, "exercise", "exercises"));
        generates.enableWhen(generated -> generated, count, difficulty, turn, seed, deep, noTies);
        if (!form.ask("Worksheet", "Choose a file…", () -> typed(seed))) {
            return;
        }

        boolean isExam = exam.isSelected();
        // A worksheet's seed is part of a code that students type, so it is short.
        Exercise kind = Exercise.of(typed(seed)
                        .orElseGet(() -> isExam ? ExamProblems.secretSeed() : new Random().nextLong(Practice.SEEDS)))
                .withSearch(search)
                .withTurn(turn.chosen())
                .withDifficulty(difficulty.chosen())
                .withDeepCutoff(deep.isSelected())
                .withNoTies(noTies.isSelected());
        int wanted = generates.chosen() ? FormDialog.value(count) : 0;
        PageStyle style = new PageStyle(paper.chosen(), perPage.chosen(), heading.getText());
        shell.askForFile("Worksheet", isExam ? "exam.pdf" : "worksheet.pdf")
                .ifPresent(file -> exports.worksheet(
                        file,
                        progress -> wanted > 0
                                ? Worksheet.generated(List.of(), kind, wanted, style, isExam, progress)
                                : Worksheet.of(List.of(Problem.of(lesson)), style, isExam)));
    }

    /** Throws an InputException if the field holds something else than a seed. */
    private static Optional<Long> typed(JTextField seed) {
        return Optional.of(seed.getText()).filter(text -> !text.isBlank()).map(Key.SEED::read);
    }

    /** A generated tree has no horizon, chance or tuples. */
    private static SearchPlan forNewTrees(SearchPlan open) {
        return Searches.onBoards().contains(open.algorithm())
                ? SearchPlan.of(open.algorithm()).withConventions(open.conventions())
                : SearchPlan.of(Algorithm.ALPHABETA);
    }
}
