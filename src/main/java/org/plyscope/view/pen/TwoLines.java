package org.plyscope.view.pen;

import java.util.ArrayList;
import java.util.List;
import org.plyscope.view.geom.Rect;

/** A headline over a line of detail. Each wraps if it must. */
public record TwoLines(String headline, String detail, Ink ink) {
    private static final double LEADING = 1.32;

    private record Line(String text, TextStyle type) {}

    /** Writes them as large as the area allows, between two sizes of the headline. What is left over is clipped. */
    public void paint(Pen pen, Rect area, double largest, double least) {
        // A little smaller is better than a line that wraps.
        boolean canAvoidWrapping =
                lines(Math.floor(0.8 * largest), area.width()).size() <= 2;
        double size = largest;
        while (size > least
                && (height(lines(size, area.width())) > area.height()
                        || (canAvoidWrapping && lines(size, area.width()).size() > 2))) {
            size--;
        }
        List<Line> lines = lines(size, area.width());
        while (lines.size() > 1 && height(lines) > area.height()) {
            String rest = lines.remove(lines.size() - 1).text;
            Line last = lines.remove(lines.size() - 1);
            lines.add(new Line(last.type.clip(last.text + " " + rest, area.width()), last.type));
        }
        double y = area.centreY() - height(lines) / 2;
        for (Line line : lines) {
            pen.left(line.text, area.x(), y + LEADING * line.type.size() / 2, line.type, area.width());
            y += LEADING * line.type.size();
        }
    }

    private List<Line> lines(double size, double width) {
        List<Line> lines = new ArrayList<>();
        for (Line part : List.of(
                new Line(headline, TextStyle.bold(size, ink)),
                new Line(detail, TextStyle.plain(Math.round(1.8 * size) / 2.0, ink)))) {
            part.type.wrap(part.text.replace('\n', ' '), width).forEach(text -> lines.add(new Line(text, part.type)));
        }
        return lines;
    }

    private static double height(List<Line> lines) {
        return LEADING * lines.stream().mapToDouble(line -> line.type.size()).sum();
    }
}
