package org.plyscope.desktop;

import java.awt.CardLayout;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JToggleButton;
import net.miginfocom.swing.MigLayout;
import org.plyscope.app.model.Command;
import org.plyscope.app.model.SaveFile;
import org.plyscope.app.model.Signal;
import org.plyscope.app.model.Work;
import org.plyscope.desktop.kit.DesktopShell;
import org.plyscope.desktop.kit.Mode;
import org.plyscope.desktop.kit.Widgets;
import org.plyscope.desktop.play.PlayMode;
import org.plyscope.desktop.practice.PracticeMode;
import org.plyscope.teach.practice.SavedPractice;

/** Watch, Practice and Play, and the switch between them. A mode is made when it is first shown. */
final class Modes {
    private static final String WATCH = "Watch";
    private static final String PRACTICE = "Practice";

    private final Map<String, Supplier<Mode>> makers = new LinkedHashMap<>();
    private final Map<String, Mode> made = new HashMap<>();
    private final List<Command> switches = new ArrayList<>();
    private final JPanel toolbar = new JPanel(new CardLayout());
    private final JPanel content = new JPanel(new CardLayout());
    private final Signal switched = new Signal();
    private String front = WATCH;

    Modes(DesktopShell shell, Mode watch) {
        add(WATCH, "Step through a search", () -> watch);
        add(PRACTICE, "Do a search yourself, and have it marked", () -> new PracticeMode(shell));
        add("Play", "Play against the rules of thumb or a search", () -> new PlayMode(shell));
        front();
    }

    JComponent toolbar() {
        return toolbar;
    }

    JComponent content() {
        return content;
    }

    JComponent switcher() {
        JPanel switcher = new JPanel(new MigLayout("insets 0, gap 0"));
        for (Command command : switches) {
            JToggleButton button = Widgets.tab(command);
            button.setName(command.name() + " mode");

            switcher.add(button, "h 30!");
            command.refresh();
        }
        return switcher;
    }

    List<Command> switches() {
        return switches;
    }

    Signal switched() {
        return switched;
    }

    String title() {
        return front;
    }

    boolean isWatching() {
        return front.equals(WATCH);
    }

    Mode front() {
        return mode(front);
    }

    /** The work that would be lost with the window, that on screen first. */
    List<Work> unsaved() {
        return Stream.concat(Stream.of(front()), made.values().stream())
                .distinct()
                .flatMap(mode -> mode.unsaved().stream())
                .toList();
    }

    void practise(SavedPractice answers, SaveFile file, Runnable ready) {
        ((PracticeMode) mode(PRACTICE)).resume(answers, file, () -> {
            show(PRACTICE);
            ready.run();
        });
    }

    void showWatch() {
        show(WATCH);
    }

    private Mode mode(String title) {
        Mode mode = made.get(title);
        if (mode == null) {
            mode = Objects.requireNonNull(makers.get(title)).get();
            made.put(title, mode);
            toolbar.add(mode.toolbar(), title);
            content.add(mode.content(), title);
        }
        return mode;
    }

    private void add(String title, String tip, Supplier<Mode> maker) {
        makers.put(title, maker);
        switches.add(new Command(title, () -> show(title))
                .ticked(() -> front.equals(title))
                .keys("menu " + makers.size())
                .tip(tip));
    }

    private void show(String title) {
        if (!title.equals(front)) {
            front().hidden();
            front = title;
            Mode mode = front();
            ((CardLayout) toolbar.getLayout()).show(toolbar, title);
            ((CardLayout) content.getLayout()).show(content, title);
            mode.shown();
            switched.fire();
        }
        switches.forEach(Command::refresh);
    }
}
