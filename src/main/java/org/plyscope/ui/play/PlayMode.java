package org.plyscope.ui.play;

import java.util.List;
import javax.swing.JComponent;
import javax.swing.JPanel;
import org.plyscope.ui.kit.Command;
import org.plyscope.ui.kit.Mode;
import org.plyscope.ui.kit.Shell;

/** The Play mode. */
public final class PlayMode implements Mode {
    private final JPanel toolbar = new JPanel();
    private final JPanel content = new JPanel();

    public PlayMode(Shell shell) {}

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
