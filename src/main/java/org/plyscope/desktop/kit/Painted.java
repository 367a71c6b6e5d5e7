package org.plyscope.desktop.kit;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.event.MouseEvent;
import javax.swing.JPanel;
import javax.swing.JToolTip;
import org.jspecify.annotations.Nullable;
import org.plyscope.app.model.Signal;
import org.plyscope.jvm.Java2dSurface;
import org.plyscope.jvm.Stamps;
import org.plyscope.view.geom.Point;
import org.plyscope.view.pen.Painting;
import org.plyscope.view.pen.Pen;

/** A component that paints itself with a {@link Pen}, in units that grow with the screen's scale and the text size. */
public abstract class Painted extends JPanel {

    private final transient @Nullable Stamps stamps;

    /** The name is what a screen reader calls it. */
    protected Painted(String name) {
        this(name, null);
    }

    /** For a tree, whose recurring parts are kept as images. */
    protected Painted(String name, @Nullable Stamps stamps) {
        super(null);
        this.stamps = stamps;
        setName(name);
        getAccessibleContext().setAccessibleName(name);
    }

    /** Makes a component of a picture, which is painted again at a signal. */
    public static Painted of(String name, Painting picture, Signal changed) {
        Painted painted = new Painted(name) {
            @Override
            protected void paint(Pen pen, double width, double height) {
                picture.paint(pen, width, height);
            }
        };
        changed.listen(painted::repaint);
        return painted;
    }

    protected abstract void paint(Pen pen, double width, double height);

    @Override
    protected void paintComponent(Graphics graphics) {
        super.paintComponent(graphics);
        Graphics2D scaled = (Graphics2D) graphics.create();
        UIScale.scaleGraphics(scaled);
        paint(new Pen(new Java2dSurface(scaled, stamps), Theme.palette()), width(), height());
        scaled.dispose();
    }

    protected final double width() {
        return UIScale.unscale((float) getWidth());
    }

    protected final double height() {
        return UIScale.unscale((float) getHeight());
    }

    /** Where the mouse is, in the pen's units. */
    public static Point pointOf(MouseEvent event) {
        return new Point(UIScale.unscale((float) event.getX()), UIScale.unscale((float) event.getY()));
    }

    /** What a screen reader says of the picture. */
    protected final void describe(String description) {
        getAccessibleContext().setAccessibleDescription(description);
    }

    @Override
    public JToolTip createToolTip() {
        return Widgets.literal(super.createToolTip());
    }
}
