package org.plyscope.desktop;

import java.awt.Graphics2D;
import java.awt.Image;
import java.awt.image.BufferedImage;
import java.util.List;
import org.plyscope.game.Player;
import org.plyscope.jvm.Java2dSurface;
import org.plyscope.view.geom.Line;
import org.plyscope.view.pen.Ink;
import org.plyscope.view.pen.Palette;
import org.plyscope.view.pen.Pen;

/** The program's icon: a root with one branch searched and one pruned. */
public final class Logo {
    private Logo() {}

    static List<Image> images() {
        return List.of(image(32), image(128));
    }

    public static BufferedImage image(int size) {
        BufferedImage image = new BufferedImage(size, size, BufferedImage.TYPE_INT_ARGB);
        Graphics2D graphics = image.createGraphics();
        Pen pen = new Pen(new Java2dSurface(graphics), Palette.named("light"));
        pen.at(0, 0, size / 32.0, () -> {
            pen.fill(Pen.rounded(1, 1, 30, 30, 7), Ink.PATH);
            pen.line(16, 13, 9, 21, Ink.PAPER, 2);
            pen.dashed(new Line(16, 13, 23, 21), Ink.SOURCE, 1.2);
            pen.fill(Pen.triangle(Player.MAX, 16, 9.5, 11, 9), Ink.PAPER);
            pen.fill(Pen.triangle(Player.MIN, 9, 24, 10, 8), Ink.PAPER);
            pen.outline(Pen.triangle(Player.MIN, 23, 24, 8, 6.5), Ink.SOURCE, 1.2);
        });
        graphics.dispose();
        return image;
    }
}
