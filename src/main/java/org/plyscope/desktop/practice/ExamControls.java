package org.plyscope.desktop.practice;

import java.awt.event.FocusEvent;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.plyscope.app.model.Command;
import org.plyscope.app.practice.ExamAttempt;
import org.plyscope.app.practice.ExamCursor;
import org.plyscope.app.practice.Practice;
import org.plyscope.desktop.kit.Widgets;
import org.plyscope.search.Trait;
import org.plyscope.teach.practice.AnswerSheet.Field;
import org.plyscope.view.draw.model.Node;

/**
 * The row in which an exam's selected node is filled in. The focus stays in its fields, so that typing needs no other key
 * first; they pass the arrows, Tab and a few letters on to the tree.
 */
final class ExamControls {
    private final Practice practice;
    private final JPanel row = new JPanel(new MigLayout("insets 0, gap 10, hidemode 3, nogrid, fillx"));
    private final JLabel node = Widgets.caption("");
    private final JLabel keys = Widgets.caption("");
    private final Map<Field, AnswerField> entries = new EnumMap<>(Map.of(
            Field.VALUE, AnswerField.value(),
            Field.ALPHA, AnswerField.windowEnd("α", "Alpha"),
            Field.BETA, AnswerField.windowEnd("β", "Beta")));
    private final List<List<Command>> commands;
    private final JButton prune;
    private final JButton replay;

    /** A field's text and the exam's follow each other, and neither may answer the other's change. */
    private boolean isCopying;

    ExamControls(Practice practice, Command replayStep) {
        this.practice = practice;
        Command submit = command("Submit", ExamAttempt::submit)
                .keys("menu ENTER")
                .tip("Have the sheet marked (" + Command.MENU_KEY + "Enter)");
        Command cross = letter("Prune or restore this branch", 'X', ExamAttempt::toggleBranch)
                .when(() -> exam().filter(exam -> exam.canCross(exam.cursor().node()))
                        .isPresent())
                .tip("Cross out the branch that leads to the ringed node, or restore it (X)");
        commands = List.of(
                List.of(
                        submit,
                        cross,
                        writeIn("the value", 'V', Field.VALUE),
                        writeIn("α", 'A', Field.ALPHA),
                        writeIn("β", 'B', Field.BETA)),
                List.of(
                        arrow("Parent", "UP", ExamCursor::up),
                        arrow("First child", "DOWN", ExamCursor::down),
                        arrow("Node to the left", "LEFT", cursor -> cursor.sideways(-1)),
                        arrow("Node to the right", "RIGHT", cursor -> cursor.sideways(1))),
                List.of(
                        command("Undo on the sheet", ExamAttempt::undo).keys("menu Z"),
                        command("Redo on the sheet", ExamAttempt::redo).keys("menu Y", "menu shift Z")));
        prune = Widgets.button("Prune", cross);
        replay = Widgets.button(replayStep);
        entries.forEach(this::listen);

        row.setOpaque(false);
        row.add(node, "w 170!");
        entries.values().forEach(row::add);
        row.add(prune, "h 30!, w 96!");
        row.add(Widgets.prominent(Widgets.button(submit)), "h 30!, w 84!");
        row.add(replay, "h 30!");
        row.add(keys, "gapleft push, wmin 0");
    }

    JComponent row() {
        return row;
    }

    List<List<Command>> commands() {
        return commands;
    }

    void show(ExamAttempt exam) {
        Node selected = exam.cursor().node();
        node.setText(exam.nodeName());
        entries.forEach((field, entry) -> {
            entry.setVisible(field == Field.VALUE || hasWindows());
            entry.field.setEditable(exam.takesText(selected));
            entry.field
                    .getAccessibleContext()
                    .setAccessibleDescription(exam.picture().description());
            if (!entry.text().equals(exam.text(field))) {
                copy(() -> entry.field.setText(exam.text(field)));
            }
        });
        prune.setText(exam.isCrossed(selected) ? "Restore" : "Prune");
        replay.setVisible(exam.stepToReplay().isPresent());
        replay.setText(exam.stepToReplay().orElse(0) > 0 ? "Replay that step" : "Watch the search");
        keys.setText(replay.isVisible() ? "" : "Tab, arrows · X: prune" + (hasWindows() ? " · A, B: α, β" : ""));
    }

    void focus(ExamAttempt exam) {
        if (!isCopying) {
            Objects.requireNonNull(entries.get(exam.cursor().field())).enter();
        }
    }

    private void listen(Field field, AnswerField entry) {
        entry.bind("ENTER", () -> exam().ifPresent(ExamAttempt::toNextValue));
        entry.field.setFocusTraversalKeysEnabled(false);
        entry.bind("TAB", () -> tab(1));
        entry.bind("shift TAB", () -> tab(-1));
        Widgets.onFocus(entry.field, event -> {
            if (event.getID() == FocusEvent.FOCUS_GAINED && event.getCause() == FocusEvent.Cause.MOUSE_EVENT) {
                copy(() -> exam().ifPresent(
                                exam -> exam.cursor().moveTo(exam.cursor().node(), field)));
            }
        });
        Widgets.onChange(entry.field, () -> copy(() -> exam().ifPresent(exam -> exam.write(field, entry.text()))));
    }

    /** Past either end of the tree, Tab leaves the fields as it would anywhere. */
    private void tab(int direction) {
        if (exam().filter(exam -> exam.tab(direction)).isPresent()) {
            return;
        }
        if (direction > 0) {
            Objects.requireNonNull(entries.get(Field.BETA)).field.transferFocus();
        } else {
            Objects.requireNonNull(entries.get(Field.VALUE)).field.transferFocusBackward();
        }
    }

    private void copy(Runnable copying) {
        if (!isCopying) {
            isCopying = true;
            try {
                copying.run();
            } finally {
                isCopying = false;
            }
        }
    }

    private Command writeIn(String what, char key, Field field) {
        return letter(
                        "Write " + what,
                        key,
                        exam -> exam.cursor().moveTo(exam.cursor().node(), field))
                .when(() -> field == Field.VALUE || hasWindows());
    }

    /** No number has this letter in it, so it is a command in the fields too. */
    private Command letter(String name, char key, Consumer<ExamAttempt> action) {
        Command command = command(name, action).keys(String.valueOf(key));
        for (AnswerField entry : entries.values()) {
            entry.bind("typed " + key, command::run);
            entry.bind("typed " + Character.toLowerCase(key), command::run);
        }
        return command;
    }

    private Command arrow(String name, String key, Consumer<ExamCursor> move) {
        Command command = command(name, exam -> move.accept(exam.cursor())).keys(key);
        entries.values().forEach(entry -> entry.bind(key, command::run));
        return command;
    }

    private Command command(String name, Consumer<ExamAttempt> action) {
        return new Command(name, () -> exam().ifPresent(action));
    }

    private boolean hasWindows() {
        return practice.search().algorithm().has(Trait.WINDOW);
    }

    private Optional<ExamAttempt> exam() {
        return practice.attempt().filter(ExamAttempt.class::isInstance).map(ExamAttempt.class::cast);
    }
}
