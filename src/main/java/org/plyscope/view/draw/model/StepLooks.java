package org.plyscope.view.draw.model;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jgrapht.Graph;
import org.jspecify.annotations.Nullable;
import org.plyscope.game.Features;
import org.plyscope.game.Player;
import org.plyscope.game.Position;
import org.plyscope.search.Bound;
import org.plyscope.search.Trait;
import org.plyscope.text.Words;
import org.plyscope.tree.Claim;
import org.plyscope.tree.Count;
import org.plyscope.tree.GameTree;
import org.plyscope.tree.SearchTree;
import org.plyscope.tree.Step;
import org.plyscope.tree.View;
import org.plyscope.tree.Window;
import org.plyscope.view.draw.model.NodeLook.Caption;
import org.plyscope.view.draw.model.NodeLook.Edge;
import org.plyscope.view.draw.model.NodeLook.State;
import org.plyscope.view.draw.model.NodeLook.Value;
import org.plyscope.view.explain.step.GameSizes;
import org.plyscope.view.explain.step.SearchWords;
import org.plyscope.view.explain.step.UtilityTuples;

/** The nodes as one search has them at one step. */
public final class StepLooks implements LookSource {
    /** More than a screen shows. An exported graph asks for every node once. */
    private static final int LOOKS_KEPT = 10_000;

    /**
     * What the looks of a search show, beyond the usual or short of it.
     *
     * @param hasBounds whether values have their ≤ and ≥; another program's search has only the numbers that it printed
     * @param hidesFuture whether the leaves that are not read yet keep their scores to themselves
     * @param wrongVisit where another program makes its first mistake, or {@link SearchTree#NONE}
     * @param askedVisit the node that a class is being asked about, or {@link SearchTree#NONE}
     */
    public record LookOptions(boolean hasBounds, boolean hidesFuture, int wrongVisit, int askedVisit) {}

    private final DrawnGraph drawn;
    private final int lane;
    private final View view;
    private final SearchTree tree;
    private final SearchWords terms;
    private final GameTree game;
    private final LookOptions options;
    private final int current;
    private final List<Node> path;
    /** The ancestor that supplied a cutoff's bound, or the visit that stored a table entry. */
    private final int source;

    /** Best play once the search is over: each visit on it, with the next one. */
    private final Map<Integer, Integer> principal = new HashMap<>();

    /** At a cutoff, the move that has set the bound, and the visits below it that its value came through. */
    private final Set<Integer> rivalsLine = new HashSet<>();

    private final Map<Integer, Integer> bestChildren = new HashMap<>();
    private final Map<Node, NodeLook> looks = new HashMap<>();

    /** The lane is the search's place among those of the drawn tree. */
    public StepLooks(DrawnGraph drawn, int lane, View view, GameSizes games, LookOptions options) {
        this.options = options;
        this.drawn = drawn;
        this.lane = lane;
        this.view = view;
        this.tree = view.tree();
        this.terms = new SearchWords(tree);
        this.current = view.step().visit();
        this.path = drawn.path(lane, current);
        this.game = games.around(tree, current);
        this.source = view.step().kind() == Step.Kind.HIT
                ? tree.storedBy(current)
                : view.cutoffSource().map(View.Source::ancestor).orElse(SearchTree.NONE);
        int rival = view.cutoffSource()
                .filter(unused -> options.hasBounds())
                .map(View.Source::child)
                .orElse(SearchTree.NONE);
        for (int visit = rival;
                visit != SearchTree.NONE
                        && tree.result(visit).number() == tree.result(rival).number();
                visit = tree.bestChild(visit)) {
            rivalsLine.add(visit);
        }
        if (tree.parent(current) == SearchTree.NONE && view.isDone(current)) {
            for (int visit = current; visit != SearchTree.NONE; visit = terms.provenChild(visit)) {
                principal.put(visit, terms.provenChild(visit));
            }
        }
    }

