package org.plyscope.ui.kit;

import java.util.List;
import java.util.stream.Stream;
import javax.swing.JComponent;
import org.plyscope.lesson.Examples;
import org.plyscope.ui.model.Document;

/** The list of the bundled examples, with the user's own lesson on top while one is open. */
public final class PositionChoice {
    /** An example's name, or none for the user's own lesson. */
    private record Item(String example, String title) {}

    private final Shell shell;
    private final Choice<Item> choice;
    private final List<Item> examples = Examples.names().stream()
            .map(name -> new Item(name, Examples.title(name)))
            .toList();

    public PositionChoice(Shell shell) {
        this.shell = shell;
        this.choice = new Choice<>("Position", "The samples, and a short course of examples", Item::title, this::pick);
        choice.groupBy(item -> Examples.lectureOf(item.example));
        choice.setPrototypeDisplayValue(new Item("", "Sample 2 · Opposite corners  "));
        shell.bench().changed().listen(this::refresh);
        refresh();
    }

    public JComponent component() {
        return choice;
    }

    private void pick(Item item) {
        if (!item.example.isEmpty()) {
            shell.dropEditsFor(() -> shell.bench().openExample(item.example));
        }
        refresh();
    }

    private void refresh() {
        Document open = shell.bench().document();
        Item own = new Item("", open.name() + (open.isEdited() ? " (edited)" : ""));
        Item shown = examples.stream()
                .filter(item -> open.file() == null && item.title.equals(own.title))
                .findFirst()
                .orElse(own);
        choice.show(
                shown.equals(own)
                        ? Stream.concat(Stream.of(own), examples.stream()).toList()
                        : examples,
                shown);
    }
}
