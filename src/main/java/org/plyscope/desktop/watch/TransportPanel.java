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
import org.plyscope.app.watch.TrialCommands;
import org.plyscope.app.watch.WatchCommands;
import org.plyscope.desktop.kit.Choice;
import org.plyscope.desktop.kit.DesktopShell;
import org.plyscope.desktop.kit.Icons;
import org.plyscope.desktop.kit.PositionChoice;
import org.plyscope.desktop.kit.Sentences;
import org.plyscope.desktop.kit.TintedBar;
import org.plyscope.desktop.kit.Widgets;
import org.plyscope.text.Words;
import org.plyscope.view.explain.step.Narration;

/** The foot of Watch: the narration, the buttons, the timeline and the speed. The lecture view has its own narration. */
final class TransportPanel extends TintedBar {
    /** Steps a second. */
    private static final List<Double> SPEEDS = List.of(0.5, 1.0, 2.0, 4.0, 10.0, 50.0, 1_000.0, 20_000.0);

    private static final int SHORTEST_TICK_MILLIS = 20;

    private final Workbench bench;

    private final Sentences narration = new Sentences("Narration", 18);
    private final JButton play;
    private final JButton storedEntry;
    private final JButton nextCutoff;
    private final JButton keep;
    private final JButton done;
    private final TrialCommands trial;
    private final JButton lecture;
    private final JToggleButton ask;
    private final List<JComponent> onlyInLecture;

    /** It waits for the first step, so that the first screen has few controls. It keeps its place meanwhile. */
    private final Choice<Double> speeds;

    /** Made when the lecture view first needs it. */
    private final Supplier<PositionChoice> examples;

    private @Nullable PositionChoice example;

    private final Settings settings;
    private final JLabel counter = Widgets.caption("");
    private final Timer ticks;
    private double speed = 1;

    TransportPanel(DesktopShell shell, WatchCommands commands) {
        super("insets 3 16 5 14, gap 4 0, fillx, hidemode 3, nogrid");
        this.bench = shell.bench();
        this.ticks =
                new Timer(0, event -> bench.playhead().playOn((int) Math.max(1, speed * SHORTEST_TICK_MILLIS / 1000)));
        this.settings = shell.settings();
        this.play = Widgets.button("Run", commands.play);
        this.nextCutoff = Widgets.button(commands.nextCutoff);
        this.lecture = Widgets.button("Present", commands.lecture);
        this.onlyInLecture =
                List.of(Widgets.toggle("Compare", commands.compare), Widgets.toggle("Code", commands.code));
        JButton step = Widgets.prominent(iconButton(commands.forward, Icons.FORWARD));
        step.setText("Step");
        step.setHorizontalTextPosition(SwingConstants.LEADING);
        this.storedEntry = Widgets.button("Go to the entry", commands.storedEntry);
        this.speeds = new Choice<>("Speed", "Steps a second while running", TransportPanel::label, this::setSpeed);
        speeds.show(SPEEDS, speed);
        setSpeed(speed);

        this.ask = Widgets.toggle(commands.ask.name(), commands.ask);
        this.examples = () -> new PositionChoice(shell, "Example");

        add(narration, "h 56!, growx, wmin 0");
        add(storedEntry);
        this.trial = commands.trial;
        this.keep = Widgets.button(trial.keep);
        this.done = Widgets.button("Done", trial.done);
        add(keep, "h 30!");
        add(done, "h 30!");
        add(iconButton(commands.first, Icons.FIRST), "newline, w 38!, h 30!");
        add(iconButton(commands.back, Icons.BACK), "w 44!, h 30!");
        add(step, "w 84!, h 30!");
        add(iconButton(commands.last, Icons.LAST), "w 38!, h 30!");
        add(nextCutoff, "gapleft 12, wmin pref, h 30!");

        add(new TimelineSlider(bench), "gapleft 10, growx, wmin 60, h 34!");
        add(counter, "gapleft 6");
        add(speeds, "gapleft 6, wmin pref, hidemode 0");
        add(play, "w 70!, h 30!, gapright 12");
        add(ask, "h 30!");
        onlyInLecture.forEach(button -> add(button, "h 30!"));
        add(lecture, "h 30!");
        counter.setName("Step");
        bench.changed().listen(this::refresh);
        refresh();
    }

    /** Whether the list of examples is open. */
    boolean isChoosing() {
        return example != null && example.isOpen();
    }

    private void refresh() {
        Playhead playhead = bench.playhead();
        Presentation presentation = bench.presentation();
        Narration said = playhead.narration();
        narration.setVisible(!presentation.isLecture());
        counter.setVisible(!presentation.isLecture());
        narration.setLargest(settings.hasLargeText() ? 22 : 18);
        if (playhead.moment() == 0 && !playhead.replay().isOfTrace()) {
            boolean hasNote = !playhead.replay().introduction().note().isEmpty() && !presentation.asksClass();
            narration.show(
                    "Press → to take the first step, or Space to run.",
                    hasNote ? said.detail() : said.headline() + " " + said.detail());
        } else {
            narration.show(said.headline(), said.detail());
        }

        onlyInLecture.forEach(button -> button.setVisible(presentation.isLecture()));
        speeds.setVisible(playhead.moment() > 0 || playhead.isPlaying());
        if (example == null && presentation.isLecture()) {
            example = examples.get();
            add(example.component(), "w 110:230:, h 30!", getComponentZOrder(ask));
        }
        if (example != null) {
            example.component().setVisible(presentation.isLecture());
        }
        ask.setVisible(presentation.isLecture() || presentation.asksClass());
        lecture.setText(presentation.isLecture() ? "Leave" : "Present");
        nextCutoff.setText(
                presentation.asksClass()
                        ? "Next question"
                        : "Next " + playhead.replay().stopName());
        storedEntry.setVisible(playhead.storingStep().isPresent() && !playhead.isPlaying());
        keep.setVisible(bench.trial().isPresent());
        done.setVisible(trial.done.isPossible());
        play.setText(playhead.isPlaying() ? "Pause" : "Run");
        // The label is as wide as its longest text, so that the timeline does not jitter.
        String total = Words.count(playhead.length());
        counter.setText("Step " + Words.count(playhead.moment()) + (presentation.asksClass() ? "" : " of " + total));
        String widest = ("Step " + total + " of " + total).replaceAll("[0-9]", "4");
        counter.setPreferredSize(
                new Dimension(counter.getFontMetrics(counter.getFont()).stringWidth(widest) + 4, UIScale.scale(20)));
        counter.setMinimumSize(counter.getPreferredSize());
        Widgets.runWhile(ticks, playhead.isPlaying());
    }

    private void setSpeed(double stepsPerSecond) {
        speed = stepsPerSecond;
        ticks.setDelay((int) Math.max(SHORTEST_TICK_MILLIS, 1000 / speed));
    }

    private static String label(double speed) {
        return (speed < 1 ? "½" : Words.count((long) speed)) + "×";
    }

    private static JButton iconButton(Command command, Icon icon) {
        JButton button = Widgets.button("", command);
        button.setIcon(icon);
        return button;
    }
}
