package org.plyscope.desktop.watch;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Container;
import java.awt.Dimension;
import java.awt.event.HierarchyBoundsAdapter;
import java.awt.event.HierarchyEvent;
import java.util.List;
import java.util.function.Supplier;
import javax.swing.Icon;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.SwingConstants;
import javax.swing.Timer;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import org.plyscope.app.lesson.FirstLesson;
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
import org.plyscope.desktop.kit.OfferButtons;
import org.plyscope.desktop.kit.Sentences;
import org.plyscope.desktop.kit.TintedBar;
import org.plyscope.desktop.kit.Widgets;
import org.plyscope.view.explain.step.Narration;

/** The foot of Watch: the narration, the buttons, the timeline and the speed. The lecture view has its own narration. */
final class TransportPanel extends TintedBar {

    private final Workbench bench;
    private final Transport transport;
    private final FirstLesson lesson;
    private final OfferButtons offers = new OfferButtons();
    private final JPanel steps = new JPanel(new MigLayout("insets 0, gap 4 0, fillx, hidemode 3, nogrid"));

    private final Sentences narration = new Sentences("Narration", 18);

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
        this.transport = new Transport(bench, commands);
        this.ticks = new Timer(0, event -> transport.tick());
        this.settings = shell.settings();
        this.lesson = commands.lesson;
        this.onlyInLecture =
                List.of(Widgets.toggle("Compare", commands.compare), Widgets.toggle("Code", commands.code));
        JButton step = Widgets.prominent(iconButton(commands.forward, Icons.FORWARD));
        step.setText("Step");
        step.setHorizontalTextPosition(SwingConstants.LEADING);
        this.speeds = Choice.of(transport, bench.changed());

        this.examples = () -> Choice.of(new ExamplePick(shell, "Example"), bench.changed());

        add(narration, "hmin pref, growx, w 0:0:");
        add(Widgets.following(commands.storedEntry));
        add(Widgets.following(commands.trial.keep), "h 30!");
        add(Widgets.following(commands.trial.done), "h 30!");
        add(offers);
        add(steps, "newline, growx, wmin 0");
        steps.setOpaque(false);
        steps.add(iconButton(commands.first, Icons.FIRST), "w 38!, h 30!");
        steps.add(iconButton(commands.back, Icons.BACK), "w 44!, h 30!");
        steps.add(step, "w 84!, h 30!");
        steps.add(iconButton(commands.last, Icons.LAST), "w 38!, h 30!");
        steps.add(Widgets.toggle(commands.ask.name(), commands.ask), "gapleft 12, h 30!");
        steps.add(Widgets.following(commands.nextCutoff), "wmin pref, h 30!");

        steps.add(new TimelineSlider(bench), "gapleft 10, growx, wmin 60, h 34!");
        steps.add(counter, "gapleft 6");
        steps.add(speeds, "gapleft 6, wmin pref, hidemode 0");
        steps.add(Widgets.following(commands.play), "w 70!, h 30!, gapright 12");
        onlyInLecture.forEach(button -> steps.add(button, "h 30!"));
        steps.add(Widgets.following(commands.lecture), "h 30!");
        addHierarchyBoundsListener(new HierarchyBoundsAdapter() {
            @Override
            public void ancestorResized(HierarchyEvent event) {
                sizeTheSentence();
            }
        });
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
        Narration said = transport.narration(false);
        narration.setVisible(!presentation.isLecture());
        counter.setVisible(!presentation.isLecture());
        sizeTheSentence();
        steps.setVisible(!lesson.standsStill());
        if (offers.show(transport.offers(), Integer.MAX_VALUE) && transport.focus() != Transport.Focus.STAYS) {
            (transport.focus() == Transport.Focus.SENTENCE ? narration : offers.getComponent(0)).requestFocusInWindow();
        }
        narration.show(said.headline(), said.detail());
        onlyInLecture.forEach(button -> button.setVisible(presentation.isLecture()));
        speeds.setVisible(playhead.moment() > 0 || playhead.isPlaying());
        if (example == null && presentation.isLecture()) {
            example = examples.get();
            steps.add(example, "w 110:230:, h 30!", steps.getComponentZOrder(onlyInLecture.get(0)));
        }
        if (example != null) {
            example.setVisible(presentation.isLecture());
        }

        counter.setText(transport.counter());
        counter.setPreferredSize(new Dimension(
                counter.getFontMetrics(counter.getFont()).stringWidth(transport.widestCounter()) + 4,
                UIScale.scale(20)));
        counter.setMinimumSize(counter.getPreferredSize());
        ticks.setDelay(transport.tickMillis());
        Widgets.runWhile(ticks, playhead.isPlaying());
    }

    /** The sentence grows with the window. A page of the first lesson has the room of the buttons too. */
    private void sizeTheSentence() {
        Container whole = getParent();
        double growth = whole == null
                ? 1
                : Math.max(
                        1,
                        Math.min(
                                UIScale.unscale(whole.getWidth()) / 1280.0,
                                UIScale.unscale(whole.getHeight()) / 620.0));
        narration.setLargest(Math.rint(growth * (settings.hasLargeText() ? 22 : lesson.standsStill() ? 20 : 18)));
        Dimension size = UIScale.scale(new Dimension(0, (int) (growth * 56) + (lesson.standsStill() ? 34 : 0)));
        if (!size.equals(narration.getPreferredSize())) {
            narration.setPreferredSize(size);
            narration.revalidate();
        }
    }

    private static JButton iconButton(Command command, Icon icon) {
        JButton button = Widgets.button("", command);
        button.setIcon(icon);
        return button;
    }
}
