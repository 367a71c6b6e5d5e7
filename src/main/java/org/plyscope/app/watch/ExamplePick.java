package org.plyscope.app.watch;

import java.util.List;
import java.util.stream.Stream;
import org.plyscope.app.model.Document;
import org.plyscope.app.model.Pick;
import org.plyscope.app.model.Shell;
import org.plyscope.catalog.lesson.Examples;

/** The list of the bundled examples, with the user's own lesson on top while one is open. */
public record ExamplePick(Shell shell, String name) implements Pick<String> {
    /** Stands for the user's own lesson among the examples' names. */
    private static final String OWN = "";

    @Override
    public String tip() {
        return "The samples, and a short course of examples";
    }

    @Override
    public List<String> entries() {
        return chosen().equals(OWN)
                ? Stream.concat(Stream.of(OWN), Examples.names().stream()).toList()
                : Examples.names();
    }

    @Override
    public String chosen() {
        return shell.bench().document().file() == null
                ? Examples.titled(label(OWN)).orElse(OWN)
                : OWN;
    }

    @Override
    public String label(String entry) {
        Document open = shell.bench().document();
        return entry.equals(OWN) ? open.name() + (open.isEdited() ? " (edited)" : "") : Examples.title(entry);
    }

    @Override
    public String group(String entry) {
        return Examples.lectureOf(entry);
    }

    @Override
    public void pick(String entry) {
        if (!entry.equals(OWN)) {
            shell.dropEditsFor(() -> shell.bench().openExample(entry));
        }
    }
}
