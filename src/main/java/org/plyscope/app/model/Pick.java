package org.plyscope.app.model;

import java.util.List;

/** A list from which the user picks one entry. Like a command, it is asked afresh. */
public interface Pick<T> {
    String name();

    String tip();

    List<T> entries();

    T chosen();

    String label(T entry);

    /** The heading above a run of entries, if they have one. */
    default String group(T entry) {
        return "";
    }

    void pick(T entry);

    /** The same list as a menu, for where there is no room for it. */
    default Command asMenu() {
        return Command.menu(
                name(),
                () -> List.of(entries().stream()
                        .map(entry -> new Command(label(entry), () -> pick(entry)).ticked(() -> entry.equals(chosen())))
                        .toList()));
    }
}
