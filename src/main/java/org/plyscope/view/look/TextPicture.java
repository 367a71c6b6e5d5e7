package org.plyscope.view.look;

import java.util.List;
import org.plyscope.text.Printable;
import org.plyscope.view.geom.Rect;
import org.plyscope.view.pen.Ink;
import org.plyscope.view.pen.Pen;
import org.plyscope.view.pen.TextStyle;
import org.plyscope.view.pen.Typeface;

/** A position's own text as its picture. The letters are all equally wide, so that the rows of a grid line up. */
record TextPicture(String text) implements Picture {
    private static final double LARGEST = 26;
    private static final double SMALLEST = 7;
    private static final double LINE_SPACING = 1.2;

    @Override
    public void paint(Pen pen, Rect area) {
        // The ground tells a state that is a number from the node's value.
        pen.fill(Pen.rounded(area, 3), Ink.WAITING);
        TextStyle type = new TextStyle(Typeface.CODE, LARGEST, Ink.TEXT);
        while (type.size() > SMALLEST && pen.canWrite(type.size() - 1) && !fits(type, area)) {
            type = type.sized(type.size() - 1);
        }
        List<String> lines = lines(type, area);
        double line = LINE_SPACING * type.size();
        int shown = Math.min(lines.size(), Math.max(1, (int) (area.height() / line)));
        double left = area.centreX() - Math.min(area.width(), width(lines, type)) / 2;
        for (int i = 0; i < shown; i++) {
            String rest = i == shown - 1 && shown < lines.size() ? " …" : "";
            pen.left(lines.get(i) + rest, left, area.centreY() + (i + 0.5 - shown / 2.0) * line, type, area.width());
        }
    }

    private boolean fits(TextStyle type, Rect area) {
        List<String> lines = lines(type, area);
        return width(lines, type) <= area.width() && lines.size() * LINE_SPACING * type.size() <= area.height();
    }

    /** A text of one line may wrap. One of several lines has its shape already. */
    private List<String> lines(TextStyle type, Rect area) {
        List<String> lines = text.lines().map(Printable::of).toList();
        return lines.size() == 1 ? type.wrap(lines.get(0), area.width()) : lines;
    }

    private static double width(List<String> lines, TextStyle type) {
        return lines.stream().mapToDouble(type::width).max().orElse(0);
    }
}
