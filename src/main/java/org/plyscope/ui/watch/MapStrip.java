package org.plyscope.ui.watch;

import java.awt.Cursor;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.plyscope.search.SearchPlan;
import org.plyscope.text.Words;
import org.plyscope.tree.SearchTree;
import org.plyscope.ui.kit.Painted;
import org.plyscope.ui.model.Workbench;
import org.plyscope.view.draw.paint.Minimap;
import org.plyscope.view.pen.Ink;
import org.plyscope.view.pen.Pen;
import org.plyscope.view.pen.TextStyle;
import org.plyscope.view.replay.Lane;

/** The whole tree at a glance, one row a level. A click goes to that node's step. */
final class MapStrip extends Painted {
    private static final long serialVersionUID = 1L;
    private static final double LABEL = 104;

    private final transient Workbench bench;
    private final transient Map<Integer, Minimap> maps = new HashMap<>();

    MapStrip(Workbench bench) {
        super("Map of the whole tree");
        this.bench = bench;
        setOpaque(false);
        setToolTipText("The whole tree, one row a level. Click to go to a node's step.");
        setCursor(Cursor.getPredefinedCursor(Cursor.HAND_CURSOR));
        MouseAdapter mouse = new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                goTo(pointOf(event));
            }

            @Override
            public void mouseDragged(MouseEvent event) {
                goTo(pointOf(event));
            }
        };
        addMouseListener(mouse);
        addMouseMotionListener(mouse);
        bench.changed().listen(() -> {
            // A map that is no longer shown would keep its whole search in memory.
            List<Lane> lanes = bench.playhead().lanes();
            maps.entrySet()
                    .removeIf(map -> map.getKey() >= lanes.size()
                            || !map.getValue().isOf(lanes.get(map.getKey()).drawn()));
            repaint();
        });
    }

    @Override
    protected void paint(Pen pen, double width, double height) {
        List<Lane> lanes = bench.playhead().lanes();
        pen.block(0, 0, width, 1, Ink.GRID);
        for (int lane = 0; lane < lanes.size(); lane++) {
            // A tree that cannot be counted is mapped as it was searched, which shows what will be pruned.
            if (lanes.get(lane).drawn().isCounted() || !bench.presentation().asksClass()) {
                map(lane).paint(pen, area(lane), lanes.get(lane).view());
            }
        }
        if (lanes.size() == 1) {
            Lane lane = lanes.get(0);
            SearchTree tree = lane.view().tree();
            int root = lane.drawn().root().visit(0);
            boolean counted = lane.drawn().isCounted();
            long nodes = counted
                    ? bench.playhead()
                            .replay()
                            .games()
                            .around(tree, root)
                            .size()
                            .orElseThrow()
                            .nodes()
                    : tree.size(root);
            pen.left(
                    !counted
                            ? "As searched"
                            : tree.horizon(root) == SearchPlan.NO_DEPTH
                                    ? "Whole tree"
                                    : "To depth " + tree.horizon(root),
                    10,
                    height / 2 - 5,
                    TextStyle.plain(12, Ink.MUTED),
                    LABEL - 14);
            pen.left(
                    bench.presentation().asksClass() ? "" : Words.count(nodes, "node", "nodes"),
                    10,
                    height / 2 + 11,
                    TextStyle.plain(12, Ink.MUTED),
                    LABEL - 14);
        }
    }

    private void goTo(Point2D point) {
        int lane = point.getX() < width() / 2 ? 0 : bench.playhead().lanes().size() - 1;
        map(lane).stepAt(point, area(lane)).ifPresent(step -> bench.playhead().goToStep(lane, step));
    }

    private Rectangle2D area(int lane) {
        return bench.playhead().lanes().size() == 1
                ? new Rectangle2D.Double(LABEL, 7, width() - LABEL - 12, height() - 8)
                : new Rectangle2D.Double(
                        Math.floor(lane * width() / 2) + 14, 7, Math.floor(width() / 2) - 28, height() - 8);
    }

    private Minimap map(int index) {
        Lane lane = bench.playhead().lanes().get(index);
        int width = (int) area(index).getWidth();
        Minimap map = maps.get(index);
        if (map == null || !map.hasWidth(width)) {
            map = Minimap.whole(lane.drawn(), lane.inDrawn(), width);
            maps.put(index, map);
        }
        return map;
    }
}
