package org.plyscope.desktop.kit;

import java.awt.Graphics;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.plyscope.view.pen.Ink;

/** A band across the window, tinted by what it says, with a line along its top. */
public class TintedBar extends JPanel {

    private Ink tint = Ink.PANEL;

    public TintedBar(String layout) {
        super(new MigLayout(layout));
    }

    public final void setTint(Ink ink) {
        tint = ink;
        repaint();
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        graphics.setColor(Theme.colour(tint));
        graphics.fillRect(0, 0, getWidth(), getHeight());
        graphics.setColor(Theme.colour(Ink.GRID));
        graphics.drawLine(0, 0, getWidth(), 0);
    }
}
