package org.plyscope.app.watch;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.plyscope.app.canvas.Sight;
import org.plyscope.app.canvas.TreeController;
import org.plyscope.app.model.Command;
import org.plyscope.app.model.Playhead;
import org.plyscope.app.model.Presentation;
import org.plyscope.app.model.Settings;
import org.plyscope.app.model.Workbench;
import org.plyscope.teach.whatif.CaseStrip;
import org.plyscope.view.draw.layout.Box;
import org.plyscope.view.draw.layout.Camera;
import org.plyscope.view.draw.layout.Pane;
import org.plyscope.view.draw.model.Node;
import org.plyscope.view.explain.step.Narration;
import org.plyscope.view.geom.Point;
import org.plyscope.view.geom.Rect;
import org.plyscope.view.pen.Ink;
import org.plyscope.view.pen.Pen;
import org.plyscope.view.replay.CodeColumn;
import org.plyscope.view.replay.LecturePage;
import org.plyscope.view.replay.Stage;
import org.plyscope.view.replay.Viewpoint;

/** Watch's trees, and in the lecture view their sentence too. It glides from the picture of one step to that of the next.
 * A click opens a node's column or goes to its step. */
public final class WatchTree extends TreeController {
    /** A node under the pointer. */
    private record Hit(int lane, Box box) {}

    private static final double MOTION_NANOS = 200e6;
    /** With large text, no text of a tree is smaller than this. */
    private static final double LARGE_LEAST_TEXT = 14;

    private final Workbench bench;
    private final Settings settings;

    private final NodeActions actions;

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
    private @Nullable Node lastClicked;
    private Predicate<Node> takesClick = node -> false;
    private boolean hasCodeBeside;
    private @Nullable Playhead measured;

    public WatchTree(Workbench bench, Settings settings, NodeActions actions) {
        this.bench = bench;
        this.settings = settings;
        this.actions = actions;
        this.playhead = bench.playhead();
        this.moment = playhead.moment();
        this.viewpoint = bench.viewpoint();
        bench.changed().listen(this::refresh);
    }

    /** For a shell that shows the pseudocode beside this picture. The lecture view has it in the picture even so. */
    public void leaveCodeOut() {
        hasCodeBeside = true;
    }

    /** Lets the first lesson take a click on a node as its answer. */
    void offerClicksTo(Predicate<Node> taker) {
        takesClick = taker;
    }

    private boolean paintsCode() {
        return bench.presentation().showsCode()
                && (!hasCodeBeside || bench.presentation().isLecture());
    }

    @Override
    public void resetView() {
        bench.look(Viewpoint.of(viewpoint.isStill()));
    }

    /** The node at a point, unless that only stands in for others. */
    public Optional<Node> nodeAt(Point point) {
        return hit(point).filter(hit -> hit.box.form() != Box.Form.MORE).map(hit -> hit.box.node());
    }

    @Override
    protected Optional<Sight> sight() {
        int leader = playhead.leader();
        return Optional.of(new Sight(
                viewpoint.camera(),
                viewpoint.layout(playhead.lanes(), leader),
                stage().pane(),
                stage().scenes()
                        .get(leader)
                        .placeOf(playhead.lanes().get(leader).current())));
    }

    @Override
    protected Optional<Camera> camera() {
        return Optional.of(viewpoint.camera());
    }

    @Override
    protected void look(Camera camera) {
        bench.look(viewpoint.with(camera));
    }

    @Override
    protected Point inPane(Point point) {
        return stage().inPane(onPage(point));
    }

    @Override
    public boolean hover(@Nullable Point point) {
        return point != null && (hit(point).isPresent() || isOnHandle(point));
    }

    @Override
    protected void click(Point point, int count) {
        hit(point).ifPresent(hit -> {
            Node node = hit.box.node();
            if (takesClick.test(node)) {
                return;
            }
            if (count == 2) {
                actions.doubleClicked(lastClicked == null ? node : lastClicked);
            } else if (NodeTips.opens(hit.box, playhead.lanes().get(hit.lane), viewpoint)) {
                toggleColumn(node);
            } else {
                goTo(hit);
            }
            // The first click of two may move the node from under the pointer.
            lastClicked = node;
        });
    }

    @Override
    public List<List<Command>> menu(Point point) {
        List<List<Command>> groups = new ArrayList<>();
        hit(point).filter(hit -> hit.box.form() != Box.Form.MORE).ifPresent(hit -> {
            Node node = hit.box.node();
            groups.add(
                    NodeTips.opens(hit.box, playhead.lanes().get(hit.lane), viewpoint)
                            ? List.of(
                                    new Command("Go to this node's step", () -> goTo(hit)),
                                    new Command(
                                            node.equals(viewpoint.opened()) ? "Close its column" : "Open its column",
                                            () -> toggleColumn(node)))
                            : List.of(new Command("Go to this node's step", () -> goTo(hit))));
            groups.add(TrialCommands.forNode(bench, hit.box.node()));
            groups.addAll(actions.commandsFor(hit.box.node()));
        });
        return groups;
    }

    private void toggleColumn(Node node) {
        bench.look(viewpoint.opening(node.equals(viewpoint.opened()) ? null : node));
    }

    private void goTo(Hit hit) {
        playhead.goToStep(hit.lane, playhead.lanes().get(hit.lane).stepOf(hit.box.node()));
    }

