package org.plyscope.ui.practice;

import java.util.List;
import javax.swing.JComponent;
import javax.swing.JPanel;
import org.plyscope.ui.kit.Command;
import org.plyscope.ui.kit.Mode;
import org.plyscope.ui.kit.Shell;

/** The Practice mode. */
public final class PracticeMode implements Mode {
    private final JPanel toolbar = new JPanel();
    private final JPanel content = new JPanel();

    public PracticeMode(Shell shell) {}

    @Override
    public JComponent toolbar() {
        return toolbar;
    }

    @Override
    public JComponent content() {
        return content;
    }

    @Override
    public List<List<Command>> commands() {
        return List.of();
    }
}
