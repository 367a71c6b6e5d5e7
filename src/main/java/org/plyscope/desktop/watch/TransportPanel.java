package org.plyscope.desktop.watch;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.util.List;
import java.util.function.Supplier;
import javax.swing.Icon;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JToggleButton;
import javax.swing.SwingConstants;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;
import org.plyscope.app.model.Command;
import org.plyscope.app.model.Playhead;
import org.plyscope.app.model.Presentation;
import org.plyscope.app.model.Settings;
import org.plyscope.app.model.Workbench;
import org.plyscope.app.watch.ExamplePick;
import org.plyscope.app.watch.Transport;
import org.plyscope.app.watch.WatchCommands;
import org.plyscope.desktop.kit.Choice;
import org.plyscope.desktop.kit.DesktopShell;
import org.plyscope.desktop.kit.Icons;
import org.plyscope.desktop.kit.Sentences;
import org.plyscope.desktop.kit.TintedBar;
import org.plyscope.desktop.kit.Widgets;
import org.plyscope.view.explain.step.Narration;

/** The foot of Watch: the narration, the buttons, the timeline and the speed. The lecture view has its own narration. */
final class TransportPanel extends TintedBar {

    private final Workbench bench;
    private final Transport transport;

    private final Sentences narration = new Sentences("Narration", 18);

    private final JToggleButton ask;
    private final List<JComponent> onlyInLecture;

    /** It waits for the first step, so that the first screen has few controls. It keeps its place meanwhile. */
    private final Choice<Double> speeds;

    /** Made when the lecture view first needs it. */
    private final Supplier<Choice<String>> examples;

    private @Nullable Choice<String> example;

    private final Settings settings;
    private final JLabel counter = Widgets.caption("");
    private final Timer ticks;

    TransportPanel(DesktopShell shell, WatchCommands commands) {
        super("insets 3 16 5 14, gap 4 0, fillx, hidemode 3, nogrid");
        this.bench = shell.bench();
        this.transport = new Transport(bench);
        this.ticks = new Timer(0, event -> transport.tick());
        this.settings = shell.settings();
        this.onlyInLecture =
                List.of(Widgets.toggle("Compare", commands.compare), Widgets.toggle("Code", commands.code));
        JButton step = Widgets.prominent(iconButton(commands.forward, Icons.FORWARD));
        step.setText("Step");
        step.setHorizontalTextPosition(SwingConstants.LEADING);
        this.speeds = Choice.of(transport, bench.changed());
        this.ask = Widgets.toggle(commands.ask.name(), commands.ask);
        this.examples = () -> Choice.of(new ExamplePick(shell, "Example"), bench.changed());

        add(narration, "h 56!, growx, wmin 0");
        add(Widgets.following(commands.storedEntry));
        add(Widgets.following(commands.trial.keep), "h 30!");
        add(Widgets.following(commands.trial.done), "h 30!");
        add(iconButton(commands.first, Icons.FIRST), "newline, w 38!, h 30!");
        add(iconButton(commands.back, Icons.BACK), "w 44!, h 30!");
        add(step, "w 84!, h 30!");
        add(iconButton(commands.last, Icons.LAST), "w 38!, h 30!");
        add(Widgets.following(commands.nextCutoff), "gapleft 12, wmin pref, h 30!");

        add(new TimelineSlider(bench), "gapleft 10, growx, wmin 60, h 34!");
        add(counter, "gapleft 6");
        add(speeds, "gapleft 6, wmin pref, hidemode 0");
        add(Widgets.following(commands.play), "w 70!, h 30!, gapright 12");
        add(ask, "h 30!");
        onlyInLecture.forEach(button -> add(button, "h 30!"));
        add(Widgets.following(commands.lecture), "h 30!");
        counter.setName("Step");
        bench.changed().listen(this::refresh);
        refresh();
    }

    /** Whether the list of examples is open. */
    boolean isChoosing() {
        return example != null && example.isPopupVisible();
    }

    private void refresh() {
        Playhead playhead = bench.playhead();
        Presentation presentation = bench.presentation();
        Narration said = transport.narration("Press → to take the first step, or Space to run.");
        narration.setVisible(!presentation.isLecture());
        counter.setVisible(!presentation.isLecture());
        narration.setLargest(settings.hasLargeText() ? 22 : 18);
        narration.show(said.headline(), said.detail());
        onlyInLecture.forEach(button -> button.setVisible(presentation.isLecture()));
        speeds.setVisible(playhead.moment() > 0 || playhead.isPlaying());
        if (example == null && presentation.isLecture()) {
            example = examples.get();
            add(example, "w 110:230:, h 30!", getComponentZOrder(ask));
        }
        if (example != null) {
            example.setVisible(presentation.isLecture());
        }
        ask.setVisible(presentation.isLecture() || presentation.asksClass());
        counter.setText(transport.counter());
        counter.setPreferredSize(new Dimension(
                counter.getFontMetrics(counter.getFont()).stringWidth(transport.widestCounter()) + 4,
                UIScale.scale(20)));
        counter.setMinimumSize(counter.getPreferredSize());
        ticks.setDelay(transport.tickMillis());
        Widgets.runWhile(ticks, playhead.isPlaying());
    }

    private static JButton iconButton(Command command, Icon icon) {
        JButton button = Widgets.button("", command);
        button.setIcon(icon);
        return button;
    }
}
