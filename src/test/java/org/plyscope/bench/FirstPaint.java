package org.plyscope.bench;

import com.formdev.flatlaf.FlatLightLaf;
import java.awt.AWTEvent;
import java.awt.EventQueue;
import java.awt.Graphics;
import java.awt.Rectangle;
import java.awt.Toolkit;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JLabel;
import org.plyscope.cli.Main;

/** Opens Plyscope, or a bare FlatLaf window of the same size, and ends as soon as that has been painted. */
public final class FirstPaint {

    private FirstPaint() {}

    public static void main(String[] args) {
        // Only a painted window halts with 0.
        Runtime.getRuntime()
                .addShutdownHook(new Thread(() -> Runtime.getRuntime().halt(1)));
        // The listener is added from the side, so that the program's own start is not reordered.
        new Thread(() -> Toolkit.getDefaultToolkit()
                        .addAWTEventListener(FirstPaint::watch, AWTEvent.HIERARCHY_EVENT_MASK))
                .start();
        if (args[0].equals("plyscope")) {
            Main.main(new String[0]);
        } else {
            EventQueue.invokeLater(() -> {
                FlatLightLaf.setup();
                JFrame frame = new JFrame("Bare");
                frame.add(new JLabel("Bare"));
                frame.setSize(1440, 900);
                frame.setVisible(true);
            });
        }
    }

    /** The glass pane is painted last, so by then all the rest has been. */
    private static void watch(AWTEvent event) {
        if (event.getSource() instanceof JFrame frame && !frame.getGlassPane().isVisible()) {
            frame.setGlassPane(new JComponent() {
                @Override
                protected void paintComponent(Graphics graphics) {
                    // A single widget may be repainted before the window is painted whole.
                    if (graphics.getClipBounds().contains(new Rectangle(getSize()))) {
                        Toolkit.getDefaultToolkit().sync();
                        Runtime.getRuntime().halt(0);
                    }
                }
            });
            frame.getGlassPane().setVisible(true);
        }
    }
}
