package org.plyscope.ui.model;

import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.plyscope.io.AtomicFile;
import org.plyscope.text.InputException;

/** What is remembered from one start to the next. A damaged or missing file gives the defaults. Several windows share
 * the file, so each writes only what it changes. */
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

    private final Path file;
    private final Properties values;
    private boolean isStored = true;

    public Settings(Path file) {
        this.file = file;
        this.values = load();
    }

    public static Settings ofUser() {
        return new Settings(Path.of(System.getProperty("user.home"), ".plyscope", "settings.properties"));
    }

    public boolean isDark() {
        return "dark".equals(values.getProperty("theme"));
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
    public List<Path> recentFiles() {
        return recentIn(isStored ? load() : values);
    }

    public void addRecentFile(Path opened) {
        change(settings -> {
            List<Path> files = Stream.concat(
                            Stream.of(opened.toAbsolutePath().normalize()), recentIn(settings).stream())
                    .distinct()
                    .limit(RECENT_FILES)
                    .toList();
            for (int i = 0; i < files.size(); i++) {
                settings.setProperty("recent." + i, files.get(i).toString());
            }
        });
    }

    private static List<Path> recentIn(Properties settings) {
        List<Path> files = new ArrayList<>();
        for (int i = 0; i < RECENT_FILES && settings.containsKey("recent." + i); i++) {
            try {
                files.add(Path.of(settings.getProperty("recent." + i)));
            } catch (InvalidPathException damaged) {
                break;
            }
        }
        return files;
    }

    private Properties load() {
        Properties stored = new Properties();
        try (Reader in = Files.newBufferedReader(file)) {
            stored.load(in);
        } catch (IOException | IllegalArgumentException unreadable) {
            stored.clear();
        }
        return stored;
    }

    /** Makes a change here, and in the file as it is by now. */
    private void change(Consumer<Properties> change) {
        change.accept(values);
        try {
            Files.createDirectories(file.toAbsolutePath().getParent());
            // The file itself is replaced at each write, so another one holds the lock.
            try (FileChannel lock =
                    FileChannel.open(Path.of(file + ".lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
                awaitTurn(lock);
                Properties stored = load();
                change.accept(stored);
                StringWriter text = new StringWriter();
                stored.store(text, "Plyscope's settings");
                AtomicFile.write(file, text.toString());
            }
        } catch (IOException | InputException readOnly) {
            // On a locked-down machine the settings still hold until the program ends.
            isStored = false;
        }
    }

    private static void awaitTurn(FileChannel lock) {
        try {
            lock.lock();
        } catch (IOException unsupported) {
            // Some network folders have no locks. Two changes in the same moment are rare enough to do without.
        }
    }
}
