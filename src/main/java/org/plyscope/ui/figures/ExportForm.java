package org.plyscope.ui.figures;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.JCheckBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JOptionPane;
import javax.swing.JPanel;
import javax.swing.JSpinner;
import javax.swing.SpinnerNumberModel;
import net.miginfocom.swing.MigLayout;
import org.plyscope.ui.kit.Choice;
import org.plyscope.ui.kit.FileDialogs;
import org.plyscope.ui.kit.Shell;
import org.plyscope.ui.kit.Widgets;

/** A few labelled fields, asked for in a dialog before a file is chosen. */
final class ExportForm {
    private final JPanel panel = new JPanel(new MigLayout("insets 0, wrap 2", "[right]10[220::, fill]"));

    /** A line that says what will be exported. */
    ExportForm(String about) {
        panel.add(Widgets.caption(about), "span, left, wmax 460, gapbottom 6");
    }

    <T> Choice<T> choice(String label, List<T> choices, T chosen, Function<T, String> text) {
        Choice<T> choice = new Choice<>(label, label, text, picked -> {});
        choice.show(choices, chosen);
        return add(label, choice);
    }

    JSpinner number(String label, int value, int least, int most) {
        JSpinner spinner = new JSpinner(new SpinnerNumberModel(value, least, most, 1));
        spinner.setEditor(new JSpinner.NumberEditor(spinner, "0"));
        return add(label, spinner);
    }

    JCheckBox tick(String text) {
        JCheckBox box = new JCheckBox(text);
        box.setName(text);
        panel.add(box, "skip 1");
        return box;
    }

    /** Keeps some fields greyed out unless a choice is one that they apply to. */
    static <T> void enableWhen(Choice<T> choice, Predicate<T> applies, JComponent... fields) {
        Runnable refresh = () -> Stream.of(fields).forEach(field -> field.setEnabled(applies.test(chosen(choice))));
        choice.addActionListener(event -> refresh.run());
        refresh.run();
    }

    static <T> T chosen(Choice<T> choice) {
        return choice.getItemAt(choice.getSelectedIndex());
    }

    static int value(JSpinner spinner) {
        return (Integer) spinner.getValue();
    }

    /** Shows the form and, unless it is cancelled, asks for a file. */
    Optional<Path> ask(Shell shell, String title, Supplier<String> suggestion) {
        String[] answers = {"Choose a file…", "Cancel"};
        int answer = JOptionPane.showOptionDialog(
                shell.frame(),
                panel,
                title,
                JOptionPane.DEFAULT_OPTION,
                JOptionPane.PLAIN_MESSAGE,
                null,
                answers,
                answers[0]);
        return answer == 0 ? FileDialogs.toSave(shell, title, suggestion.get()) : Optional.empty();
    }

    private <C extends JComponent> C add(String label, C field) {
        JLabel name = new JLabel(label);
        name.setLabelFor(field);
        field.setName(label);
        panel.add(name);
        panel.add(field);
        return field;
    }
}