    /** Whether a node is the current one, or above it. */
    public boolean isOnPath(Node node) {
        int visit = node.visit(lane);
        return visit != SearchTree.NONE && (visit == current || view.isOnPath(visit));
    }

    /** The path to the current node. */
    public List<Node> path() {
        return path;
    }

    public Node current() {

        return path.get(path.size() - 1);
    }

    /** The node whose column is open. A child's stays so while its value is taken in, or the tree would move twice. */
    public Node lastOpen() {
        Step step = view.step();
        return step.kind() == Step.Kind.UPDATE ? drawn.path(lane, step.child()).get(path.size()) : current();
    }

    /** The index of the child that the search is at, or was at last. */
    public int childInHand(Node node, Children children) {
        int visit = node.visit(lane);
        if (visit == SearchTree.NONE) {
            return children.turned(0);
        }
        int next = principal.getOrDefault(visit, SearchTree.NONE);
        return children.indexOf(lane, next != SearchTree.NONE ? next : view.nodes() - 1);
    }

    @Override
    public boolean hasWindows() {
        return tree.plan().algorithm().has(Trait.WINDOW);
    }

    @Override
    public DrawnGraph drawn() {
        return drawn;
    }

    /** To show a second search that has not begun would give away what is to come. */
    @Override
    public Graph<Node, Node> graph() {
        return new NodeGraph(
                drawn, tree.plan().algorithm().has(Trait.SECOND_SEARCHES) ? this::isSecondSearchToCome : null);
    }

    @Override
    public NodeLook plainly(Node node) {
        State state = state(node);
        Value value = Value.NONE;
        if (state == State.DONE && !drawn.hasTuples()) {
            Claim result = tree.result(node.visit(lane));
            value = new Value("", options.hasBounds() ? result.bound() : Bound.EXACT, false)
                    .in(drawn.values().inkOf(result));
        }
        return NodeLook.plain(state, edge(node, state), value);
    }

    @Override
    public Subtree below(Node node) {
        int visit = node.visit(lane);
        if (visit == SearchTree.NONE || !view.isEntered(visit)) {
            return LookSource.super.below(node);
        }
        GameTree.Size size = drawn.size(node);
        int entered = Math.min(tree.size(visit), view.nodes() - visit) - 1;
        double searched = (double) entered / Math.max(1, Math.max(entered, size.nodes() - 1));
        double passed = view.isDone(visit) || view.hasSkipped(visit) ? 1 : sharePassed(node);
        // A size that is only estimated must not make a subtree look pruned in which nothing was.
        searched = drawn.isCounted() || hasSkippedWithin(visit) ? searched : passed;
        double pruned = passed == 1 || hasSkippedWithin(visit) ? Math.max(0, passed - searched) : 0;
        return new Subtree(size.height(), searched, pruned, drawn.isReversed());
    }

    /** The share of a node's children that the search has behind it. */
    private double sharePassed(Node node) {
        Children children = drawn.children(node);
        return (double) children.turned(childInHand(node, children)) / Math.max(1, children.size());
    }

    private boolean hasSkippedWithin(int visit) {
        View before = tree.at(tree.enterStep(visit));
        View after = view.isDone(visit) ? tree.at(tree.scoreStep(visit)) : view;
        return after.cutoffs() > before.cutoffs() || after.hits() > before.hits();
    }

    @Override
    public Optional<Object> keyOfSubtree(Node node) {
        State state = state(node);
        boolean changes = state.isOnPath()
                || principal.containsKey(node.visit(lane))
                || rivalsLine.contains(node.visit(lane))
                || view.step().kind() == Step.Kind.HIT;
        return changes ? Optional.empty() : Optional.of(List.of(drawn, lane, node, state));
    }

    @Override
    public NodeLook of(Node node) {
        if (looks.size() >= LOOKS_KEPT) {
            looks.clear();
        }
        return looks.computeIfAbsent(node, this::find);
    }

