package org.plyscope.view.replay;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import org.plyscope.game.Position;
import org.plyscope.search.Algorithm;
import org.plyscope.search.MonteCarloPlan;
import org.plyscope.text.Words;
import org.plyscope.tree.MonteCarloTree;
import org.plyscope.tree.MonteCarloTree.Phase;
import org.plyscope.tree.SearchTree;
import org.plyscope.view.draw.layout.Box;
import org.plyscope.view.draw.layout.ColumnLayout;
import org.plyscope.view.draw.layout.Layout;
import org.plyscope.view.draw.layout.Scene;
import org.plyscope.view.draw.model.GrownTree;
import org.plyscope.view.draw.model.Node;
import org.plyscope.view.draw.paint.IterationPainter;
import org.plyscope.view.draw.paint.Legend;
import org.plyscope.view.draw.paint.ScenePainter;
import org.plyscope.view.draw.paint.SharePlot;
import org.plyscope.view.explain.MonteCarloNarrator;
import org.plyscope.view.explain.guide.Pseudocode;
import org.plyscope.view.explain.step.MonteCarloWords;
import org.plyscope.view.geom.Rect;
import org.plyscope.view.pen.Pen;

/**
 * A Monte Carlo search at one moment.
 *
 * @param step its step; while a class is asked, the tree already stands at the selection that follows it
 */
public record MonteCarloLane(GrownTree looks, SharePlot plot, int step, Track.Showing showing) implements Lane {
    /** The shares of a pane's height that stay free for the plot, and for a playout. */
    private static final double HEADROOM = 0.09;

    private static final double FOOTROOM = 0.09;
    private static final double WIDEST_PLOT = 400;

    @Override
    public boolean hasFinished() {
        return step == tree().steps();
    }

    @Override
    public boolean hasMoved() {
        return showing.hasMoved();
    }

    @Override
    public Node current() {
        List<Node> path = looks.path();
        return path.stream()
                .filter(node -> node.visit(0) == looks.step().node())
                .findFirst()
                .orElse(path.get(path.size() - 1));
    }

    @Override
    public long work() {
        return tree().work(tree().step(step));
    }

    /** The step at which the node joins the tree; for one that is given or still untried, this step. */
    @Override
    public int stepOf(Node node) {
        int joined = Pacing.firstOf(
                tree().steps(), at -> tree().graph(tree().step(at)).containsVertex(node.visit(0)));
        return joined > tree().steps() ? step : joined;
    }

    @Override
    public Layout layout(List<Lane> lanes, Viewpoint viewpoint) {
        List<Node> path = looks.path();
        // A choice is made among siblings, so none of them is opened.
        boolean isChoice = (looks.step().phase() == Phase.SELECT && !showing.isAsking()) || hasFinished();
        Node opened = viewpoint.opened();
        List<Node> open = viewpoint.isStill()
                ? path.subList(0, 1)
                : opened != null
                        ? looks.find(opened).fromRoot()
                        : path.subList(0, Math.max(1, path.size() - (isChoice ? 1 : 0)));
        return ColumnLayout.of(looks, open, OptionalInt.empty(), false).leaving(HEADROOM, FOOTROOM);
    }

    @Override
    public void paint(Pen pen, Scene scene, boolean namesRows, double motion) {
        // To the painters this is a tree of MAX and MIN, as that of minimax is.
        ScenePainter.paint(pen, scene, looks, Algorithm.MINIMAX, namesRows);
        Box root = scene.boxes().get(0);
        double width = Math.min(
                WIDEST_PLOT * root.scale(), root.bounds().x() - scene.pane().gutter() - 24);
        plot.paint(
                pen,
                new Rect(scene.pane().gutter(), 4, width, root.bottom() - 6),
                Math.max(13, scene.pane().leastText()),
                looks.step(),
                showing.hidesFuture());
        if (!showing.isAsking()) {
            new IterationPainter(pen, scene, looks).paint(hasMoved() ? motion : 1);
        }
    }

    @Override
    public List<Pseudocode.Line> code() {
        return MonteCarloNarrator.code(looks.step().phase());
    }

    @Override
    public boolean isAtCutoff() {
        return false;
    }

    @Override
    public String caption() {
        return MonteCarloPlan.TITLE + " · " + new MonteCarloWords(tree()).options();
    }

    @Override
    public String briefCaption() {
        return MonteCarloPlan.TITLE;
    }

    @Override
    public List<String> counts() {
        String iteration = "Iteration " + Words.count(looks.step().iteration()) + " of "
                + Words.count(tree().plan().iterations());
        return List.of(
                iteration + " · "
                        + Words.nodes(tree().graph(looks.step()).vertexSet().size()) + " in the tree",
                iteration);
    }

    @Override
    public String progress() {
        return "Step " + Words.count(step) + " · " + counts().get(0);
    }

    @Override
    public Optional<Legend> legend(List<SearchTree> searches, double size) {
        return Optional.empty();
    }

    /** A node shows counts, and has a score only where the game is over. */
    @Override
    public boolean showsScoreOf(Node node) {
        Position position = node.position();
        return position != null && position.isOver();
    }

    @Override
    public boolean hasBeenBelow(Node node) {
        return drawn().size(node).height() > 0;
    }

    @Override
    public Map<String, Object> attributes(Node node, boolean isPruned) {
        return new TreeMap<>(Map.of("wins", looks.counts(node).wins(), "visits", (double)
                looks.counts(node).visits()));
    }

    private MonteCarloTree tree() {
        return looks.record();
    }
}
