package org.plyscope.desktop.practice;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import org.plyscope.app.model.Command;
import org.plyscope.app.practice.Practice;
import org.plyscope.app.practice.QuizAttempt;
import org.plyscope.desktop.kit.Widgets;
import org.plyscope.teach.practice.QuizQuestion;

/** The row in which a quiz's question is answered. */
final class QuizControls {
    private record Asked(QuizAttempt quiz, Optional<QuizQuestion> question) {}

    private final Practice practice;
    private final JPanel row = new JPanel(new MigLayout("insets 0, gap 10, hidemode 3, nogrid, fillx"));
    private final AnswerField alpha = AnswerField.windowEnd("α", "Alpha");
    private final AnswerField beta = AnswerField.windowEnd("β", "Beta");
    private final AnswerField value = AnswerField.value();
    private final JLabel tally = Widgets.caption("");
    private final Command check;
    private final Command cut;
    private final Command goOn;
    private final Command next;
    private final JButton checkButton;
    private final JButton nextButton;
    private final List<JButton> cutButtons;
    private final List<JButton> endButtons;

    /** What the fields were last cleared for. */
    private @Nullable Asked shown;

    /** The commands of the ending get buttons beside the tally. */
    QuizControls(Practice practice, List<Command> ending) {
        this.practice = practice;
        check = new Command("Check my answer", () -> quiz().ifPresent(this::check))
                .when(() -> asks(QuizQuestion.Kind.WINDOW) || asks(QuizQuestion.Kind.VALUE))
                .keys("menu ENTER")
                .tip("Check this answer (Enter)");
        cut = cutAnswer("Cut", true).keys("C").tip("The node skips its other moves (C)");
        goOn = cutAnswer("Go on", false).keys("G").tip("The node tries its next move (G)");
        next = new Command("Next question", () -> quiz().ifPresent(QuizAttempt::next))
                .when(() -> quiz().filter(QuizAttempt::isAnswered).isPresent())
                .keys("RIGHT", "PAGE_DOWN", "menu ENTER")
                .tip("Go on with the search (Enter or →)");
        checkButton = Widgets.prominent(Widgets.button("Check", check));
        nextButton = Widgets.prominent(Widgets.button("Next", next));
        cutButtons = List.of(Widgets.button(cut), Widgets.button(goOn));
        endButtons = ending.stream().map(Widgets::button).toList();
        Widgets.prominent(endButtons.get(0));

        alpha.bind("ENTER", beta::enter);
        beta.bind("ENTER", check::run);
        value.bind("ENTER", check::run);
        tally.setName("Tally");
        row.setOpaque(false);
        List.of(alpha, beta, value).forEach(row::add);
        Stream.of(cutButtons, List.of(checkButton, nextButton), endButtons)
                .flatMap(List::stream)
                .forEach(button -> row.add(button, "h 30!, wmin 84"));
        row.add(tally, "gapleft push");
    }

    JComponent row() {
        return row;
    }

    List<List<Command>> commands() {
        return List.of(List.of(check, cut, goOn, next));
    }

    void show(QuizAttempt quiz) {
        Asked asked = new Asked(quiz, quiz.question());
        QuizQuestion.Kind kind = quiz.question().map(QuizQuestion::kind).orElse(null);
        for (AnswerField entry : List.of(alpha, beta, value)) {
            entry.setVisible(kind == (entry.equals(value) ? QuizQuestion.Kind.VALUE : QuizQuestion.Kind.WINDOW));
            entry.field.setEditable(!quiz.isAnswered());
            if (!asked.equals(shown)) {
                entry.field.setText("");
            }
        }
        shown = asked;
        cutButtons.forEach(button -> button.setVisible(kind == QuizQuestion.Kind.CUT));
        checkButton.setVisible(check.isPossible());
        nextButton.setVisible(next.isPossible());
        endButtons.forEach(button -> button.setVisible(kind == null));
        tally.setText(quiz.tally());
    }

    /** Puts the focus where the next key should go. A cut question takes it off the buttons, so that Enter answers nothing. */
    void focus(QuizAttempt quiz) {
        if (quiz.isAnswered()) {
            nextButton.requestFocusInWindow();
        } else if (quiz.asks(QuizQuestion.Kind.WINDOW)) {
            (alpha.text().isBlank() || !beta.text().isBlank() ? alpha : beta).enter();
        } else if (quiz.asks(QuizQuestion.Kind.VALUE)) {
            value.enter();
        } else if (quiz.asks(QuizQuestion.Kind.CUT)) {
            row.requestFocusInWindow();
        } else {
            endButtons.get(0).requestFocusInWindow();
        }
    }

    private void check(QuizAttempt quiz) {
        if (quiz.asks(QuizQuestion.Kind.WINDOW)) {
            quiz.answerWindow(alpha.text(), beta.text());
        } else {
            quiz.answerValue(value.text());
        }
    }

    private Command cutAnswer(String name, boolean cuts) {
        return new Command(name, () -> quiz().ifPresent(quiz -> quiz.answerCut(cuts)))
                .when(() -> asks(QuizQuestion.Kind.CUT));
    }

    private boolean asks(QuizQuestion.Kind kind) {
        return quiz().filter(quiz -> quiz.asks(kind)).isPresent();
    }

    private Optional<QuizAttempt> quiz() {
        return practice.attempt().filter(QuizAttempt.class::isInstance).map(QuizAttempt.class::cast);
    }
}
