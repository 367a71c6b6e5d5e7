package org.plyscope.app.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.plyscope.platform.Platform;
import org.plyscope.text.Printable;

/** Something the user can do, by menu, button or key. Whether it is possible or on is asked afresh, never stored. */
public final class Command {
    /** How a text names the key that {@code menu} stands for, in front of another. */
    public static final String MENU_KEY = Platform.CURRENT.isMac() ? "⌘" : "Ctrl+";

    private final String name;
    private final Runnable action;
    private final List<String> keys = new ArrayList<>();
    private final Signal refreshed = new Signal();
    private @Nullable String tip;
    private BooleanSupplier possible = () -> true;
    private @Nullable BooleanSupplier on;
    private Supplier<String> label = this::name;
    private BooleanSupplier shown = () -> true;
    private @Nullable Supplier<List<List<Command>>> submenu;

    public Command(String name, Runnable action) {
        this.name = Printable.of(name);
        this.action = action;
    }

    /** Makes an entry that opens a further menu, whose groups are asked for when it opens. */
    public static Command menu(String name, Supplier<List<List<Command>>> groups) {
        Command command = new Command(name, () -> {});
        command.submenu = groups;
        return command;
    }

    /** All the commands of some groups, with those of their further menus. */
    public static List<Command> allIn(List<List<Command>> groups) {
        return groups.stream()
                .flatMap(List::stream)
                .flatMap(command -> command.submenu()
                        .map(more -> allIn(more.get()).stream())
                        .orElseGet(() -> Stream.of(command)))
                .toList();
    }

    public Optional<Supplier<List<List<Command>>>> submenu() {
        return Optional.ofNullable(submenu);
    }

    /** Gives its button another text than the name, which may change. */
    public Command labelled(Supplier<String> text) {
        label = text;
        return this;
    }

    public String label() {
        return label.get();
    }

    /** Has its button there only at times. */
    public Command shownWhen(BooleanSupplier isShown) {
        shown = isShown;
        return this;
    }

    public boolean isShown() {
        return shown.getAsBoolean();
    }

    /**
     * Adds keys, such as {@code shift N} or {@code PAGE_UP}; {@code menu} stands for Ctrl or ⌘, and {@code typed +} for
     * whichever key gives that sign. A menu shows the first.
     */
    public Command keys(String... names) {
        keys.addAll(List.of(names));
        return this;
    }

    public List<String> keyNames() {
        return List.copyOf(keys);
    }

    public Command tip(String text) {
        tip = text;
        return this;
    }

    /** What a button says of itself: the tip, or else the name. */
    public String tip() {
        return tip == null ? name : tip;
    }

    public Command when(BooleanSupplier isPossible) {
        possible = isPossible;
        return this;
    }

    /** Makes this a command with a tick. */
    public Command ticked(BooleanSupplier isOn) {
        on = isOn;
        return this;
    }

    public String name() {
        return name;
    }

    public boolean isPossible() {
        return possible.getAsBoolean();
    }

    public boolean hasTick() {
        return on != null;
    }

    public boolean isOn() {
        return on != null && on.getAsBoolean();
    }

    /** The buttons of this command listen to this. */
    public Signal refreshed() {
        return refreshed;
    }

    /** Brings the buttons of this command up to date. */
    public void refresh() {
        refreshed.fire();
    }

    public void run() {
        if (isPossible()) {
            action.run();
        }
        refresh();
    }
}
