package org.plyscope.desktop.kit;

import com.formdev.flatlaf.util.SystemFileChooser;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.swing.UIManager;
import org.plyscope.io.FileNames;

/** Asks for a file with the system's own dialog, starting in the folder of the last one. */
public final class FileDialogs {
    /** The endings that a typed name is taken to have. In "week 3.1" or "Dr. No", the dot belongs to the name. */
    private static final Pattern ENDING = Pattern.compile("\\.\\p{Alpha}\\p{Alnum}{1,6}$");

    private FileDialogs() {}

    public static Optional<Path> toOpen(DesktopShell shell, String title) {
        return ask(shell, chooser(shell, title));
    }

    /** A name typed without an ending gets that of the suggestion. An existing file is replaced only if the user agrees. */
    static Optional<Path> toSave(DesktopShell shell, String title, String suggestion) {
        SystemFileChooser chooser = chooser(shell, title);
        chooser.setDialogType(SystemFileChooser.SAVE_DIALOG);
        chooser.setSelectedFile(new File(chooser.getCurrentDirectory(), suggestion));
        while (true) {
            Optional<Path> typed = ask(shell, chooser);
            Optional<Path> file = typed.map(name -> withEnding(name, suggestion));
            // The dialog has asked about the name as it was typed.
            if (file.equals(typed) || mayReplace(shell, file.orElseThrow())) {
                return file;
            }
        }
    }

    private static boolean mayReplace(DesktopShell shell, Path file) {
        return !Files.exists(file)
                || shell.ask("Replace the file?", file.getFileName() + " already exists.", "Cancel", "Replace") == 1;
    }

    static Path withEnding(Path typed, String suggestion) {
        Matcher usual = ENDING.matcher(suggestion);
        return ENDING.matcher(typed.toString()).find() || !usual.find() ? typed : Path.of(typed + usual.group());
    }

    private static Optional<Path> ask(DesktopShell shell, SystemFileChooser chooser) {
        while (chooser.showDialog(shell.frame(), null) == SystemFileChooser.APPROVE_OPTION) {
            try {
                return Optional.of(chooser.getSelectedFile().toPath());
            } catch (InvalidPathException e) {
                shell.ask("No such name", "This system cannot have a file called " + e.getInput() + ".", "OK");
            }
        }
        return Optional.empty();
    }

    private static SystemFileChooser chooser(DesktopShell shell, String title) {
        // Where the system has no dialog, Swing's stands in, and would draw a file called <html>… as a page.
        UIManager.put("LabelUI", LiteralLabelUI.class.getName());
        List<Path> recent = shell.settings().recentFiles().stream()
                .flatMap(name -> FileNames.legal(name).stream())
                .toList();
        SystemFileChooser chooser = new SystemFileChooser(
                recent.isEmpty()
                        ? new File("").getAbsoluteFile()
                        : recent.get(0).toFile().getParentFile());
        chooser.setDialogTitle(title);
        return chooser;
    }
}
