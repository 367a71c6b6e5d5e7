package org.plyscope.desktop.kit;

import com.formdev.flatlaf.ui.FlatLabelUI;
import javax.swing.JComponent;
import javax.swing.plaf.ComponentUI;

/** Keeps a label from reading HTML, also in dialogs that others build. Swing finds it by its name. */
public final class LiteralLabelUI extends FlatLabelUI {
    private LiteralLabelUI() {
        super(false);
    }

    public static ComponentUI createUI(JComponent label) {
        Widgets.literal(label);
        return new LiteralLabelUI();
    }
}
