package org.plyscope.desktop;

import java.awt.Frame;
import java.awt.Rectangle;
import javax.swing.JFrame;

/**
 * Lets a window cover the screen that it is on, without its frame. Java's own full-screen mode will not do: Windows
 * minimises it as soon as the notes on the laptop are clicked, and on a Mac older JDKs show only black.
 */
final class FullScreen {
    private final JFrame frame;
    private Rectangle usualBounds = new Rectangle();
    private int usualState;

    FullScreen(JFrame frame) {
        this.frame = frame;
    }

    void set(boolean covers) {
        if (covers == frame.isUndecorated()) {
            return;
        }
        if (covers) {
            usualBounds = frame.getBounds();
            usualState = frame.getExtendedState();
        }
        Rectangle screen = frame.getGraphicsConfiguration().getBounds();
        // Only a window that is not on the screen can lose or regain its frame.
        frame.dispose();
        frame.setUndecorated(covers);
        frame.setExtendedState(covers ? Frame.NORMAL : usualState);
        frame.setBounds(covers ? screen : usualBounds);
        frame.setVisible(true);
    }
}
