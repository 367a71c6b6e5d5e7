package org.plyscope.desktop.edit.tree;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Graphics;
import java.awt.Rectangle;
import java.awt.Shape;
import java.util.Arrays;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.swing.text.BadLocationException;
import javax.swing.text.Highlighter;
import javax.swing.text.JTextComponent;
import org.plyscope.desktop.kit.Theme;
import org.plyscope.view.pen.Ink;

/** Marks the place of an error in a text box: tinted and underlined, also where the text has ended too early. */
record ErrorUnderline() implements Highlighter.HighlightPainter {
    private static final Pattern WORD = Pattern.compile("[^\\s\\[\\](){},;:=]{1,40}|.?");

    /** Moves the mark to the word at an offset, or takes it away. */
    static void put(JTextComponent box, OptionalInt offset) {
        Highlighter marks = box.getHighlighter();
        Arrays.stream(marks.getHighlights())
                .filter(mark -> mark.getPainter() instanceof ErrorUnderline)
                .forEach(marks::removeHighlight);
        Matcher word = WORD.matcher(box.getText());
        if (offset.isPresent() && word.find(offset.getAsInt())) {
            try {
                marks.addHighlight(word.start(), word.end(), new ErrorUnderline());
            } catch (BadLocationException e) {
                throw new IllegalStateException(e);
            }
        }
        box.repaint();
    }

    @Override
    public void paint(Graphics graphics, int from, int to, Shape bounds, JTextComponent box) {
        try {
            Rectangle mark = box.modelToView2D(from).getBounds();
            Rectangle end = box.modelToView2D(to).getBounds();
            mark.width = Math.max(UIScale.scale(9), end.y == mark.y ? end.x - mark.x : 0);
            graphics.setColor(Theme.colour(Ink.PRUNED_TINT));
            graphics.fillRect(mark.x, mark.y, mark.width, mark.height);
            graphics.setColor(Theme.colour(Ink.PRUNED));
            graphics.fillRect(mark.x, mark.y + mark.height - UIScale.scale(3), mark.width, UIScale.scale(3));
        } catch (BadLocationException e) {
            throw new IllegalStateException(e);
        }
    }
}
