package org.plyscope.desktop.kit;

import java.util.List;
import java.util.function.Function;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.JSpinner;
import javax.swing.JTextField;
import javax.swing.SpinnerNumberModel;
import javax.swing.WindowConstants;
import net.miginfocom.swing.MigLayout;
import org.plyscope.app.model.Command;
import org.plyscope.app.model.Form;
import org.plyscope.app.model.Signal;
import org.plyscope.text.InputException;
import org.plyscope.text.Words;

/** A small modal dialog of labelled fields, which stays open and says why while its input is wrong. */
public final class FormDialog {
    private final JDialog dialog;
    private final JPanel panel =
            new JPanel(new MigLayout("insets 14, wrap 2, fillx, hidemode 3", "[][220::, grow, fill]"));
    private boolean isConfirmed;

    public FormDialog(JFrame owner) {
        dialog = new JDialog(owner, true);
    }

    static void show(JFrame owner, Form form, Runnable action) {
        FormDialog dialog = new FormDialog(owner);
        if (!form.about.isEmpty()) {
            dialog.about(form.about);
        }
        Signal chosen = new Signal();
        for (Form.Field field : form.fields()) {
            if (field.choices.isEmpty()) {
                JTextField box = dialog.field(field.name, field.tip, field.text());
                Widgets.onChange(box, () -> field.setText(box.getText()));
                chosen.listen(() -> box.setEnabled(field.applies()));
            } else {
                Choice<String> list = dialog.choice(field.name, field.choices, field.text(), text -> text);
                list.addActionListener(event -> {
                    field.setText(list.chosen());
                    chosen.fire();
                });
            }
        }
        chosen.fire();
        dialog.ask(form.title, form.verb, action);
    }

    /** Adds a line that says what the form is for. */
    public FormDialog about(String text) {
        panel.add(Widgets.caption(text), "span, wmax 460, gapbottom 6");
        return this;
    }

    public JTextField field(String name, String tip, String text) {
        JTextField field = new JTextField(text);
        field.selectAll();
        return add(name, tip, field);
    }

    public <T> Choice<T> choice(String name, List<T> choices, T chosen, Function<T, String> label) {
        Choice<T> choice = new Choice<>(name, name, label, picked -> {});
        choice.show(choices, chosen);
        return add(name, name, choice);
    }

    public JSpinner number(String name, int value, int least, int most) {
        JSpinner spinner = new JSpinner(new SpinnerNumberModel(value, least, most, 1));
        spinner.setEditor(new JSpinner.NumberEditor(spinner, "0"));
        return add(name, name, spinner);
    }

    public static int value(JSpinner number) {
        return (Integer) number.getValue();
    }

    public JCheckBox tick(String text) {
        JCheckBox box = Widgets.named(new JCheckBox(text), text, text);
        panel.add(box, "skip 1");
        return box;
    }

    public <T extends JComponent> T add(String name, String tip, T control) {
        panel.add(Widgets.labelFor(control, name, tip));
        panel.add(control);
        return control;
    }

    /** Shows the form until its action runs without an InputException, and returns false if it is cancelled first. */
    public boolean ask(String title, String verb, Runnable action) {
        Sentences problem = Sentences.status();
        JButton confirm = Widgets.button(new Command(verb, () -> {
            try {
                action.run();
                isConfirmed = true;
                dialog.dispose();
            } catch (InputException wrong) {
                problem.showStatus(Words.capital(wrong.getMessage()), "");
                problem.setVisible(true);
                dialog.pack();
            }
        }));
        Command cancel = new Command("Cancel", dialog::dispose);
        problem.setVisible(false);
        panel.add(problem, "span, growx, w 300, h 58!");
        panel.add(confirm, "span, split 2, tag ok, growx 0, gaptop 10");
        panel.add(Widgets.button(cancel), "tag cancel, growx 0, gaptop 10");
        dialog.setTitle(title);
        dialog.setContentPane(panel);
        dialog.getRootPane().setDefaultButton(confirm);
        new CommandAction(cancel.keys("ESCAPE")).bindIn(dialog);
        dialog.setDefaultCloseOperation(WindowConstants.DISPOSE_ON_CLOSE);
        dialog.pack();
        dialog.setLocationRelativeTo(dialog.getOwner());
        dialog.setVisible(true);
        return isConfirmed;
    }
}
