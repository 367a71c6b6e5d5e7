package org.plyscope.desktop.kit;

import java.awt.Toolkit;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.StringSelection;
import java.awt.datatransfer.Transferable;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.plyscope.text.InputException;

/** Takes what is pasted or dropped. Swing would only beep where this throws an InputException that says why. */
public final class Pasted {
    private Pasted() {}

    public static Transferable clipboard() {
        try {
            return Objects.requireNonNullElse(
                    Toolkit.getDefaultToolkit().getSystemClipboard().getContents(null), new StringSelection(""));
        } catch (IllegalStateException busy) {
            throw new InputException("Another program is using the clipboard. Try again.");
        }
    }

    public static Optional<Path> file(Transferable data) {
        return data.isDataFlavorSupported(DataFlavor.javaFileListFlavor)
                        && fetch(data, DataFlavor.javaFileListFlavor) instanceof List<?> files
                        && !files.isEmpty()
                        && files.get(0) instanceof File file
                ? Optional.of(file.toPath())
                : Optional.empty();
    }

    public static String text(Transferable data) {
        String text = data.isDataFlavorSupported(DataFlavor.stringFlavor)
                ? (String) fetch(data, DataFlavor.stringFlavor)
                : "";
        InputException.refuseIf(
                text.isEmpty(), "There is no text to read. Copy a tree such as [[3,12],[2,4]] or a board first.");
        return text;
    }

    private static Object fetch(Transferable data, DataFlavor flavor) {
        try {
            return data.getTransferData(flavor);
        } catch (UnsupportedFlavorException | IOException e) {
            throw new InputException(
                    "The other program did not hand over what you copied, as can happen with a long text."
                            + " Save it as a file, and open that.");
        }
    }
}
