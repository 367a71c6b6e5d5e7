package org.plyscope.desktop.practice;

import java.awt.event.ActionEvent;
import java.awt.event.ActionListener;
import java.awt.event.FocusEvent;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.KeyStroke;
import net.miginfocom.swing.MigLayout;
import org.plyscope.app.model.Command;
import org.plyscope.app.practice.AnswerCommands;
import org.plyscope.app.practice.Attempt;
import org.plyscope.app.practice.ExamAttempt;
import org.plyscope.app.practice.Practice;
import org.plyscope.app.practice.PracticeCommands;
import org.plyscope.desktop.kit.Widgets;
import org.plyscope.teach.practice.AnswerSheet.Field;

/**
 * The row in which a question is answered, or an exam's selected node is filled in. The focus stays in its fields, so that
 * typing needs no other key first. They pass a few letters on, and in an exam the arrows and Tab.
 */
final class AnswerRow {
    private final Practice practice;
    private final AnswerCommands commands;
    private final JPanel row = new JPanel(new MigLayout("insets 0, gap 10, hidemode 3, nogrid, fillx"));
    private final JLabel node = Widgets.caption("");
    private final JLabel progress = Widgets.caption("");
    private final Map<Field, AnswerField> entries = new EnumMap<>(Map.of(
            Field.VALUE, AnswerField.value(),
            Field.ALPHA, AnswerField.windowEnd("α", "Alpha"),
            Field.BETA, AnswerField.windowEnd("β", "Beta")));
    private final JButton next;
    private final List<JButton> ending;

    /** A field's text and the attempt's follow each other, and neither may answer the other's change. */
    private boolean isCopying;

    AnswerRow(Practice practice, AnswerCommands commands, PracticeCommands general) {
        this.practice = practice;
        this.commands = commands;
        next = Widgets.prominent(Widgets.following(commands.next));
        ending = List.of(Widgets.prominent(Widgets.button(general.another)), Widgets.button(general.again));
        entries.forEach(this::listen);
        progress.setName("Progress");
        row.setOpaque(false);
        row.add(node, "w 110:170:170");
        entries.values().forEach(row::add);
        Stream.of(
                        Widgets.prominent(Widgets.following(commands.check)),
                        Widgets.following(commands.sameAsParent),
                        Widgets.following(commands.cut),
                        Widgets.following(commands.goOn),
                        next,
                        Widgets.following(commands.cross),
                        Widgets.prominent(Widgets.following(commands.submit)),
                        ending.get(0),
                        ending.get(1),
                        Widgets.following(general.replay))
                .forEach(button -> row.add(button, "h 30!, wmin 84"));
        row.add(progress, "gapleft push, wmin 0");
    }

    JComponent component() {
        return row;
    }

    void show(Attempt attempt) {
        Stream.of(
                        commands.check,
                        commands.sameAsParent,
                        commands.cut,
                        commands.goOn,
                        commands.next,
                        commands.cross,
                        commands.submit)
                .forEach(Command::refresh);
        node.setVisible(attempt instanceof ExamAttempt);
        commands.exam().ifPresent(exam -> node.setText(exam.nodeName()));
        String description = attempt.picture().description();
        entries.forEach((field, entry) -> {
            entry.setVisible(attempt.fields().contains(field));
            entry.field.setEditable(attempt.takesText());
            entry.field.setFocusTraversalKeysEnabled(!(attempt instanceof ExamAttempt));
            entry.field.getAccessibleContext().setAccessibleDescription(description);
            if (!entry.text().equals(attempt.text(field))) {
                copy(() -> entry.field.setText(attempt.text(field)));
            }
        });
        ending.forEach(button -> button.setVisible(commands.hasQuizEnded()));
        progress.setText(attempt.progress());
    }

    /** Puts the focus where the next key should go. A cut question takes it off the buttons, so that Enter answers nothing. */
    void focus(Attempt attempt) {
        if (isCopying) {
            return;
        }
        if (commands.next.isPossible()) {
            next.requestFocusInWindow();
        } else if (!attempt.fields().isEmpty()) {
            Objects.requireNonNull(entries.get(attempt.field())).enter();
        } else {
            (commands.hasQuizEnded() ? ending.get(0) : row).requestFocusInWindow();
        }
    }

    private void listen(Field field, AnswerField entry) {
        entry.bind("ENTER", () -> practice.attempt().ifPresent(Attempt::enter));
        entry.bind("TAB", () -> tab(1));
        entry.bind("shift TAB", () -> tab(-1));
        for (Command letter : commands.letters) {
            String key = letter.keyNames().get(0);
            Stream.of(key, key.toLowerCase(Locale.ROOT)).forEach(typed -> entry.bind("typed " + typed, letter::run));
        }
        for (Command arrow : commands.arrows) {
            KeyStroke key = KeyStroke.getKeyStroke(arrow.keyNames().get(0));
            ActionListener usual = entry.field.getActionForKeyStroke(key);
            entry.bind(arrow.keyNames().get(0), () -> {
                if (commands.exam().isPresent()) {
                    arrow.run();
                } else if (usual != null) {
                    usual.actionPerformed(new ActionEvent(entry.field, ActionEvent.ACTION_PERFORMED, ""));
                }
            });
        }
        Widgets.onFocus(entry.field, event -> {
            if (event.getID() == FocusEvent.FOCUS_GAINED
                    && event.getCause() != FocusEvent.Cause.UNKNOWN
                    && event.getCause() != FocusEvent.Cause.ACTIVATION) {
                copy(() -> practice.attempt().ifPresent(attempt -> attempt.select(field)));
            }
        });
        Widgets.onChange(
                entry.field,
                () -> copy(() -> practice.attempt().ifPresent(attempt -> attempt.write(field, entry.text()))));
    }

    /** Past either end of the tree, Tab leaves the fields as it would anywhere. */
    private void tab(int direction) {
        if (commands.exam().filter(exam -> exam.tab(direction)).isPresent()) {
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
}
