package org.plyscope.export.worksheet;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plyscope.export.figure.FigurePanel;
import org.plyscope.export.format.RecordingCanvas;
import org.plyscope.search.Bound;
import org.plyscope.tree.SearchTree;
import org.plyscope.tree.Timeline;
import org.plyscope.tree.View;
import org.plyscope.view.draw.layout.Box;
import org.plyscope.view.draw.layout.Layout;
import org.plyscope.view.draw.layout.Pane;
import org.plyscope.view.draw.layout.Scene;
import org.plyscope.view.draw.layout.WholeLayout;
import org.plyscope.view.draw.model.DrawnGraph;
import org.plyscope.view.draw.model.LookSource;
import org.plyscope.view.draw.model.Node;
import org.plyscope.view.draw.model.NodeLook;
import org.plyscope.view.explain.step.SearchWords;
import org.plyscope.view.pen.Ink;
import org.plyscope.view.pen.Pen;
import org.plyscope.view.pen.TextStyle;
import org.plyscope.view.replay.Replay;
import org.plyscope.view.replay.SearchLane;

/** The finished search on an exercise's tree, with the leaves numbered and the cutoffs listed. */
final class AnswerKey {
    private final SearchTree search;
    private final View end;
    private final SearchWords terms;
    private final DrawnGraph drawn;
    private final LookSource looks;

    AnswerKey(SearchTree search, FigurePanel blank) {
        this.search = search;
        this.end = search.at(search.steps());
        this.terms = new SearchWords(search);

        // The exercise's own record keeps the pruned subtrees in the order that they have on the sheet.
        SearchTree sheet = ((DrawnGraph) blank.drawn()).searches().get(0);
        SearchLane lane = Replay.of(
                        search.plan().algorithm().revisits() ? Timeline.of(search) : Timeline.of(search, sheet),
                        blank.drawn().look())
                .lane(0, search.steps());
        this.drawn = lane.drawn();
        this.looks = lane.looks()
                .changed((node, look) -> node.visit(0) == SearchTree.NONE
                        ? NodeLook.plain(look.state(), look.edge(), look.value())
                        : look.as(NodeLook.State.DONE, look.edge()));
    }

    /** Returns the names and values that the tree should show. */
    Stream<String> paint(RecordingCanvas canvas, double x, double y, Pane pane) {
        Layout layout = new WholeLayout(drawn, looks, List.of(), looks.hasWindows());
        FigurePanel panel = new FigurePanel("", search.plan(), layout, looks, null);
        Scene scene = panel.place(pane);
        panel.paint(canvas, x, y, scene);
        for (Box box : scene.boxes()) {
            int visit = box.node().visit(0);
            if (visit != SearchTree.NONE && search.isLeaf(visit)) {
                number(canvas.pen(), box, x + box.x(), y + box.bounds().bottom());
            }
        }
        return panel.labels(scene);
    }

    String legend() {
        return (search.plan().algorithm().prunes() ? "≤ or ≥: only a bound. Dashed: pruned. " : "")
                + "Heavy: a node's best move."
                + (looks.hasWindows() ? " α and β: as the node returns." : "")
                + " Circled: the order of the leaves."
                + (search.roots().length > 1 ? " The moves stand as the last pass tries them." : "");
    }

    String result() {
        int root = search.root();
        int best = terms.bestMove(root);
        return "Value of the root: " + value(root) + "."
                + (best == SearchTree.NONE
                        ? ""
                        : (search.result(root).bound() == Bound.EXACT ? " Best move: " : " Reached by: ")
                                + terms.move(best) + ".")
                + " In all: "
                + SearchLane.totals(end) + ".";
    }

    String leaves() {
        return "Leaves read, in order: "
                + leavesUpTo(search.nodes() - 1)
                        .mapToObj(leaf -> (terms.label(leaf).isEmpty() ? "" : terms.label(leaf) + " = ") + value(leaf))
                        .collect(Collectors.joining(", "))
                + ".";
    }

    String cutoffs() {
        String cutoffs = cutoffSteps()
                .map(at -> where(at.step().visit()) + " (" + terms.test(at) + ")")
                .collect(Collectors.joining("; "));
        return cutoffs.isEmpty() ? "" : "Cutoffs: " + cutoffs + ".";
    }

    /** Only a typed tree's leaves have names. */
    String prunedLeaves() {
        List<String> names = leavesBelow(drawn.root())
                .filter(leaf -> leaf.visit(0) == SearchTree.NONE)
                .map(Node::name)
                .toList();
        return names.isEmpty() || drawn.root().name().isEmpty()
                ? ""
                : "Leaves pruned: " + String.join(", ", names) + ".";
    }

    private String value(int visit) {
        return drawn.hasTuples() ? terms.value(visit) : terms.claim(visit, search.result(visit));
    }

    private Stream<Node> leavesBelow(Node node) {
        return drawn.children(node).isEmpty()
                ? Stream.of(node)
                : drawn.children(node).stream().flatMap(this::leavesBelow);
    }

    private Stream<View> cutoffSteps() {
        return IntStream.range(search.cutoffsUpTo(search.enterStep(search.root())), search.cutoffs())
                .mapToObj(cutoff -> search.at(search.cutoffStep(cutoff)));
    }

    private String where(int visit) {
        return !terms.label(visit).isEmpty() || visit == search.root()
                ? "at " + terms.place(visit)
                : "after " + terms.line(visit);
    }

    /** The leaves that the last pass has read when it comes to a visit. */
    private IntStream leavesUpTo(int visit) {
        return IntStream.rangeClosed(search.root(), visit).filter(search::isLeaf);
    }

    private void number(Pen pen, Box leaf, double x, double bottom) {
        int visit = leaf.node().visit(0);
        // A square has its name beneath it.
        double y =
                bottom + (leaf.form() == Box.Form.SQUARE || leaf.form() == Box.Form.TUPLE ? 19 * leaf.scale() : 0) + 11;
        pen.outline(Pen.circle(x, y, 9), Ink.TEXT, 0.8);
        pen.centred(Long.toString(leavesUpTo(visit).count()), x, y, TextStyle.plain(11, Ink.TEXT), 16);
    }
}
