package org.plyscope.app.model;

import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import java.util.Properties;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plyscope.text.InputException;

/** What is remembered from one start to the next. Damaged or missing settings give the defaults. Several windows share
 * them, so each writes only what it changes. */
public final class Settings {
    /** What can be switched off in Watch. */
    public enum Switch {
        SIDE_PANEL("side-panel"),

        MOTION("motion");

        private final String key;

        Switch(String key) {
            this.key = key;
        }
    }

    private static final int RECENT_FILES = 8;

    private static final String NAME = "settings.properties";

    private final Storage storage;
    private final Properties values;
    private boolean isStored = true;

    public Settings(Storage storage) {
        this.storage = storage;
        this.values = load();
    }

    public boolean isDark() {
        return "dark".equals(values.getProperty("theme"));
    }

    /** Whether the user has ever chosen a theme. */
    public boolean hasTheme() {
        return values.getProperty("theme") != null;
    }

    public void setDark(boolean dark) {
        change(settings -> settings.setProperty("theme", dark ? "dark" : "light"));
    }

    public boolean hasLargeText() {
        return "large".equals(values.getProperty("text"));
    }

    public void setLargeText(boolean large) {
        change(settings -> settings.setProperty("text", large ? "large" : "normal"));
    }

    /** All is on at first. */
    public boolean isOn(Switch part) {
        return Boolean.parseBoolean(values.getProperty(part.key, "true"));
    }

    public void toggle(Switch part) {
        String other = String.valueOf(!isOn(part));
        change(settings -> settings.setProperty(part.key, other));
    }

    /** The latest first, with those of other windows. */
    public List<String> recentFiles() {
        return recentIn(isStored ? load() : values);
    }

    public void addRecentFile(String path) {
        change(settings -> {
            List<String> files = Stream.concat(Stream.of(path), recentIn(settings).stream())
                    .distinct()
                    .limit(RECENT_FILES)
                    .toList();
            for (int i = 0; i < files.size(); i++) {
                settings.setProperty("recent." + i, files.get(i));
            }
        });
    }

    private static List<String> recentIn(Properties settings) {
        return IntStream.range(0, RECENT_FILES)
                .mapToObj(i -> settings.getProperty("recent." + i))
                .filter(Objects::nonNull)
                .toList();
    }

    private Properties load() {
        return parse(InputException.unlessRefused(() -> storage.read(NAME)).orElse(""));
    }

    private static Properties parse(String text) {
        Properties stored = new Properties();
        try {
            stored.load(new StringReader(text));
        } catch (IOException | IllegalArgumentException damaged) {
            stored.clear();
        }
        return stored;
    }

    /** Makes a change here, and in the stored settings as they are by now. */
    private void change(Consumer<Properties> change) {
        change.accept(values);
        try {
            storage.change(NAME, old -> {
                Properties stored = parse(old);
                change.accept(stored);
                return textOf(stored);
            });
        } catch (InputException readOnly) {
            // On a locked-down machine the settings still hold until the program ends.
            isStored = false;
        }
    }

    private static String textOf(Properties settings) {
        StringWriter text = new StringWriter();
        try {
            settings.store(text, "Plyscope's settings");
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return text.toString();
    }
}
