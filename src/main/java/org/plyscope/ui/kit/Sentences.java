package org.plyscope.ui.kit;

import java.util.List;
import org.plyscope.draw.Ink;
import org.plyscope.draw.Pen;
import org.plyscope.draw.Type;

/** A headline and a line of detail, as large as the room allows. Users' text stays text. */
public final class Sentences extends Painted {
    private static final long serialVersionUID = 1L;
    private static final double LEADING = 1.36;

    private final double largest;
    private String headline = "";
    private String detail = "";

    public Sentences(String name, double largest) {
        super(name);
        this.largest = largest;
        setOpaque(false);
    }

    public void show(String newHeadline, String newDetail) {
        headline = newHeadline.replace('\n', ' ');
        detail = newDetail.replace('\n', ' ');
        describe((headline + " " + detail).strip());
        repaint();
    }

    @Override
    protected void paint(Pen pen, double width, double height) {
        for (double size = largest; ; size--) {
            Type strong = Type.bold(size, Ink.TEXT);
            Type plain = Type.plain(size - 1.5, Ink.TEXT);
            List<String> first = strong.wrap(headline, width);
            List<String> second = plain.wrap(detail, width);
            double needed = LEADING * (first.size() * strong.size() + second.size() * plain.size());
            if (needed <= height || size <= 11) {
                double top = Math.max(0, (height - needed) / 2);
                write(pen, second, plain, write(pen, first, strong, top, width), width);
                return;
            }
        }
    }

    private static double write(Pen pen, List<String> lines, Type type, double top, double width) {
        for (int i = 0; i < lines.size(); i++) {
            pen.left(lines.get(i), 0, top + (i + 0.5) * LEADING * type.size(), type, width);
        }
        return top + lines.size() * LEADING * type.size();
    }
}
