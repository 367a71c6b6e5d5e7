package org.plyscope.view.replay;

import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.plyscope.search.SearchPlan;
import org.plyscope.search.Trait;
import org.plyscope.text.PlanWords;
import org.plyscope.text.Words;
import org.plyscope.tree.GameTree;
import org.plyscope.tree.SearchTree;
import org.plyscope.tree.Step;
import org.plyscope.tree.View;
import org.plyscope.view.draw.layout.Box;
import org.plyscope.view.draw.layout.ColumnLayout;
import org.plyscope.view.draw.layout.Layout;
import org.plyscope.view.draw.layout.Scene;
import org.plyscope.view.draw.layout.WholeLayout;
import org.plyscope.view.draw.model.DrawnGraph;
import org.plyscope.view.draw.model.LookSource;
import org.plyscope.view.draw.model.Node;
import org.plyscope.view.draw.model.StepLooks;
import org.plyscope.view.draw.paint.Legend;
import org.plyscope.view.draw.paint.MotionPainter;
import org.plyscope.view.draw.paint.ScenePainter;
import org.plyscope.view.explain.guide.Pseudocode;
import org.plyscope.view.explain.step.GameSizes;
import org.plyscope.view.pen.Pen;

/**
 * A depth-first search at one moment.
 *
 * @param inDrawn the search's place among those of its drawn graph
 * @param isAsking whether a class is being asked about its next step
 */
public record SearchLane(
        View view, DrawnGraph drawn, int inDrawn, StepLooks looks, GameSizes games, boolean hasMoved, boolean isAsking)
        implements Lane {
    @Override
    public int step() {
        return view.step().number();
    }

    @Override
    public boolean hasFinished() {
        return step() == view.tree().steps();
    }

    @Override
    public Node current() {
        return looks.current();
    }

    @Override
    public long work() {
        return view.nodes();
    }

    /** The step that entered the node, or else the one that pruned it. */
    @Override
    public int stepOf(Node node) {
        Node entered = node.nearestEntered(inDrawn);
        return entered.equals(node)
                ? view.tree().enterStep(node.visit(inDrawn))
                : view.tree().stopStep(entered.visit(inDrawn));
    }

    /** The looks of the lanes that share its drawn graph, its own among them. */
    public List<StepLooks> together(List<Lane> lanes) {
        return lanes.stream()
                .flatMap(lane -> lane instanceof SearchLane other && other.drawn.equals(drawn)
                        ? Stream.of(other.looks)
                        : Stream.empty())
                .toList();
    }

    /** Lanes that share a drawn graph get the same one, which follows the deeper of them. */
    @Override
    public Layout layout(List<Lane> lanes, Viewpoint viewpoint) {
        List<StepLooks> together = together(lanes);
        boolean isTextbook = viewpoint.isStill() && drawn.look().isTextbook();
        // At the end of a comparison the two roots are to look alike.
        boolean endsComparison = lanes.size() > 1 && lanes.stream().allMatch(Lane::hasFinished) && !isTextbook;
        boolean hasWindows = !endsComparison && together.stream().anyMatch(StepLooks::hasWindows);
        StepLooks leader = Collections.max(
                together, Comparator.comparingInt(each -> each.path().size()));
        if (viewpoint.isStill()) {
            return isTextbook
                    ? new WholeLayout(drawn, leader, leader.path(), hasWindows)
                    : ColumnLayout.of(leader, List.of(drawn.root()), OptionalInt.empty(), hasWindows);
        }
        Node opened = viewpoint.opened();
        Node last = opened == null ? leader.lastOpen() : drawn.find(opened);
        return ColumnLayout.of(
                leader, last.fromRoot(), OptionalInt.of(leader.childInHand(last, drawn.children(last))), hasWindows);
    }

    @Override
    public void paint(Pen pen, Scene scene, boolean namesRows, double motion) {
        // From afar, the windows of a textbook's finished nodes would only distract.
        LookSource shown = scene.pane().leastText() >= Box.SMALL_TEXT && scene.partition() == null
                ? looks.changed((node, look) -> looks.isOnPath(node) ? look : look.with(null))
                : looks;
        ScenePainter.paint(pen, scene, shown, view.tree().plan().algorithm(), namesRows);
        MotionPainter.paint(pen, scene, shown, inDrawn, view, hasMoved ? motion : 1);
    }

    @Override
    public List<Pseudocode.Line> code() {
        return Pseudocode.at(view, isAsking);
    }

    @Override
    public boolean isAtCutoff() {
        return view.step().kind() == Step.Kind.CUTOFF;
    }

    @Override
    public String caption() {
        return PlanWords.caption(view.tree().plan());
    }

    @Override
    public String briefCaption() {
        return PlanWords.beside(
                view.tree().plan(), SearchPlan.of(view.tree().plan().algorithm()));
    }

    @Override
    public List<String> counts() {
        GameTree game = games.around(view.tree(), view.step().visit());
        String entered = view.nodes() == 0 && game.size().isPresent()
                ? "The game tree has " + Words.nodes(game.size().get().nodes())
                : Words.nodes(view.nodes()) + " entered";
        String saved = game.savedSoFar(view)
                .filter(count -> count.nodes() > 0)
                .map(count -> " · " + Words.count(count.nodes()) + " saved")
                .orElse("");
        return List.of(entered + saved, entered);
    }

    @Override
    public String progress() {
        return "Step " + Words.count(step()) + " of " + Words.count(view.tree().steps()) + " · " + totals(view);
    }

    /** Such as {@code 5 nodes, 3 leaves, 0 cutoffs}. */
    public static String totals(View view) {
        return Words.nodes(view.nodes()) + ", " + Words.count(view.leaves(), "leaf", "leaves") + ", "
                + Words.count(view.cutoffs(), "cutoff", "cutoffs");
    }

    @Override
    public Optional<Legend> legend(List<SearchTree> searches, double size) {
        return Optional.of(Legend.of(drawn, searches, size));
    }

    @Override
    public boolean showsScoreOf(Node node) {
        return true;
    }

    @Override
    public boolean hasBeenBelow(Node node) {
        int visit = node.visit(inDrawn);
        return view.isEntered(visit) && view.graph().outDegreeOf(visit) > 0;
    }

    @Override
    public Map<String, Object> attributes(Node node, boolean isPruned) {
        int visit = node.visit(inDrawn);
        Map<String, Object> known = new LinkedHashMap<>();
        known.put("state", isPruned ? "pruned" : view.isDone(visit) ? "done" : "open");
        if (!isPruned && view.isEntered(visit) && !drawn.hasTuples()) {
            view.claim(visit).ifPresent(claim -> {
                known.put("value", claim.number());
                known.put("bound", Words.id(claim.bound()));
            });
            if (view.tree().plan().algorithm().has(Trait.WINDOW)) {
                known.put("alpha", view.window(visit).alpha());
                known.put("beta", view.window(visit).beta());
            }
        }
        return known;
    }
}
