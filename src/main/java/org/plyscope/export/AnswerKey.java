package org.plyscope.export;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.plyscope.draw.Box;
import org.plyscope.draw.Ink;
import org.plyscope.draw.Layout;
import org.plyscope.draw.Look;
import org.plyscope.draw.Looks;
import org.plyscope.draw.Node;
import org.plyscope.draw.Outline;
import org.plyscope.draw.Pane;
import org.plyscope.draw.Pen;
import org.plyscope.draw.Scene;
import org.plyscope.draw.StepLooks;
import org.plyscope.draw.Type;
import org.plyscope.draw.WholeLayout;
import org.plyscope.explain.GameTrees;
import org.plyscope.explain.Terms;
import org.plyscope.game.TreePosition;
import org.plyscope.search.SearchPlan;
import org.plyscope.tree.SearchTree;
import org.plyscope.tree.View;

/** The finished search on an exercise's tree, with each cutoff's test beside its node and the leaves numbered. */
final class AnswerKey implements Looks {
    private final SearchTree search;
    private final View end;
    private final Terms terms;
    private final Outline outline;
    private final StepLooks looks;
    private final boolean isCutShort;

    AnswerKey(SearchTree search, Panel blank, GameTrees games) {
        this.search = search;
        this.end = search.at(search.steps());
        this.terms = new Terms(search);
        this.isCutShort = blank.isCutShort();
        // The exercise's own record keeps the pruned subtrees in the order that they have on the sheet.
        SearchTree sheet = blank.outline().searches().get(0);
        List<SearchTree> records = search.plan().algorithm().revisits() ? List.of(search) : List.of(search, sheet);
        this.outline = new Outline(
                records,
                search.pass(search.root()),
                games,
                isCutShort ? blank.outline().levels() - 1 : SearchPlan.NO_DEPTH);
        this.looks = new StepLooks(outline, 0, end, games);
    }

    @Override
    public Look of(Node node) {
        Look look = looks.of(node);
        int visit = node.visit(0);
        if (visit == SearchTree.NONE) {
            return Look.plain(look.state(), look.edge(), look.value());
        }
        String test = search.hasCutoff(visit) ? terms.test(search.at(search.scoreStep(visit) - 1)) : "";
        return new Look(Look.State.DONE, look.edge(), look.value(), look.caption(), look.window(), test);
    }

    @Override
    public boolean hasWindows() {
        return looks.hasWindows();
    }

    void paint(Canvas canvas, double x, double y, Pane pane) {
        Layout layout = new WholeLayout(outline, List.of(), hasWindows());
        Scene scene = new Panel(search.plan(), outline, layout, this, 0, end).paint(canvas, x, y, pane);
        for (Box box : scene.boxes()) {
            int visit = box.node().visit(0);
            if (visit != SearchTree.NONE && box.form() != Box.Form.DOT) {
                annotate(canvas.pen(), box, visit, x, y);
            }
        }
    }

    String legend() {
        return "≤ and ≥ mark a value that is only a bound. Dashed branches are pruned, a heavy one is its node's best"
                + (isCutShort ? "." : ", and the circles count the leaves as they are read.");
    }

    String result() {
        int root = search.root();
        int best = search.bestChild(root);
        return "Value of the root: " + terms.number(root, search.result(root).number()) + "."
                + (best == SearchTree.NONE ? "" : " Best move: " + move(best) + ".");
    }

    String details() {
        String counts = "In all: " + Captions.counts(end) + ".";
        if (isCutShort) {
            return counts;
        }
        return "Leaves read, in order: "
                + IntStream.range(search.root(), search.nodes())
                        .filter(search::isLeaf)
                        .mapToObj(leaf -> terms.number(leaf, search.result(leaf).number()))
                        .collect(Collectors.joining(", "))
                + ". " + counts;
    }

    /** A branch without a name is counted as one sees it on the page. */
    private String move(int child) {
        Node node = outline.path(0, child).get(1);
        return node.position() instanceof TreePosition && node.name().isEmpty()
                ? "branch "
                        + (Arrays.binarySearch(search.children(search.root()), child) + 1 - secondSearchesUpTo(child))
                        + " from the left"
                : terms.move(child);
    }

    private long secondSearchesUpTo(int child) {
        return Arrays.stream(search.children(search.root()))
                .filter(other -> other <= child && search.isSecondSearch(other))
                .count();
    }

    /** Below a leaf goes its turn; below a board, which has no room for it, its window. */
    private void annotate(Pen pen, Box box, int visit, double x, double y) {
        double below = y + box.bounds().getMaxY();
        if (search.isLeaf(visit) && !isCutShort) {
            long turn = IntStream.rangeClosed(search.root(), visit)
                    .filter(search::isLeaf)
                    .count();
            boolean hasNote =
                    box.form() == Box.Form.SQUARE && (!box.node().name().isEmpty() || search.isSecondSearch(visit));
            double middle = below + (hasNote ? 18 * box.scale() : 0) + 12;
            pen.outline(Pen.circle(x + box.x(), middle, 9), Ink.TEXT, 0.8);
            pen.centred(Long.toString(turn), x + box.x(), middle, Type.plain(11, Ink.TEXT), 16);
        } else if (box.form() == Box.Form.CARD && hasWindows() && !search.isLeaf(visit)) {
            Look.Bounds window = Objects.requireNonNull(looks.of(box.node()).window());
            double width = box.bounds().getWidth() * 0.9;
            pen.fill(Pen.rounded(x + box.x() - width / 2, below + 6, width, 18, 5), Ink.CARD);
            pen.outline(Pen.rounded(x + box.x() - width / 2, below + 6, width, 18, 5), Ink.GRID, 1);
            pen.centred(
                    "α " + window.alpha() + "   β " + window.beta(),
                    x + box.x(),
                    below + 15,
                    Type.plain(12.5, Ink.TEXT),
                    width - 4);
        }
    }
}
