package org.plyscope.desktop.kit;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Graphics2D;
import javax.swing.Icon;
import javax.swing.JButton;
import org.plyscope.jvm.Java2dSurface;
import org.plyscope.view.geom.Contour;
import org.plyscope.view.pen.Ink;
import org.plyscope.view.pen.Pen;

/** The few icons, drawn rather than typed, as the fonts lack them. Each is polygons on a grid of twelve. */
public enum Icons implements Icon {
    FIRST("1,1 2.8,1 2.8,11 1,11", "9.5,1 10.8,2.3 7.1,6 10.8,9.7 9.5,11 4.5,6"),
    BACK("7.5,1 8.8,2.3 5.1,6 8.8,9.7 7.5,11 2.5,6"),
    FORWARD("4.5,1 3.2,2.3 6.9,6 3.2,9.7 4.5,11 9.5,6"),
    LAST("11,1 9.2,1 9.2,11 11,11", "2.5,1 1.2,2.3 4.9,6 1.2,9.7 2.5,11 7.5,6"),
    DROP_DOWN("2.5,4.5 9.5,4.5 6,8.5");

    private final String polygons;

    Icons(String... polygons) {
        this.polygons = String.join(";", polygons);
    }

    @Override
    public void paintIcon(Component owner, Graphics graphics, int x, int y) {
        Contour shape = new Contour();
        for (String polygon : polygons.split(";", -1)) {
            String[] numbers = polygon.replace(',', ' ').split(" ", -1);
            shape.moveTo(Double.parseDouble(numbers[0]), Double.parseDouble(numbers[1]));
            for (int i = 2; i < numbers.length; i += 2) {
                shape.lineTo(Double.parseDouble(numbers[i]), Double.parseDouble(numbers[i + 1]));
            }
            shape.close();
        }
        Graphics2D own = (Graphics2D) graphics.create();
        Pen pen = new Pen(new Java2dSurface(own), Theme.palette());
        pen.at(
                x,
                y,
                UIScale.getUserScaleFactor(),
                () -> pen.fill(
                        shape,
                        !owner.isEnabled()
                                ? Ink.GRID
                                : owner instanceof JButton button && button.isDefaultButton() ? Ink.PAPER : Ink.TEXT));
        own.dispose();
    }

    @Override
    public int getIconWidth() {
        return UIScale.scale(12);
    }

    @Override
    public int getIconHeight() {
        return UIScale.scale(12);
    }
}
