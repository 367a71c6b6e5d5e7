package org.plyscope.web.kit;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.plyscope.app.model.Command;
import org.plyscope.text.Words;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.events.EventTarget;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.html.HTMLDocument;

/** Runs commands by their keys, unless the browser or the focused control has its own use for a key. */
public final class Keys {
    /** The window's keys that stay the browser's: to reload, to print, to zoom the page, and so on. */
    private static final Pattern OF_THE_BROWSER =
            Pattern.compile("F5|F11|menu ([DGKLNPRT0]|EQUALS|PLUS|ADD|MINUS|SUBTRACT)");

    /** The commands' names for the keys that the browser calls otherwise. */
    private static final Map<String, String> NAMES = Map.of(
            "ArrowLeft",
            "LEFT",
            "ArrowRight",
            "RIGHT",
            "ArrowUp",
            "UP",
            "ArrowDown",
            "DOWN",
            "PageUp",
            "PAGE_UP",
            "PageDown",
            "PAGE_DOWN",
            " ",
            "SPACE",
            "Backspace",
            "BACK_SPACE");

    private static final Map<String, String> SIGNS = Map.of(
            "LEFT",
            "←",
            "RIGHT",
            "→",
            "UP",
            "↑",
            "DOWN",
            "↓",
            "ESCAPE",
            "Esc",
            "shift",
            "Shift+",
            "menu",
            Command.MENU_KEY,
            "typed",
            "");

    private Keys() {}

    public static void listen(Supplier<List<List<Command>>> commands) {
        Dom.onKey(HTMLDocument.current(), press -> {
            if (!isTaken(press) && !belongsToFocus(press)) {
                run(Command.allIn(commands.get()), press);
            }
        });
    }

    /** Runs the command that has a key. Of two, one that is possible wins. */
    public static void run(List<Command> commands, KeyboardEvent press) {
        List<String> names = namesOf(press);
        commands.stream()
                .filter(command -> keysOf(command).anyMatch(names::contains))
                .max(Comparator.comparing(Command::isPossible))
                .ifPresent(command -> {
                    press.preventDefault();
                    command.run();
                });
    }

    /** A command's first key, as a menu shows it. */
    static String label(Command command) {
        return keysOf(command)
                .limit(1)
                .flatMap(key -> Stream.of(key.split(" ")))
                .map(word -> SIGNS.getOrDefault(word, Words.capital(word.toLowerCase(Locale.ROOT))))
                .collect(Collectors.joining());
    }

    private static Stream<String> keysOf(Command command) {
        return command.keyNames().stream()
                .filter(key -> !(key.startsWith("F") || key.startsWith("menu"))
                        || !OF_THE_BROWSER.matcher(key).matches());
    }

    private static List<String> namesOf(KeyboardEvent press) {
        String key = Objects.requireNonNullElse(press.getKey(), "");
        String name = (press.isShiftKey() ? "shift " : "") + NAMES.getOrDefault(key, key.toUpperCase(Locale.ROOT));
        return press.isAltKey()
                ? List.of()
                : isShortcut(press) ? List.of("menu " + name) : List.of(name, "typed " + key);
    }

    private static boolean isShortcut(KeyboardEvent press) {
        return press.isCtrlKey() || press.isMetaKey();
    }

    private static boolean belongsToFocus(KeyboardEvent press) {
        EventTarget focus = press.getTarget();
        String key = press.getKey();
        return Dom.isIn(focus, "dialog[open], textarea, input:not([type=range])")
                || (Dom.isIn(focus, "select, input")
                        && List.of("ArrowUp", "ArrowDown", "Enter").contains(key))
                || (Dom.isIn(focus, "button")
                        && !isShortcut(press)
                        && List.of(" ", "Enter").contains(key));
    }

    @JSBody(params = "press", script = "return press.defaultPrevented || !press.key;")
    private static native boolean isTaken(KeyboardEvent press);
}
