package org.plyscope.ui.edit;

import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.JTextField;
import javax.swing.WindowConstants;
import net.miginfocom.swing.MigLayout;
import org.plyscope.ui.kit.Command;
import org.plyscope.ui.kit.Widgets;
import org.plyscope.ui.model.Notice;

/** A small modal dialog of labelled fields, which stays open and says why while its input is wrong. */
final class Form {
    private final JDialog dialog;
    private final JPanel panel = new JPanel(new MigLayout("insets 14, wrap 2, fillx", "[][grow, fill]"));

    Form(JFrame owner, String title) {
        dialog = new JDialog(owner, title, true);
    }

    JTextField field(String name, String tip, String text) {
        JTextField field = new JTextField(text);
        field.selectAll();
        return add(name, tip, field);
    }

    <T extends JComponent> T add(String name, String tip, T control) {
        panel.add(Controls.labelFor(control, name, tip));
        panel.add(control);
        return control;
    }

    /** Shows the form until it is cancelled, or until its action runs without an IllegalArgumentException. */
    void ask(String verb, Runnable action) {
        Status status = new Status();
        JButton confirm = Widgets.button(new Command(verb, () -> {
            try {
                action.run();
                dialog.dispose();
            } catch (IllegalArgumentException wrong) {
                status.show(Notice.problem(String.valueOf(wrong.getMessage())).text(), "");
            }
        }));
        Command cancel = new Command("Cancel", dialog::dispose);
        panel.add(status, "span, growx, w 300, h 58!");
        panel.add(confirm, "span, split 2, tag ok, growx 0");
        panel.add(Widgets.button(cancel), "tag cancel, growx 0");
        dialog.setContentPane(panel);
        dialog.getRootPane().setDefaultButton(confirm);
        Controls.bind(dialog, cancel.keys("ESCAPE"));
        dialog.setDefaultCloseOperation(WindowConstants.DISPOSE_ON_CLOSE);
        dialog.pack();
        dialog.setLocationRelativeTo(dialog.getOwner());
        dialog.setVisible(true);
    }
}
