package org.plyscope.draw;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.plyscope.draw.Look.Edge;
import org.plyscope.draw.Look.State;
import org.plyscope.explain.GameTrees;
import org.plyscope.explain.Terms;
import org.plyscope.explain.Words;
import org.plyscope.game.Position;
import org.plyscope.game.TreePosition;
import org.plyscope.search.Bound;
import org.plyscope.tree.Claim;
import org.plyscope.tree.GameTree;
import org.plyscope.tree.SearchTree;
import org.plyscope.tree.Step;
import org.plyscope.tree.View;
import org.plyscope.tree.Window;

/** The nodes as one search has them at one step. */
public final class StepLooks implements Looks {
    private final Outline outline;
    private final int lane;
    private final View view;
    private final SearchTree tree;
    private final Terms terms;
    private final GameTree game;
    private final boolean showsBounds;
    private final int current;
    /** The ancestor that supplied a cutoff's bound, or the visit that stored a table entry. */
    private final int source;

    private final Set<Integer> principal = new HashSet<>();
    private final Map<Integer, Integer> bestChildren = new HashMap<>();

    /** The lane is the search's place among those of the outline. */
    public StepLooks(Outline outline, int lane, View view, GameTrees games) {
        this(outline, lane, view, games, true);
    }

    /** Another program's search is shown without ≤ and ≥, with the bare numbers that it printed. */
    public StepLooks(Outline outline, int lane, View view, GameTrees games, boolean showsBounds) {
        this.showsBounds = showsBounds;
        this.outline = outline;
        this.lane = lane;
        this.view = view;
        this.tree = view.tree();
        this.terms = new Terms(tree);
        this.current = view.step().visit();
        this.game = games.around(tree, current);
        this.source = view.step().kind() == Step.Kind.HIT
                ? tree.storedBy(current)
                : view.cutoffSource().map(View.Source::ancestor).orElse(SearchTree.NONE);
        if (tree.parent(current) == SearchTree.NONE && view.isDone(current)) {
            for (int visit = current; visit != SearchTree.NONE; visit = tree.bestChild(visit)) {
                principal.add(visit);
            }
        }
    }

    /** Whether a node shows its children unasked: it is on the path or, at the end, on the principal variation. */
    public boolean isOpen(Node node) {
        int visit = node.visit(lane);
        return visit != SearchTree.NONE && (visit == current || view.isOnPath(visit) || principal.contains(visit));
    }

    /** The path to the current node. */
    public List<Node> path() {
        return outline.path(lane, current);
    }

    /** The index of the child that the search is at, or was at last. */
    public int childInHand(Node node, Children children) {
        int visit = node.visit(lane);
        return Math.max(
                0, children.indexOf(lane, principal.contains(visit) ? tree.bestChild(visit) : view.nodes() - 1));
    }

    @Override
    public boolean hasWindows() {
        return tree.plan().algorithm().usesWindow();
    }

    @Override
    public Look plainly(Node node) {
        State state = state(node);
        return Look.plain(state, edge(node, state), "");
    }

    @Override
    public Look of(Node node) {
        State state = state(node);
        Edge edge = edge(node, state);
        int visit = node.visit(lane);
        if (state == State.PRUNED) {
            return new Look(state, edge, givenScore(node), saving(node), null, "");
        }
        if (visit == SearchTree.NONE || !view.isEntered(visit)) {
            return Look.plain(state, edge, givenScore(node));
        }
        String value = view.claim(visit).map(claim -> value(visit, claim)).orElse(givenScore(node));
        return new Look(state, edge, value, caption(visit), window(visit), badge(visit));
    }

    private String value(int visit, Claim claim) {
        if (!showsBounds) {
            return terms.number(visit, claim.number());
        }
        boolean isEstimate = claim.bound() == Bound.EXACT && view.isDone(visit) && terms.restsOnEstimate(visit);
        return (isEstimate ? Look.ESTIMATE : "") + terms.claim(visit, claim);
    }

