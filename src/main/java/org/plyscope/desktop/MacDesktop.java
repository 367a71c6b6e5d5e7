package org.plyscope.desktop;

import java.awt.Desktop;
import java.awt.Taskbar;
import java.awt.desktop.OpenFilesEvent;
import java.awt.desktop.OpenFilesHandler;
import java.awt.desktop.QuitEvent;
import java.awt.desktop.QuitHandler;
import java.awt.desktop.QuitResponse;

/** What macOS asks of a program outside its window: its name, its icon, ⌘Q, and files dropped on it in the Dock. */
final class MacDesktop implements QuitHandler, OpenFilesHandler {
    private static final int ICON_PIXELS = 256;

    private final MainWindow window;

    MacDesktop(MainWindow window) {
        this.window = window;
    }

    static void showIcon() {
        if (Taskbar.isTaskbarSupported() && Taskbar.getTaskbar().isSupported(Taskbar.Feature.ICON_IMAGE)) {
            Taskbar.getTaskbar().setIconImage(Logo.image(ICON_PIXELS));
        }
    }

    /** Without a handler, ⌘Q ends the program at once. */
    void install() {
        Desktop desktop = Desktop.getDesktop();
        desktop.setQuitHandler(this);
        desktop.setOpenFileHandler(this);
    }

    @Override
    public void handleQuitRequestWith(QuitEvent event, QuitResponse response) {
        window.quit(hasClosed -> {
            if (hasClosed) {
                response.performQuit();
            } else {
                response.cancelQuit();
            }
        });
    }

    @Override
    public void openFiles(OpenFilesEvent event) {
        event.getFiles().stream().findFirst().ifPresent(file -> window.open(file.toPath()));
    }
}
