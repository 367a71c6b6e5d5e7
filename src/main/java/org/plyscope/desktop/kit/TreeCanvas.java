package org.plyscope.desktop.kit;

import com.formdev.flatlaf.util.SystemInfo;
import java.awt.Cursor;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.util.List;
import java.util.Optional;
import javax.swing.JPopupMenu;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import javax.swing.ToolTipManager;
import org.jspecify.annotations.Nullable;
import org.plyscope.app.canvas.TreeController;
import org.plyscope.app.model.Command;
import org.plyscope.jvm.Stamps;
import org.plyscope.view.geom.Point;
import org.plyscope.view.pen.Pen;

/** Shows a controller's tree, and tells it what the mouse does. */
public final class TreeCanvas extends Painted {
    private static final int FRAME_MILLIS = 15;

    private final TreeController tree;
    private final Timer frames = new Timer(FRAME_MILLIS, event -> repaint());

    /** The tip that was last asked for, and where. */
    private Optional<String> tip = Optional.empty();

    private Point tipPlace = new Point(0, 0);

    public TreeCanvas(String name, TreeController tree) {
        super(name, new Stamps());
        this.tree = tree;
        Mouse mouse = new Mouse();
        addMouseListener(mouse);
        addMouseMotionListener(mouse);
        addMouseWheelListener(mouse);
        ToolTipManager.sharedInstance().registerComponent(this);
        tree.changed().listen(this::refresh);
    }

    @Override
    public void setBounds(int x, int y, int width, int height) {
        super.setBounds(x, y, width, height);
        tree.resize(width(), height());
    }

    @Override
    public @Nullable String getToolTipText(MouseEvent event) {
        tipPlace = pointOf(event);
        tip = tree.tip(tipPlace);
        return tip.orElse(null);
    }

    @Override
    protected void paint(Pen pen, double width, double height) {
        // Larger text changes the pen's units without a change of the bounds.
        tree.resize(width, height);
        Widgets.runWhile(frames, tree.paint(pen, isShowing()));
    }

    private void refresh() {
        if (tip.isPresent() && !tip.equals(tree.tip(tipPlace))) {
            tip = Optional.empty();
            // An open tooltip would speak of the picture that has just gone. This is Swing's one way to close it.
            ToolTipManager.sharedInstance().setEnabled(false);
            ToolTipManager.sharedInstance().setEnabled(true);
        }
        describe(tree.description());
        repaint();
    }

    private final class Mouse extends MouseAdapter {
        @Override
        public void mouseMoved(MouseEvent event) {
            setCursor(tree.hover(pointOf(event)) ? Cursor.getPredefinedCursor(Cursor.HAND_CURSOR) : null);
        }

        @Override
        public void mouseExited(MouseEvent event) {
            tree.hover(null);
        }

        @Override
        public void mousePressed(MouseEvent event) {
            tree.press(pointOf(event));
            offerMenu(event);
        }

        @Override
        public void mouseDragged(MouseEvent event) {
            tree.drag(pointOf(event));
        }

        @Override
        public void mouseReleased(MouseEvent event) {
            // On a Mac, a click with Ctrl asks for the menu.
            if (SwingUtilities.isLeftMouseButton(event) && !event.isControlDown()) {
                tree.release(event.getClickCount());
            }
            offerMenu(event);
        }

        @Override
        public void mouseWheelMoved(MouseWheelEvent event) {
            Scroll scroll = Scroll.of(event, SystemInfo.isMacOS);
            if (scroll.zoom() != 1) {
                tree.zoomAt(scroll.zoom(), pointOf(event));
            } else {
                tree.pan(scroll.dx(), scroll.dy());
            }
        }

        private void offerMenu(MouseEvent event) {
            List<List<Command>> groups = event.isPopupTrigger() ? tree.menu(pointOf(event)) : List.of();
            if (!groups.isEmpty()) {
                JPopupMenu menu = new JPopupMenu();
                groups.forEach(group -> Widgets.addGroup(menu, group));
                menu.show(TreeCanvas.this, event.getX(), event.getY());
            }
        }
    }
}
