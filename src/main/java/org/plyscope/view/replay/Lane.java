package org.plyscope.view.replay;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.plyscope.tree.SearchTree;
import org.plyscope.view.draw.layout.Layout;
import org.plyscope.view.draw.layout.Scene;
import org.plyscope.view.draw.model.DrawnTree;
import org.plyscope.view.draw.model.LookSource;
import org.plyscope.view.draw.model.Node;
import org.plyscope.view.draw.paint.Legend;
import org.plyscope.view.explain.guide.Pseudocode;
import org.plyscope.view.pen.Pen;

/** One search at one moment, ready to draw. Each kind of search has its own, and all the rest of a replay is shared. */
public sealed interface Lane permits SearchLane, MonteCarloLane {
    /** The step that the search has reached. */
    int step();

    boolean hasFinished();

    /** Whether it took a step to reach this moment, rather than waiting. */
    boolean hasMoved();

    LookSource looks();

    default DrawnTree drawn() {
        return looks().drawn();
    }

    /** The node that the step is about. */
    Node current();

    /** How often it has entered a position so far. */
    long work();

    /** The step that a click on a node leads to. */
    int stepOf(Node node);

    /** The layout of its pane, among these lanes. */
    Layout layout(List<Lane> lanes, Viewpoint viewpoint);

    /**
     * Paints its tree, and what the step does there.
     *
     * @param motion how far the step has come; at 1 it is at rest
     */
    void paint(Pen pen, Scene scene, boolean namesRows, double motion);

    List<Pseudocode.Line> code();

    /** Whether the step is a cutoff, which has a colour of its own. */
    boolean isAtCutoff();

    /** The search with all its options, for a figure's heading. */
    String caption();

    /** The search with only those options that are unusual. */
    String briefCaption();

    /** What the search has done so far: in full, and then in fewer words. */
    List<String> counts();

    /** Such as {@code Step 12 of 33 · 5 nodes, 3 leaves, 0 cutoffs}. */
    String progress();

    /** What its colours mean, among these searches. A tree of counts explains itself, and has none. */
    Optional<Legend> legend(List<SearchTree> searches, double size);

    /** Whether the number that a node shows is a score, and not a count. */
    boolean showsScoreOf(Node node);

    /** Whether the search has been below a node. */
    boolean hasBeenBelow(Node node);

    /** What the search knows of a node, by name, for a file of data. Each value is a Double or a word. */
    Map<String, Object> attributes(Node node, boolean isPruned);
}
