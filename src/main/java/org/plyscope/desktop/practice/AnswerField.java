package org.plyscope.desktop.practice;

import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextField;
import javax.swing.KeyStroke;
import net.miginfocom.swing.MigLayout;
import org.plyscope.desktop.kit.Widgets;

/** A small text field with its label. */
final class AnswerField extends JPanel {

    final JTextField field = new JTextField();

    AnswerField(String label, String name, String tip, int width) {
        super(new MigLayout("insets 0, gap 5, filly"));
        setOpaque(false);
        JLabel caption = new JLabel(label);
        caption.setLabelFor(field);
        Widgets.named(field, name, tip);
        add(caption);
        add(field, "w " + width + "!, h 30!");
    }

    static AnswerField value() {
        return new AnswerField("Value", "Value", "A number such as 3, or a bound such as <=2", 76);
    }

    static AnswerField windowEnd(String letter, String name) {
        return new AnswerField(letter, name, "A number, or inf or -inf", 64);
    }

    String text() {
        return field.getText();
    }

    /** Takes the focus, so that typing replaces what is there. */
    void enter() {
        field.requestFocusInWindow();
        field.selectAll();
    }

    /** Gives a key, as Swing names it, another meaning while this field has the focus. */
    void bind(String key, Runnable action) {
        field.registerKeyboardAction(event -> action.run(), KeyStroke.getKeyStroke(key), WHEN_FOCUSED);
    }
}
