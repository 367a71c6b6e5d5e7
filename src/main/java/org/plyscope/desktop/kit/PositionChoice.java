package org.plyscope.desktop.kit;

import java.util.stream.Stream;
import javax.swing.JComponent;
import org.plyscope.app.model.Document;
import org.plyscope.catalog.lesson.Examples;

/** The list of the bundled examples, with the user's own lesson on top while one is open. */
public final class PositionChoice {
    /** Stands for the user's own lesson among the examples' names. */
    private static final String OWN = "";

    private final DesktopShell shell;
    private final Choice<String> choice;

    public PositionChoice(DesktopShell shell) {
        this(shell, "Position");
    }

    public PositionChoice(DesktopShell shell, String name) {
        this.shell = shell;
        this.choice = new Choice<>(name, "The samples, and a short course of examples", this::title, this::pick);
        choice.groupBy(Examples::lectureOf);
        choice.setPrototypeDisplayValue("sample-2");
        shell.bench().changed().listen(this::refresh);
        refresh();
    }

    public JComponent component() {
        return choice;
    }

    public boolean isOpen() {
        return choice.isPopupVisible();
    }

    private String title(String name) {
        Document open = shell.bench().document();
        return name.equals(OWN) ? open.name() + (open.isEdited() ? " (edited)" : "") : Examples.title(name);
    }

    private void pick(String name) {
        if (!name.equals(OWN)) {
            shell.dropEditsFor(() -> shell.bench().openExample(name));
        }
        refresh();
    }

    private void refresh() {
        String shown = shell.bench().document().file() == null
                ? Examples.titled(title(OWN)).orElse(OWN)
                : OWN;
        choice.show(
                shown.equals(OWN)
                        ? Stream.concat(Stream.of(OWN), Examples.names().stream())
                                .toList()
                        : Examples.names(),
                shown);
        choice.repaint();
    }
}
