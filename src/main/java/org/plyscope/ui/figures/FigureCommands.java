package org.plyscope.ui.figures;

import java.util.List;
import org.plyscope.ui.kit.Command;
import org.plyscope.ui.kit.Shell;

/** The File menu's commands for pictures, slides and worksheets. */
public final class FigureCommands {
    public FigureCommands(Shell shell) {}

    public List<Command> commands() {
        return List.of();
    }
}
