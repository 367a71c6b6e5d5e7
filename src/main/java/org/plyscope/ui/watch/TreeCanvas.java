package org.plyscope.ui.watch;

import java.awt.event.MouseEvent;
import java.util.Optional;
import javax.swing.Timer;
import javax.swing.ToolTipManager;
import org.jspecify.annotations.Nullable;
import org.plyscope.jvm.Stamps;
import org.plyscope.teach.whatif.CaseStrip;
import org.plyscope.ui.kit.Painted;
import org.plyscope.ui.kit.TreeGestures;
import org.plyscope.ui.model.Playhead;
import org.plyscope.ui.model.Presentation;
import org.plyscope.ui.model.Settings;
import org.plyscope.ui.model.Workbench;
import org.plyscope.view.draw.layout.Box;
import org.plyscope.view.draw.layout.Camera;
import org.plyscope.view.draw.layout.Pane;
import org.plyscope.view.draw.model.Node;
import org.plyscope.view.explain.step.Narration;
import org.plyscope.view.geom.Point;
import org.plyscope.view.pen.Pen;
import org.plyscope.view.replay.CodeColumn;
import org.plyscope.view.replay.LecturePage;
import org.plyscope.view.replay.Stage;
import org.plyscope.view.replay.Viewpoint;

/** Watch's trees, and in the lecture view their sentence too. It glides from the picture of one step to that of the next. */
final class TreeCanvas extends Painted implements TreeGestures.Zoomable {
    /** A node under the mouse. */
    record Hit(int lane, Box box) {}

    private static final double MOTION_NANOS = 200e6;
    /** With large text, no text of a tree is smaller than this. */
    private static final double LARGE_LEAST_TEXT = 14;

    private final Workbench bench;
    private final Settings settings;

    private final Timer frames = new Timer(15, event -> repaint());

    private Playhead playhead;
    private int moment;
    private Viewpoint viewpoint;

    /** Where the nodes belong, in which area; where they were when the glide began; and where they were last painted. */
    private @Nullable Stage target;

    private @Nullable Pane targetArea;
    private @Nullable Stage origin;
    private @Nullable Stage painted;

    private long changedAt = System.nanoTime() - (long) MOTION_NANOS;
    private boolean showsStep;

    TreeCanvas(Workbench bench, Settings settings) {
        super("Search tree", new Stamps());
        this.bench = bench;
        this.settings = settings;
        this.playhead = bench.playhead();
        this.moment = playhead.moment();
        this.viewpoint = bench.viewpoint();
        setFocusable(true);
        ToolTipManager.sharedInstance().registerComponent(this);
        bench.changed().listen(this::refresh);
    }

    /** Zooms at the current node. */
    void zoom(double factor) {
        Pane pane = stage().pane();
        zoom(
                factor,
                currentBox()
                        .<Point>map(box -> new Point(box.x(), box.y()))
                        .orElse(new Point(pane.width() / 2, pane.height() / 2)));
    }

    @Override
    public void zoomAt(double factor, Point point) {
        zoom(factor, stage().inPane(onPage(point)));
    }

    @Override
    public void pan(double dx, double dy) {
        bench.look(viewpoint.with(viewpoint.camera().panned(dx / pageScale(), dy / pageScale())));
    }

    Optional<Hit> hit(Point point) {
        Point onPage = onPage(point);
        int lane = stage().laneAt(onPage);

        return stage().scenes()
                .get(lane)
                .boxAt(stage().inPane(onPage))
                .filter(box -> onPage.x() < area().width() && onPage.y() < area().height())
                .map(box -> new Hit(lane, box));
    }

    @Override
    public @Nullable String getToolTipText(MouseEvent event) {
        return hit(pointOf(event))
                .map(hit -> NodeTips.of(hit.box, playhead.lanes().get(hit.lane), viewpoint))
                .orElse(null);
    }

    @Override
    protected void paint(Pen screen, double width, double height) {
        double time = isShowing() ? Math.min(1, (System.nanoTime() - changedAt) / MOTION_NANOS) : 1;
        if (time < 1 && (origin != null || showsStep)) {
            frames.start();
        } else {
            frames.stop();
            origin = null;
        }
        Stage shown = origin == null ? stage() : stage().comingFrom(origin, 1 - Math.pow(1 - time, 3));
        painted = shown;
        Presentation presentation = bench.presentation();
        screen.at(0, 0, pageScale(), () -> {
            Pen pen = screen.withLeastText(area().leastText());
            shown.paint(pen, showsStep ? time : 1);
            if (presentation.showsCode()) {
                CodeColumn.paint(pen, playhead.replay(), shown.lanes(), area().width(), area().height());
            }
            strip().ifPresent(strip -> pen.at(0, area().height(), 1, () -> strip.paint(pen, presentation.asksClass())));
            if (presentation.isLecture()) {
                page().paintAround(pen, shown, moment, playhead.narration(), presentation.asksClass());
            }
        });
    }