    private NodeLook find(Node node) {
        State state = state(node);
        Edge edge = edge(node, state);
        int visit = node.visit(lane);
        if (state == State.PRUNED) {
            return new NodeLook(state, edge, givenScore(node), saving(node), null, NodeLook.Remark.NONE);
        }
        if (visit == SearchTree.NONE || !view.isEntered(visit)) {
            return NodeLook.plain(state, edge, givenScore(node));
        }
        Value value = view.claim(visit).map(claim -> value(node, visit, claim)).orElse(givenScore(node));
        return new NodeLook(state, edge, value, caption(visit), window(visit), remark(node));
    }

    private Value value(Node node, int visit, Claim claim) {
        Position position = node.position();
        if (drawn.hasTuples()) {
            return Value.ofTuple(UtilityTuples.held(view, visit), terms.words());
        }
        if (position != null
                && options.hasBounds()
                && tree.isLeaf(visit)
                && Features.of(position).hasUnknowns()) {
            return Value.ofLeaf(position, tree.plan().algorithm());
        }
        Optional<String> sum = terms.sumSoFar(view, visit);
        if (sum.isPresent()) {
            return Value.plain(sum.get() + "+…");
        }
        String number = terms.number(visit, claim.number());
        boolean isEstimate = claim.bound() == Bound.EXACT && view.isDone(visit) && terms.restsOnEstimate(visit);
        Value value = options.hasBounds()
                ? new Value(number, terms.shown(visit, claim).bound(), isEstimate)
                : Value.plain(number);
        return value.in(drawn.values().inkOf(claim));
    }

    public State state(Node node) {
        int visit = node.visit(lane);
        if (visit == SearchTree.NONE) {
            return view.hasSkipped(node.nearestEntered(lane).visit(lane)) ? State.PRUNED : State.WAITING;
        }
        if (visit == current) {
            return State.CURRENT;
        }
        if (visit == source) {
            return State.SOURCE;
        }
        if (!view.isEntered(visit)) {
            return State.WAITING;
        }
        return view.isOnPath(visit) ? State.ON_PATH : State.DONE;
    }

    private boolean isSecondSearchToCome(Node node) {
        int visit = node.visit(lane);
        return visit != SearchTree.NONE && tree.isSecondSearch(visit) && !view.isEntered(visit);
    }

    private Edge edge(Node node, State state) {
        int visit = node.visit(lane);
        if (visit == SearchTree.NONE || !view.isEntered(visit)) {
            return state == State.PRUNED ? Edge.PRUNED : Edge.WAITING;
        }
        if (node.parent() == null || view.isOnPath(visit) || principal.containsKey(visit)) {
            return Edge.PATH;
        }
        if (rivalsLine.contains(visit)) {
            return Edge.SOURCE;
        }
        return bestChildren.computeIfAbsent(tree.parent(visit), view::bestChild) == visit ? Edge.BEST : Edge.PLAIN;
    }

    /** A typed tree's leaves are printed from the start, as on paper. */
    private Value givenScore(Node node) {
        Position leaf = node.position();
        return leaf != null
                        && drawn.look().isTextbook()
                        && !drawn.goesOn(node)
                        && (leaf.isOver() || leaf.hasEstimates(0))
                ? options.hidesFuture()
                        ? Value.plain("?")
                        : Value.ofLeaf(leaf, tree.plan().algorithm())
                : Value.NONE;
    }

    private Caption saving(Node node) {
        Position position = node.position();
        Node parent = node.parent();
        if (position == null || parent == null || parent.visit(lane) == SearchTree.NONE) {
            return Caption.NONE;
        }
        Count saved = game.count(position, node.depth());
        return new Caption(Caption.Kind.SAVING, "saves " + Words.count(saved), Words.briefCount(saved));
    }