    State state(Node node) {
        int visit = node.visit(lane);
        if (visit == SearchTree.NONE) {
            Node above = node.parent();
            while (above != null && above.visit(lane) == SearchTree.NONE) {
                above = above.parent();
            }
            return above != null && view.hasSkipped(above.visit(lane))
                    ? State.PRUNED
                    : isUnderSecondSearchToCome(node) ? State.HIDDEN : State.WAITING;
        }
        if (visit == current) {
            return State.CURRENT;
        }
        if (visit == source) {
            return State.SOURCE;
        }
        if (!view.isEntered(visit)) {
            return isUnderSecondSearchToCome(node) ? State.HIDDEN : State.WAITING;
        }
        return view.isOnPath(visit) ? State.ON_PATH : State.DONE;
    }

    private boolean isUnderSecondSearchToCome(Node node) {
        for (Node above = node; above != null && tree.plan().algorithm().revisits(); above = above.parent()) {
            int visit = above.visit(lane);
            if (visit != SearchTree.NONE && tree.isSecondSearch(visit) && !view.isEntered(visit)) {
                return true;
            }
        }
        return false;
    }

    private Edge edge(Node node, State state) {
        int visit = node.visit(lane);
        if (visit == SearchTree.NONE || !view.isEntered(visit)) {
            return state == State.PRUNED ? Edge.PRUNED : Edge.WAITING;
        }
        if (node.parent() == null || view.isOnPath(visit) || principal.contains(visit)) {
            return Edge.PATH;
        }
        return bestChildren.computeIfAbsent(tree.parent(visit), view::bestChild) == visit ? Edge.BEST : Edge.PLAIN;
    }

    /** A typed tree's leaves are printed from the start, as on paper. Under negamax they too are from the mover's side. */
    private String givenScore(Node node) {
        if (!(node.position() instanceof TreePosition typed)
                || outline.goesOn(node)
                || typed.node().value().isEmpty()) {
            return "";
        }
        int sign = tree.plan().algorithm().fromMoversSide() ? typed.turn().sign() : 1;
        return (typed.isOver() ? "" : Look.ESTIMATE) + terms.words().number(sign * typed.score());
    }

    private String saving(Node node) {
        Position position = node.position();
        Node parent = node.parent();
        boolean isTop = parent != null && parent.visit(lane) != SearchTree.NONE;
        return isTop && position != null ? "saves " + Words.count(game.count(position, node.depth())) : "";
    }

    private String caption(int visit) {
        if (tree.move(visit) < 0 && tree.parent(visit) != SearchTree.NONE) {
            return "illegal: " + tree.moveName(visit);
        }
        if (tree.storedBy(visit) != SearchTree.NONE && view.hasSkipped(visit)) {
            return "table hit";
        }
        if (tree.isSecondSearch(visit)) {
            return "2nd search";
        }
        if (view.isDone(visit)) {
            return tree.isEstimate(visit)
                    ? "estimate"
                    : tree.isLeaf(visit) ? "" : Words.count(tree.size(visit), "node", "nodes");
        }
        return tree.windowGiven(visit).isNull() ? "null window" : "";
    }

    private Look.@Nullable Bounds window(int visit) {
        if (!hasWindows()) {
            return null;
        }
        Window window = terms.shown(visit, view.window(visit));
        return new Look.Bounds(terms.words().alpha(window), terms.words().beta(window), litLetter(visit));
    }

    /** At a cutoff the bound is lit all the way from its source; at an update, the end that has just moved. */
    private String litLetter(int visit) {
        Step step = view.step();
        if (step.kind() == Step.Kind.CUTOFF && source != SearchTree.NONE && visit >= source && view.isOnPath(visit)) {
            return terms.letter(visit, tree.turn(current).other());
        }
        return visit == current && terms.hasNarrowed(view) ? terms.letter(visit, tree.turn(visit)) : "";
    }

    private String badge(int visit) {
        if (view.step().kind() == Step.Kind.HIT) {
            return visit == source ? "stored here" : visit == current ? "table hit" : "";
        }
        if (view.step().kind() != Step.Kind.CUTOFF) {
            return "";
        }
        if (visit == source) {
            boolean isProbe = view.cutoffSource().orElseThrow().child() == SearchTree.NONE;
            return isProbe
                    ? "null window set here"
                    : terms.bound(visit, view.window(visit), tree.turn(visit)) + " set here";
        }
        return visit == current ? terms.test(view) : "";
    }
}
