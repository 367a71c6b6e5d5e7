package org.plyscope.desktop.watch;

import java.awt.BorderLayout;
import java.awt.Point;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSeparator;
import javax.swing.SwingConstants;
import javax.swing.Timer;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import org.plyscope.app.model.Command;
import org.plyscope.app.model.Presentation;
import org.plyscope.app.model.Settings;
import org.plyscope.app.model.Work;
import org.plyscope.app.model.Workbench;
import org.plyscope.app.watch.ExamplePick;
import org.plyscope.app.watch.NodeActions;
import org.plyscope.app.watch.SearchOptions;
import org.plyscope.app.watch.SidePicture;
import org.plyscope.app.watch.Transport;
import org.plyscope.app.watch.WatchCommands;
import org.plyscope.app.watch.WatchTree;
import org.plyscope.desktop.kit.Choice;
import org.plyscope.desktop.kit.DesktopShell;
import org.plyscope.desktop.kit.Mode;
import org.plyscope.desktop.kit.Painted;
import org.plyscope.desktop.kit.TreeCanvas;
import org.plyscope.desktop.kit.Widgets;

/** Puts the parts of Watch together. Each part listens to the workbench for itself. */
public final class WatchMode implements Mode {

    private final Workbench bench;
    private final Settings settings;
    private final TreeCanvas canvas;
    private final Painted side;
    private final TransportPanel transport;
    private final JPanel dock = new JPanel(new BorderLayout());
    /** Runs while the lecture view shows its controls. */
    private final Timer controlsShown = new Timer(Transport.CONTROLS_MILLIS, event -> hideControls());

    private @Nullable JComponent docked;
    private @Nullable Point mouse;
    public final WatchCommands commands;
    private final JPanel toolbar = new JPanel(new MigLayout("insets 0, gap 6, hidemode 3, nogrid, aligny center"));
    private final JPanel content = new JPanel(
            new MigLayout("insets 0, gap 0, fill, hidemode 3", "[grow, fill][fill]", "[grow, fill][fill][fill]"));

    /** The edit command gets a button beside the list of positions. */
    public WatchMode(DesktopShell shell, Command edit, NodeActions nodeActions) {
        bench = shell.bench();
        settings = shell.settings();
        WatchTree tree = new WatchTree(bench, settings, nodeActions);
        canvas = new TreeCanvas("Search tree", tree);
        canvas.setFocusable(true);
        Widgets.onPress(canvas, event -> canvas.requestFocusInWindow());
        commands = new WatchCommands(shell, tree, nodeActions, () -> ScoreboardPanel.open(shell));
        fillToolbar(shell, edit);

        side = Painted.of("This step in detail", new SidePicture(bench)::paint, bench.changed());
        transport = new TransportPanel(shell, commands);
        content.add(canvas, "cell 0 0, wmin 0, h 0:0:");
        content.add(new LegendBar(bench, tree, commands), "cell 0 1, wmin 0");
        content.add(side, "cell 1 0 1 2, w 280:21%:380");
        dock.add(new JSeparator(SwingConstants.VERTICAL), BorderLayout.WEST);
        content.add(dock, "cell 1 0 1 2, w 310:24%:420, hmin 0");
        content.add(transport, "cell 0 2 2 1, wmin 0");
        canvas.addMouseMotionListener(new MouseAdapter() {
            @Override
            public void mouseMoved(MouseEvent event) {
                showControls(event.getLocationOnScreen());
            }
        });
        bench.changed().listen(this::refresh);
        refresh();
    }

    /** Shows a panel, such as the editor, in the side panel's place; or with null gives that place back. */
    public void dock(@Nullable JComponent panel) {
        if (docked != null) {
            dock.remove(docked);
        }
        docked = panel;
        if (panel != null) {
            dock.add(panel);
        } else {
            canvas.requestFocusInWindow();
        }
        refresh();
        content.revalidate();
    }

    @Override
    public Optional<Work> work() {
        return Optional.of(bench.work());
    }

    @Override
    public List<Work> unsaved() {
        return bench.unsaved();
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
    public List<List<Command>> viewCommands() {
        return commands.views();
    }

    @Override
    public void shown() {
        canvas.requestFocusInWindow();
    }

    @Override
    public void hidden() {
        bench.playhead().setPlaying(false);
        bench.presentation().setLecture(false);
    }

    private void refresh() {
        Presentation presentation = bench.presentation();
        dock.setVisible(docked != null && !presentation.isLecture());
        side.setVisible(SidePicture.isWanted(bench, settings) && !dock.isVisible());
        transport.setVisible(!presentation.isLecture() || controlsShown.isRunning());
        mouse = presentation.isLecture() ? mouse : null;
        commands.refresh();
    }

    /** A change of the layout moves the mouse over the canvas too, but not over the screen. */
    private void showControls(Point onScreen) {
        if (bench.presentation().isLecture() && mouse != null && !mouse.equals(onScreen)) {
            controlsShown.restart();
            transport.setVisible(true);
        }
        mouse = onScreen;
    }

    private void hideControls() {
        if (!transport.isShowing() || (transport.getMousePosition() == null && !transport.isChoosing())) {
            controlsShown.stop();
            refresh();
        }
    }

    private void fillToolbar(DesktopShell shell, Command edit) {
        SearchOptions main = new SearchOptions(shell, true);
        SearchOptions second = new SearchOptions(shell, false);
        JComponent secondChoice = Choice.of(second, bench.changed());
        JComponent secondOptions = Widgets.dropDown(second.options());
        Choice<String> examples = Choice.of(new ExamplePick(shell, "Position"), bench.changed());
        examples.setPrototypeDisplayValue("sample-2");
        toolbar.add(examples, "wmin 110");
        toolbar.add(Widgets.button("Edit…", edit));
        // The lists stand in the order of the panes.
        JLabel with = Widgets.caption("with");
        toolbar.add(Widgets.toggle("Compare", commands.compare), "gapleft 12");
        toolbar.add(secondChoice, "wmin 100");
        toolbar.add(secondOptions);
        toolbar.add(with);
        toolbar.add(Choice.of(main, bench.changed()), "wmin 110");
        toolbar.add(Widgets.dropDown(main.options()));
        Runnable refresh = () -> {
            Stream.of(secondChoice, secondOptions, with)
                    .forEach(part -> part.setVisible(bench.lesson().with() != null));
        };
        bench.changed().listen(refresh);
        refresh.run();
    }
}