    private Caption caption(int visit) {
        if (tree.move(visit) < 0 && tree.parent(visit) != SearchTree.NONE) {
            return Caption.of(Caption.Kind.ILLEGAL, "illegal: " + tree.moveName(visit));
        }
        if (tree.storedBy(visit) != SearchTree.NONE && view.hasSkipped(visit)) {
            return Caption.of(Caption.Kind.TABLE_HIT, "table hit");
        }
        if (tree.isSecondSearch(visit)) {
            return Caption.of(Caption.Kind.SECOND_SEARCH, "2nd search");
        }
        if (!view.isDone(visit)) {
            return Caption.of(Caption.Kind.DETAIL, tree.windowGiven(visit).isNull() ? "null window" : "");
        }
        return tree.isLeaf(visit)
                ? Caption.of(Caption.Kind.DETAIL, tree.isEstimate(visit) ? "estimate" : "")
                : new Caption(Caption.Kind.DETAIL, Words.nodes(tree.size(visit)), Words.count(tree.size(visit)));
    }

    private NodeLook.@Nullable Bounds window(int visit) {
        if (!hasWindows()) {
            return null;
        }
        Window window = terms.shown(visit, view.window(visit));
        return new NodeLook.Bounds(terms.words().alpha(window), terms.words().beta(window), litEnd(visit));
    }

    /** At a cutoff the bound is lit all the way from its source; at an update, the end that has just moved. */
    private NodeLook.@Nullable End litEnd(int visit) {
        Step step = view.step();
        // A chance node's own window is not the bound that it has worked out for a child.
        int first = source != SearchTree.NONE && tree.isChance(source) ? source + 1 : source;
        if (step.kind() == Step.Kind.CUTOFF && source != SearchTree.NONE && visit >= first && view.isOnPath(visit)) {
            return endOf(visit, cutBy());
        }
        return visit == current && terms.hasNarrowed(view) ? endOf(visit, tree.turn(visit)) : null;
    }

    /** The player whose bound causes the cutoff at the current node. */
    private Player cutBy() {
        return tree.isChance(current)
                ? terms.failsLow(current) ? Player.MAX : Player.MIN
                : tree.turn(current).other();
    }

    private NodeLook.End endOf(int visit, Player owner) {
        return owner == terms.ownerOfAlpha(visit) ? NodeLook.End.ALPHA : NodeLook.End.BETA;
    }

    public NodeLook.Remark remark(Node node) {
        int visit = node.visit(lane);
        Step.Kind kind = view.step().kind();
        if (visit == SearchTree.NONE) {
            return NodeLook.Remark.NONE;
        } else if (visit == options.wrongVisit() && view.isEntered(visit)) {
            return NodeLook.Remark.MISTAKE;
        } else if (visit == options.askedVisit()) {
            return NodeLook.Remark.QUESTION;
        } else if (kind == Step.Kind.HIT && (visit == source || visit == current)) {
            return visit == source
                    ? new NodeLook.Remark("stored here", "stored")
                    : new NodeLook.Remark("table hit", "hit");
        } else if (kind != Step.Kind.CUTOFF || !options.hasBounds()) {
            return NodeLook.Remark.NONE;
        } else if (visit == source && tree.isChance(source)) {
            return new NodeLook.Remark(
                    terms.bound(current, view.window(current), cutBy()) + " was worked out here", "from here");
        } else if (visit == source) {
            boolean isProbe = view.cutoffSource().orElseThrow().child() == SearchTree.NONE;
            return new NodeLook.Remark(
                    (isProbe ? "null window" : terms.bound(visit, view.window(visit), tree.turn(visit)))
                            + " was set here",
                    (isProbe ? "" : terms.letter(visit, tree.turn(visit)) + " ") + "set here");
        }
        return visit == current
                ? new NodeLook.Remark(terms.briefTest(view) + ": cut", hasWindows() ? terms.briefTest(view) : "cut")
                : NodeLook.Remark.NONE;
    }
}