    private void refresh() {
        boolean sameReplay = playhead.equals(bench.playhead());
        boolean stepped = sameReplay && moment != playhead.moment();
        if (!sameReplay || stepped || !viewpoint.equals(bench.viewpoint())) {
            startMotion(sameReplay);
            playhead = bench.playhead();
            moment = playhead.moment();
            viewpoint = bench.viewpoint();
            target = null;
            if (!sameReplay) {
                painted = null;
            }
            if (stepped) {
                follow();
            }
            // An open tooltip would speak of the picture that has just gone. This is Swing's one way to close it.
            ToolTipManager.sharedInstance().setEnabled(false);
            ToolTipManager.sharedInstance().setEnabled(true);
        }
        if (bench.presentation().isLecture()) {
            Narration said = playhead.narration();
            describe(said.headline() + " " + said.detail());
        }
        repaint();
    }

    /** Nothing moves out of another search's picture, behind a dragging hand, or while steps come fast. */
    private void startMotion(boolean sameReplay) {
        long now = System.nanoTime();
        boolean moves = sameReplay
                && settings.isOn(Settings.Switch.MOTION)
                && now - changedAt >= MOTION_NANOS
                && viewpoint.isStill() == bench.viewpoint().isStill()
                && viewpoint.camera().equals(bench.viewpoint().camera());
        changedAt = now;
        origin = moves ? painted : null;
        showsStep = moves && playhead.moment() == moment + 1;
    }

    /** Where the user has zoomed, or opened another node, a step brings the current node back into sight. */
    private void follow() {
        Viewpoint next = viewpoint.opening(null);
        viewpoint = next;
        target = null;
        if (!viewpoint.camera().equals(Camera.FIT)) {
            next = next.with(currentBox()
                    .map(box -> viewpoint.camera().showing(box, stage().pane()))
                    .orElse(viewpoint.camera()));
        }
        if (!next.equals(bench.viewpoint())) {
            viewpoint = next;
            target = null;
            bench.look(next);
        }
    }

    Stage stage() {
        Pane area = area();
        if (target == null || !area.equals(targetArea) || !target.lanes().equals(playhead.lanes())) {
            target = Stage.of(playhead.replay(), playhead.lanes(), viewpoint, area);
            targetArea = area;
        }
        return target;
    }

    private Optional<Box> currentBox() {
        Node current = playhead.lanes().get(playhead.leader()).current();
        return stage().scenes().get(playhead.leader()).placeOf(current);
    }

    private void zoom(double factor, Point inPane) {
        bench.look(viewpoint.with(viewpoint
                .camera()
                .zoomed(factor, inPane, viewpoint.layout(playhead.lanes(), playhead.leader()), stage().pane())));
    }

    /** The area of the trees, in the page's units. */
    private Pane area() {
        double code = bench.presentation().showsCode() ? CodeColumn.width(playhead.replay()) : 0;
        Pane all = bench.presentation().isLecture()
                ? page().trees(playhead.lanes(), viewpoint, code)
                : new Pane(
                        Math.max(1, width() - code),
                        Math.max(1, height()),
                        settings.hasLargeText() ? LARGE_LEAST_TEXT : 0);
        return bench.trial().isPresent() ? all.sized(all.width(), all.height() - CaseStrip.HEIGHT) : all;
    }

    private Optional<CaseStrip> strip() {
        return bench.trial().map(trial -> new CaseStrip(trial, width() / pageScale()));
    }

    boolean isOnStrip(Point point) {
        double down = onPage(point).y() - area().height();
        return strip().isPresent() && down >= 0 && down <= CaseStrip.HEIGHT;
    }

    /** Moves the handle of "What if?" to a point. */
    void dragValue(Point point) {
        strip().ifPresent(strip -> bench.tryValue(strip.valueAt(onPage(point).x())));
    }

    private LecturePage page() {
        return new LecturePage(width() / pageScale(), height() / pageScale());
    }

    /** A larger screen shows the lecture view larger, and not more of it. */
    private double pageScale() {
        return bench.presentation().isLecture()
                ? Math.max(0.1, Math.min(width() / LecturePage.WIDTH, height() / LecturePage.HEIGHT))
                : 1;
    }

    private Point onPage(Point point) {
        return new Point(point.x() / pageScale(), point.y() / pageScale());
    }
}
