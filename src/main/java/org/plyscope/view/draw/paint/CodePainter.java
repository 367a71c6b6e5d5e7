package org.plyscope.view.draw.paint;

import java.util.List;
import org.plyscope.view.explain.guide.Pseudocode;
import org.plyscope.view.pen.Ink;
import org.plyscope.view.pen.Pen;
import org.plyscope.view.pen.TextStyle;

/** Paints the running function of a search, with the lines of its step lit. */
public final class CodePainter {
    public static final double LINE = 19;

    private CodePainter() {}

    public static void paint(Pen pen, double room, List<Pseudocode.Line> code, boolean isCutoff) {
        TextStyle type = TextStyle.plain(13, Ink.TEXT); // the monospaced α looks too much like an a
        TextStyle noteType = TextStyle.bold(13, isCutoff ? Ink.PRUNED : Ink.PATH);
        for (int i = 0; i < code.size(); i++) {
            Pseudocode.Line line = code.get(i);
            double y = (i + 0.5) * LINE;
            if (line.isLit()) {
                pen.fill(Pen.rounded(-8, i * LINE, room + 16, LINE, 4), isCutoff ? Ink.PRUNED_TINT : Ink.PATH_TINT);
                pen.block(-8, i * LINE, 3, LINE, noteType.ink());
            }
            String text = line.text().stripLeading();
            double indent = 7.0 * (line.text().length() - text.length());
            pen.left(text, indent, y, i == 0 ? TextStyle.bold(13, Ink.TEXT) : type, room - indent);
            if (indent + type.width(text) + noteType.width(line.note()) < room) {
                pen.right(line.note(), room + 4, y, noteType, room);
            }
        }
    }
}