    private Optional<Hit> hit(Point point) {
        Point onPage = onPage(point);
        int lane = stage().laneAt(onPage);

        return stage().scenes()
                .get(lane)
                .boxAt(stage().inPane(onPage))
                .filter(box -> onPage.x() < area().width() && onPage.y() < area().height())
                .map(box -> new Hit(lane, box));
    }

    @Override
    public Optional<String> tip(Point point) {
        return hit(point).map(hit -> NodeTips.of(hit.box, playhead.lanes().get(hit.lane), viewpoint));
    }

    /** What the look of the node at a point means, with no word of clicks. */
    public Optional<String> about(Point point) {
        return hit(point)
                .map(hit -> NodeTips.about(hit.box.node(), playhead.lanes().get(hit.lane)));
    }

    /** Only the lecture view has the sentence in the picture. */
    @Override
    public String description() {
        if (!bench.presentation().isLecture()) {
            return "";
        }
        Narration said = playhead.narration();
        return said.headline() + " " + said.detail();
    }

    @Override
    public boolean paint(Pen screen, boolean mayMove) {
        giveWayIfIllegible();
        double time = mayMove ? Math.min(1, (System.nanoTime() - changedAt) / MOTION_NANOS) : 1;
        boolean isMoving = time < 1 && (origin != null || showsStep);
        origin = isMoving ? origin : null;
        Stage shown = origin == null ? stage() : stage().comingFrom(origin, 1 - Math.pow(1 - time, 3));
        painted = shown;
        Presentation presentation = bench.presentation();
        screen.at(0, 0, scale(), () -> {
            Pen pen = screen.withLeastText(area().leastText());
            shown.paint(pen, showsStep ? time : 1);
            shown.scenes().get(0).boxes().stream()
                    .filter(box -> !presentation.lit().isEmpty()
                            && presentation.lit().contains(box.node().path()))
                    .forEach(box -> pen.outline(Pen.rounded(box.bounds().grown(8), 12), Ink.SOURCE, 5));
            if (paintsCode()) {
                CodeColumn.paint(pen, playhead.replay(), shown.lanes(), area().width(), area().height());
            }
            strip().ifPresent(strip -> pen.at(0, area().height(), 1, () -> strip.paint(pen, presentation.asksClass())));
            if (presentation.isLecture()) {
                page().paintAround(pen, shown, moment, playhead.narration(), presentation.asksClass());
            }
        });
        return isMoving;
    }

    /** On a small screen, a textbook's picture that would be mere dots starts as columns. That shows only once there is a size. */
    private void giveWayIfIllegible() {
        if (!playhead.equals(measured)) {
            measured = playhead;
            if (leastText() > 0
                    && viewpoint.isStill()
                    && playhead.replay().hasTextbookPicture()
                    && !LecturePage.showsWhole(playhead.replay(), area())) {
                bench.look(Viewpoint.of(false));
            }
        }
    }

    /** Tells what the colours mean, unless the picture does. That comes with the first step, when there is more than one. */
    public void paintLegend(Pen pen, double width, double height) {
        Stage stage = stage();
        if (playhead.moment() > 0
                && !stage.hasLegend()
                && (!bench.presentation().isGuided() || stage.hasDots())) {
            boolean isOver = playhead.main().hasFinished();
            stage.legend(12).ifPresent(legend -> {
                if (height > 30 && stage.hasDots()) {
                    legend.paintBlock(pen, new Rect(6, 0, width - 6, height), isOver);
                } else {
                    legend.paintRow(pen, 12, height / 2, width, isOver, stage.hasDots());
                }
            });
        }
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
        }
        changed().fire();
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
            next = next.with(sight().orElseThrow().following());
        }
        if (!next.equals(bench.viewpoint())) {
            viewpoint = next;
            target = null;
            bench.look(next);
        }
    }

    public Stage stage() {
        Pane area = area();
        if (target == null || !area.equals(targetArea) || !target.lanes().equals(playhead.lanes())) {
            target = Stage.of(playhead.replay(), playhead.lanes(), viewpoint, area);
            targetArea = area;
        }
        return target;
    }

    /** The area of the trees, in the page's units. */
    private Pane area() {
        double code = paintsCode() ? CodeColumn.width(playhead.replay()) : 0;
        Pane all = bench.presentation().isLecture()
                ? page().trees(playhead.lanes(), viewpoint, code)
                : new Pane(
                        Math.max(1, width() - code),
                        Math.max(1, height()),
                        settings.hasLargeText() ? LARGE_LEAST_TEXT : leastText());
        return bench.trial().isPresent() ? all.sized(all.width(), all.height() - CaseStrip.HEIGHT) : all;
    }

    private Optional<CaseStrip> strip() {
        return bench.trial().map(trial -> new CaseStrip(trial, width() / scale()));
    }

    @Override
    protected boolean isOnHandle(Point point) {
        double down = onPage(point).y() - area().height();
        return strip().isPresent() && down >= 0 && down <= CaseStrip.HEIGHT;
    }

    /** Moves the handle of "What if?" to a point. */
    @Override
    protected void moveHandle(Point point) {
        strip().ifPresent(strip -> bench.tryValue(strip.valueAt(onPage(point).x())));
    }

    private LecturePage page() {
        return new LecturePage(width() / scale(), height() / scale());
    }

    /** A larger screen shows the lecture view larger, and not more of it. */
    @Override
    protected double scale() {
        return bench.presentation().isLecture()
                ? Math.max(0.1, Math.min(width() / LecturePage.WIDTH, height() / LecturePage.HEIGHT))
                : 1;
    }

    private Point onPage(Point point) {
        return new Point(point.x() / scale(), point.y() / scale());
    }
}
