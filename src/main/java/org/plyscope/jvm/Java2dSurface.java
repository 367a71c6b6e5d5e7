package org.plyscope.jvm;

import java.awt.AlphaComposite;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Composite;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.plyscope.view.geom.Line;
import org.plyscope.view.geom.Rect;
import org.plyscope.view.geom.Shape;
import org.plyscope.view.pen.Colour;
import org.plyscope.view.pen.FinePen;
import org.plyscope.view.pen.Palette;
import org.plyscope.view.pen.Surface;
import org.plyscope.view.pen.Typeface;

/** Paints with Java2D, on the screen or into an image. */
public final class Java2dSurface implements Surface {
    private final Graphics2D graphics;
    private final @Nullable Stamps stamps;

    public Java2dSurface(Graphics2D graphics) {
        this(graphics, null);
    }

    /** @param stamps keeps what recurs as images, from one painting to the next */
    public Java2dSurface(Graphics2D graphics, @Nullable Stamps stamps) {
        this.graphics = graphics;
        this.stamps = stamps;
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    }

    public static Color toAwt(Colour colour) {
        return new Color(colour.rgb());
    }

    /** Java2D has faster ways for rectangles and lines than for paths. */
    public static java.awt.Shape toAwt(Shape shape) {
        if (shape instanceof Rect rect) {
            return new Rectangle2D.Double(rect.x(), rect.y(), rect.width(), rect.height());
        } else if (shape instanceof Line line) {
            return new Line2D.Double(line.x1(), line.y1(), line.x2(), line.y2());
        }
        Path2D path = new Path2D.Double();
        shape.trace(new Shape.Tracer() {
            @Override
            public void moveTo(double x, double y) {
                path.moveTo(x, y);
            }

            @Override
            public void lineTo(double x, double y) {
                path.lineTo(x, y);
            }

            @Override
            public void curveTo(double x1, double y1, double x2, double y2, double x, double y) {
                path.curveTo(x1, y1, x2, y2, x, y);
            }

            @Override
            public void close() {
                path.closePath();
            }
        });
        return path;
    }

    @Override
    public void fill(Shape shape, Colour colour) {
        graphics.setColor(toAwt(colour));
        graphics.fill(toAwt(shape));
    }

    @Override
    public void block(Rect area, Colour colour) {
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_OFF);
        fill(area, colour);
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    }

    @Override
    public void stroke(Shape shape, Colour colour, double width, boolean isDashed) {
        float[] dashes = isDashed ? new float[] {(float) (DASH * width), (float) (GAP * width)} : null;
        int join = isDashed ? BasicStroke.JOIN_BEVEL : BasicStroke.JOIN_ROUND;
        graphics.setColor(toAwt(colour));
        graphics.setStroke(new BasicStroke((float) width, BasicStroke.CAP_BUTT, join, 1, dashes, 0));
        graphics.draw(toAwt(shape));
    }

    @Override
    public void text(String text, double x, double y, Typeface face, double size, Colour colour) {
        graphics.setColor(toAwt(colour));
        graphics.setFont(Fonts.forText(face, size, text));
        graphics.drawString(text, (float) x, (float) y);
    }

    @Override
    public double scale() {
        return graphics.getTransform().getScaleX();
    }

    @Override
    public void at(double x, double y, double scale, Runnable painting) {
        AffineTransform outside = graphics.getTransform();
        graphics.translate(x, y);
        graphics.scale(scale, scale);
        painting.run();
        graphics.setTransform(outside);
    }

    @Override
    public void clipped(Rect area, Runnable painting) {
        java.awt.Shape outside = graphics.getClip();
        graphics.clip(toAwt(area));
        painting.run();
        graphics.setClip(outside);
    }

    @Override
    public void translucent(double opacity, Runnable painting) {
        Composite outside = graphics.getComposite();
        graphics.setComposite(AlphaComposite.SrcOver.derive((float) opacity));
        painting.run();
        graphics.setComposite(outside);
    }

    @Override
    public void stamp(Object key, Rect bounds, Consumer<Surface> painting) {
        if (stamps == null) {
            painting.accept(this);
        } else {
            stamps.stamp(graphics, key, bounds, image -> painting.accept(new Java2dSurface(image)));
        }
    }

    @Override
    public boolean backdrop(double width, double height, Palette palette, Consumer<FinePen> painting) {
        if (stamps != null) {
            stamps.backdrop(graphics, palette, width, height, painting);
        }
        return stamps != null;
    }
}
