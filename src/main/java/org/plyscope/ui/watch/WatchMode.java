package org.plyscope.ui.watch;

import java.util.List;
import javax.swing.JComponent;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.plyscope.ui.kit.Command;
import org.plyscope.ui.kit.Mode;
import org.plyscope.ui.kit.NodeActions;
import org.plyscope.ui.kit.PositionChoice;
import org.plyscope.ui.kit.SearchControls;
import org.plyscope.ui.kit.Shell;
import org.plyscope.ui.kit.Widgets;
import org.plyscope.ui.model.Workbench;

/** Puts the parts of Watch together. Each part listens to the workbench for itself. */
public final class WatchMode implements Mode {
    private final Workbench bench;
    private final TreeCanvas canvas;
    private final WatchCommands commands;
    private final JPanel toolbar = new JPanel(new MigLayout("insets 0, gap 6, hidemode 3, nogrid, aligny center"));
    private final JPanel content = new JPanel(
            new MigLayout("insets 0, gap 0, fill, hidemode 3", "[grow, fill][fill]", "[grow, fill][fill][fill]"));

    /** The edit command gets a button beside the list of positions. */
    public WatchMode(Shell shell, Command edit, NodeActions nodeActions) {
        bench = shell.bench();
        canvas = new TreeCanvas(bench);
        new CanvasMouse(canvas, bench, nodeActions).attachTo(canvas);
        commands = new WatchCommands(shell, canvas);
        fillToolbar(shell, edit);

        SidePanel side = new SidePanel(bench);
        content.add(canvas, "cell 0 0, wmin 0, h 0:0:");
        content.add(new MapPanel(bench, commands), "cell 0 1, wmin 0, h 64:11.5%:100");
        content.add(side, "cell 1 0 1 2, w 290:24%:420");
        content.add(new TransportPanel(bench, commands), "cell 0 2 2 1, wmin 0");
        Runnable refresh = () -> {
            side.setVisible(bench.playhead().replay().lanes() == 1);
            commands.groups().forEach(group -> group.forEach(Command::refresh));
            commands.views().forEach(Command::refresh);
        };
        bench.changed().listen(refresh);
        refresh.run();
    }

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
        return commands.groups();
    }

    /** The commands of the View menu that concern the tree. */
    public List<Command> viewCommands() {
        return commands.views();
    }

    @Override
    public void shown() {
        canvas.requestFocusInWindow();
    }

    @Override
    public void hidden() {
        bench.playhead().setPlaying(false);
    }

    private void fillToolbar(Shell shell, Command edit) {
        SearchControls main = new SearchControls(bench, true);
        SearchControls second = new SearchControls(bench, false);
        toolbar.add(new PositionChoice(shell).component(), "wmin 110");
        toolbar.add(Widgets.button("Edit…", edit));
        toolbar.add(main.choice(), "gapleft 12, wmin 110");
        toolbar.add(main.options());
        toolbar.add(Widgets.toggle("Compare", commands.compare), "gapleft 12");
        toolbar.add(second.choice(), "wmin 100");
        toolbar.add(second.options(), "w 34!, growy");
        Runnable refresh = () -> {
            second.choice().setVisible(bench.lesson().with() != null);
            second.options().setVisible(bench.lesson().with() != null);
        };
        bench.changed().listen(refresh);
        refresh.run();
    }
}
