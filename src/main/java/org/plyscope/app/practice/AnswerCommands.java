package org.plyscope.app.practice;

import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.plyscope.app.model.Command;
import org.plyscope.teach.practice.AnswerSheet.Field;
import org.plyscope.teach.practice.QuizQuestion;
import org.plyscope.teach.practice.Style;

/** The commands with which a question is answered, or a sheet is filled in, and their keys. */
public final class AnswerCommands {
    public final Command sameAsParent;
    public final Command check;
    public final Command cut;
    public final Command goOn;
    public final Command next;
    public final Command submit;
    public final Command cross;

    /** Those whose keys are letters that no number has, and so work in an exam's fields too. */
    public final List<Command> letters;

    public final List<Command> arrows;

    private final Practice practice;
    private final List<Command> history;

    public AnswerCommands(Practice practice) {
        this.practice = practice;
        sameAsParent = shownIf(
                        new Command(
                                "Same α and β as the parent",
                                () -> practice.attempt().ifPresent(Attempt::copyParentsWindow)),
                        () -> practice.attempt().flatMap(Attempt::parentsWindow).isPresent())
                .labelled(() -> "Same as the parent")
                .keys("U")
                .tip("Give the α and β that the parent shows (U)");
        check = shownIf(
                        new Command("Check my answer", () -> quiz().ifPresent(QuizAttempt::check)),
                        () -> quiz().filter(Attempt::takesText).isPresent())
                .labelled(() -> "Check")
                .keys("menu ENTER")
                .tip("Check this answer (Enter)");
        cut = cutAnswer("Cut", true).keys("X").tip("The node skips its other moves (X)");
        goOn = cutAnswer("Go on", false).keys("G").tip("The node tries its next move (G)");
        next = shownIf(
                        new Command("Next question", () -> quiz().ifPresent(QuizAttempt::next)),
                        () -> quiz().filter(QuizAttempt::isAnswered).isPresent())
                .labelled(() -> "Next")
                .keys("RIGHT", "PAGE_DOWN", "menu ENTER")
                .tip("Go on with the search (Enter or →)");
        submit = onSheet("Submit", ExamAttempt::submit)
                .when(() -> exam().isPresent())
                .keys("menu ENTER")
                .tip("Have the sheet marked (" + Command.MENU_KEY + "Enter)");
        cross = onSheet("Prune or restore this branch", ExamAttempt::toggleBranch)
                .when(() -> exam().filter(exam -> exam.canCross(exam.cursor().node()))
                        .isPresent())
                .labelled(
                        () -> exam().filter(exam -> exam.isCrossed(exam.cursor().node()))
                                        .isPresent()
                                ? "Restore"
                                : "Prune")
                .keys("X")
                .tip("Cross out the branch that leads to the ringed node, or restore it (X)");
        letters = List.of(
                cross,
                writeIn("the value", "V", Field.VALUE),
                writeIn("α", "A", Field.ALPHA),
                writeIn("β", "B", Field.BETA),
                sameAsParent);
        arrows = List.of(
                onSheet("Parent", exam -> exam.cursor().up()).keys("UP"),
                onSheet("First child", exam -> exam.cursor().down()).keys("DOWN"),
                onSheet("Node to the left", exam -> exam.cursor().sideways(-1)).keys("LEFT"),
                onSheet("Node to the right", exam -> exam.cursor().sideways(1)).keys("RIGHT"));
        history = List.of(
                onSheet("Undo on the sheet", ExamAttempt::undo).keys("menu Z"),
                onSheet("Redo on the sheet", ExamAttempt::redo).keys("menu Y", "menu shift Z"));
    }

    /** Those of the present style, in groups. Submit is left to the shell, since homework has none. */
    public List<List<Command>> groups() {
        return practice.style() == Style.EXAM
                ? List.of(letters, arrows, history)
                : List.of(List.of(check, sameAsParent, cut, goOn, next));
    }

    public Optional<QuizAttempt> quiz() {
        return practice.attempt().filter(QuizAttempt.class::isInstance).map(QuizAttempt.class::cast);
    }

    public boolean hasQuizEnded() {
        return quiz().filter(quiz -> quiz.question().isEmpty()).isPresent();
    }

    public Optional<ExamAttempt> exam() {
        return practice.attempt().filter(ExamAttempt.class::isInstance).map(ExamAttempt.class::cast);
    }

    private Command cutAnswer(String name, boolean cuts) {
        return shownIf(
                new Command(name, () -> quiz().ifPresent(quiz -> quiz.answerCut(cuts))),
                () -> quiz().filter(quiz -> quiz.asks(QuizQuestion.Kind.CUT)).isPresent());
    }

    private Command writeIn(String what, String key, Field field) {
        return onSheet("Write " + what, exam -> exam.select(field))
                .when(() -> exam().filter(exam -> exam.fields().contains(field)).isPresent())
                .keys(key);
    }

    private Command onSheet(String name, Consumer<ExamAttempt> action) {
        return new Command(name, () -> exam().ifPresent(action)).shownWhen(() -> exam().isPresent());
    }

    private static Command shownIf(Command command, BooleanSupplier applies) {
        return command.when(applies).shownWhen(applies);
    }
}
