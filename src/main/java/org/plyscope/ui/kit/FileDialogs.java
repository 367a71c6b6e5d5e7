package org.plyscope.ui.kit;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javax.swing.JFileChooser;

/** Asks for a file, starting in the folder of the last one. */
public final class FileDialogs {
    private FileDialogs() {}

    public static Optional<Path> toOpen(Shell shell, String title) {
        JFileChooser chooser = chooser(shell, title);
        return chooser.showOpenDialog(shell.frame()) == JFileChooser.APPROVE_OPTION
                ? Optional.of(chooser.getSelectedFile().toPath())
                : Optional.empty();
    }

    /** A name typed without an ending gets that of the suggestion. An existing file is replaced only if the user agrees. */
    public static Optional<Path> toSave(Shell shell, String title, String suggestion) {
        JFileChooser chooser = chooser(shell, title);
        chooser.setSelectedFile(new File(chooser.getCurrentDirectory(), suggestion));
        while (chooser.showSaveDialog(shell.frame()) == JFileChooser.APPROVE_OPTION) {
            File typed = chooser.getSelectedFile();
            String ending = typed.getName().contains(".") || !suggestion.contains(".")
                    ? ""
                    : suggestion.substring(suggestion.lastIndexOf('.'));
            Path file = Path.of(typed + ending);
            if (mayReplace(shell, file)) {
                return Optional.of(file);
            }
        }
        return Optional.empty();
    }

    public static boolean mayReplace(Shell shell, Path file) {
        return !Files.exists(file)
                || Widgets.ask(
                                shell.frame(),
                                "Replace the file?",
                                file.getFileName() + " already exists.",
                                "Cancel",
                                "Replace")
                        == 1;
    }

    private static JFileChooser chooser(Shell shell, String title) {
        List<Path> recent = shell.settings().recentFiles();
        JFileChooser chooser = new JFileChooser(
                recent.isEmpty()
                        ? new File("").getAbsoluteFile()
                        : recent.get(0).toFile().getParentFile());
        chooser.setDialogTitle(title);
        return chooser;
    }
}
