package org.plyscope.view.replay;

import java.util.List;
import org.plyscope.text.Words;
import org.plyscope.view.draw.layout.Pane;
import org.plyscope.view.draw.model.DrawnTree;
import org.plyscope.view.explain.step.Narration;
import org.plyscope.view.geom.Rect;
import org.plyscope.view.pen.Ink;
import org.plyscope.view.pen.Pen;
import org.plyscope.view.pen.TextStyle;
import org.plyscope.view.pen.TwoLines;

/**
 * The lecture view, which slides share: the trees, the sentence, and a thin line for the progress. It is at least
 * {@link #WIDTH} by {@link #HEIGHT} units, whatever the screen has.
 */
public record LecturePage(double width, double height) {
    public static final double WIDTH = 1280;
    public static final double HEIGHT = 720;
    public static final LecturePage SLIDE = new LecturePage(WIDTH, HEIGHT);

    /** The smallest text: where a tree has the page to itself, and where it is crowded. */
    private static final double LEAST_TEXT = 16;

    private static final double LEAST_CROWDED_TEXT = 14;
    private static final int CROWDED_LEAVES = 16;
    private static final double FOOT = 100;
    private static final double PROGRESS = 5;
    private static final double MARGIN = 22;

    /** The area of the trees, less what something else takes on the right. */
    public Pane trees(List<Lane> lanes, Viewpoint viewpoint, double taken) {
        DrawnTree drawn = lanes.get(0).drawn();
        boolean isCrowded = lanes.size() > 1
                || taken > 0
                || (viewpoint.isStill()
                        && !drawn.isWeighted()
                        && drawn.look().isTextbook()
                        && drawn.slots(drawn.root()) > CROWDED_LEAVES);
        return new Pane(width - taken, height - FOOT, isCrowded ? LEAST_CROWDED_TEXT : LEAST_TEXT);
    }

    /** Whether the tree is a small typed one that can be read on this page in the textbook's picture. */
    public boolean showsWhole(Replay replay) {
        List<Lane> lanes = replay.at(replay.timeline().length());
        return showsWhole(replay, trees(lanes, Viewpoint.of(true), 0));
    }

    /** The same in any area. */
    public static boolean showsWhole(Replay replay, Pane area) {
        List<Lane> lanes = replay.at(replay.timeline().length());
        return replay.hasTextbookPicture()
                && !Stage.of(replay, lanes, Viewpoint.of(true), area).hasDots();
    }

    /** Paints all but the trees. For a class that is being asked, nothing tells how much is to come. */
    public void paintAround(Pen pen, Stage stage, int moment, Narration said, boolean hidesFuture) {
        int length = stage.replay().timeline().length();
        double top = height - FOOT;
        pen.block(0, top, width, FOOT, Ink.PANEL);
        pen.block(0, top, width, 1, Ink.GRID);
        TextStyle small = TextStyle.plain(LEAST_TEXT, Ink.MUTED);
        String total = hidesFuture ? "" : "of " + Words.count(length);
        double counter = small.width("Step " + Words.count(length).replaceAll("\\d", "4"));
        pen.right("Step " + Words.count(moment), width - MARGIN, top + 38, small, counter + 8);
        pen.right(total, width - MARGIN, top + 60, small, counter + 8);
        new TwoLines(said.headline(), said.detail(), Ink.TEXT)
                .paint(pen, new Rect(MARGIN, top + 3, width - 3 * MARGIN - counter, FOOT - PROGRESS - 4), 26, 18);
        if (!hidesFuture) {
            pen.block(0, height - PROGRESS, width, PROGRESS, Ink.GRID);
            pen.block(0, height - PROGRESS, width * moment / Math.max(1, length), PROGRESS, Ink.PATH);
        }
        paintCorner(pen, stage);
    }

    /** The search, the lesson and the counts stand beside the root, as far as there is room. Two trees have headers. */
    public static void paintCorner(Pen pen, Stage stage) {
        if (stage.lanes().size() > 1) {
            return;
        }
        Lane lane = stage.lanes().get(0);
        String search = lane.briefCaption();
        String title = stage.replay().introduction().title();
        double right = stage.pane().width() - MARGIN;
        double taken = stage.scenes().get(0).boxes().stream()
                .filter(box -> box.parent() == null || box.y() < 60)
                .mapToDouble(box -> box.bounds().right())
                .max()
                .orElse(0);
        double room = right - Math.max(taken + MARGIN, right / 2);
        TextStyle type = TextStyle.plain(stage.pane().leastText() + 1, Ink.MUTED);
        pen.right(
                pen.fitting(type, room, title.isEmpty() ? search : search + " · " + title, search),
                right,
                1.2 * type.size(),
                type,
                room);
        pen.right(pen.fitting(type, room, lane.counts().toArray(String[]::new)), right, 2.6 * type.size(), type, room);
    }
}
