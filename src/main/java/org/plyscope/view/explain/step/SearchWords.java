package org.plyscope.view.explain.step;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plyscope.game.Features;
import org.plyscope.game.Interval;
import org.plyscope.game.Player;
import org.plyscope.game.Position;
import org.plyscope.game.TreeNode;
import org.plyscope.game.TreePosition;
import org.plyscope.search.Bound;
import org.plyscope.search.Conventions;
import org.plyscope.search.SearchPlan;
import org.plyscope.search.Trait;
import org.plyscope.text.NodeNames;
import org.plyscope.text.NodePath;
import org.plyscope.text.Side;
import org.plyscope.text.Words;
import org.plyscope.tree.Claim;
import org.plyscope.tree.SearchTree;
import org.plyscope.tree.Step;
import org.plyscope.tree.View;
import org.plyscope.tree.Window;

/**
 * How one search's visits are spoken of. Numbers are shown as the search holds them, so under negamax from the mover's side.
 */
public final class SearchWords {
    private static final int MOVES_SPELLED_OUT = 6;
    private static final int MOST_PRUNED = 10_000;

    private final SearchTree tree;
    private final Words words;
    private final NodeNames names;

    public SearchWords(SearchTree tree) {
        this.tree = tree;
        this.names = new NodeNames(tree.rootPosition());
        this.words = new Words(tree.rootPosition());
    }

    public Words words() {
        return words;
    }

    public boolean hasTuples() {
        return Features.of(tree.rootPosition()).hasTuples();
    }

    /** What a finished visit returned, from MAX's side: one number, or one for each player. */
    public List<Double> numbers(int visit) {
        return hasTuples()
                ? UtilityTuples.held(tree.at(tree.steps()), visit)
                : List.of(tree.result(visit).number());
    }

    /** The first 10,000 pruned branches in search order, each as the names of the moves from the root. */
    public List<List<String>> prunedMoves() {
        return pruned(0)
                .limit(MOST_PRUNED)
                .map(path -> path.moveNames(tree.rootPosition()))
                .toList();
    }

    /** The branches that are pruned, from a step on. */
    public Stream<NodePath> pruned(int step) {
        return IntStream.range(tree.cutoffsUpTo(step), tree.cutoffs())
                .mapToObj(cutoff -> tree.step(tree.cutoffStep(cutoff)).visit())
                .flatMap(visit -> Arrays.stream(tree.skippedMoves(visit)).mapToObj(NodePath.to(tree, visit)::child));
    }

    public double shown(int visit, double value) {
        return side(visit).of(value);
    }

    public Claim shown(int visit, Claim claim) {
        return Words.telling(side(visit).of(claim));
    }

    public Window shown(int visit, Window window) {
        return side(visit).of(window);
    }

    public String number(int visit, double value) {
        return words.number(shown(visit, value));
    }

    public String claim(int visit, Claim claim) {
        return words.claim(shown(visit, claim));
    }

    public String window(int visit, Window window) {
        return words.window(shown(visit, window));
    }

    /** Whether the mover wants the shown number high. Under negamax everyone does. */
    public boolean maximises(int visit) {
        return tree.turn(visit) == side(visit).player();
    }

    /** The letter that a visit shows for the bound that this player is sure of. */
    public String letter(int visit, Player player) {
        return player == ownerOfAlpha(visit) ? "α" : "β";
    }

    /** The player whose bound a visit shows as α. */
    public Player ownerOfAlpha(int visit) {
        return side(visit).player();
    }

    /** Whether the step is an update that has moved an end of the window. */
    public boolean hasNarrowed(View view) {
        Step step = view.step();
        return step.kind() == Step.Kind.UPDATE
                && !view.window(step.visit()).equals(view.before().window(step.visit()));
    }

    /** The visit that searches a finished visit's move again, if one does. */
    public OptionalInt secondSearchOf(int visit) {
        int next = tree.nextSibling(visit);
        return next != SearchTree.NONE && tree.isSecondSearch(next) ? OptionalInt.of(next) : OptionalInt.empty();
    }

    /** {@code α = 3}: a player's bound, as a visit shows it. */
    public String bound(int visit, Window window, Player player) {
        return letter(visit, player) + " = " + end(visit, window, player);
    }

    /** {@code α = 3} and {@code β = 5}, as a visit holds them at a step. */
    public List<String> bounds(View view, int visit) {
        Player alpha = ownerOfAlpha(visit);
        return List.of(bound(visit, view.window(visit), alpha), bound(visit, view.window(visit), alpha.other()));
    }

    /** The test of a number that a visit holds against a player's bound. */
    public CutoffTest test(View view, int visit, double held, String sign, Player player) {
        return new CutoffTest(number(visit, held), sign, letter(visit, player), end(visit, view.window(visit), player));
    }

    /** The test that has just held, in a search with a window. */
    public CutoffTest windowTest(View view) {
        int visit = view.step().visit();
        if (tree.isChance(visit)) {
            boolean isLow = failsLow(visit);
            return test(view, visit, tree.result(visit).number(), isLow ? "≤" : "≥", isLow ? Player.MAX : Player.MIN);
        }
        return test(
                view,
                visit,
                view.held(visit).orElseThrow(),
                testSign(maximises(visit)),
                tree.turn(visit).other());
    }

    /** {@code 2 ≤ α, which is 3}: why any search has just cut off. */
    public String test(View view) {
        int visit = view.step().visit();
        return tree.plan().algorithm().has(Trait.WINDOW)
                ? windowTest(view).inFull()
                : number(visit, view.held(visit).orElseThrow())
                        + (tree.plan().algorithm().prunes() ? " is the best possible" : " is enough");
    }

    /** {@code 2 ≤ α}: the same, beside a node that shows the bound. */
    public String briefTest(View view) {
        return tree.plan().algorithm().has(Trait.WINDOW)
                ? windowTest(view).inBrief()
                : tree.plan().algorithm().prunes() ? "best possible" : "enough";
    }

    /** Whether a chance node that stops early does so because it cannot get above α. */
    public boolean failsLow(int visit) {
        return tree.result(visit).number() <= tree.windowGiven(visit).alpha();
    }

    /** What a chance node has added up, while it has more outcomes to come. That is no value yet. */
    public Optional<String> sumSoFar(View view, int visit) {
        if (!tree.isChance(visit)
                || view.isDone(visit)
                || view.hasSkipped(visit)
                || view.held(visit).isEmpty()) {
            return Optional.empty();
        }
        boolean isComplete = view.step().number() == tree.stopStep(visit);
        return isComplete
                ? Optional.empty()
                : Optional.of(words.number(view.held(visit).getAsDouble()));
    }

    /** How the root's window starts, as a sentence. */
    public String firstWindow(int root) {
        Window window = tree.windowGiven(root);
        if (window.equals(Window.FULL)) {
            return "Only values between α and β can matter, and that window starts wide open.";
        }
        return tree.plan().window().equals(Interval.ALL)
                ? "The window between α and β starts as the range of the scores, " + window(root, window) + "."
                : "The window between α and β starts as " + window(root, window)
                        + ", and a value outside it will be only a bound.";
    }

    public String testSign(boolean maximising) {
        boolean tiesCut = tree.plan().conventions().cut() == Conventions.Cut.GE;
        return maximising ? (tiesCut ? "≥" : ">") : (tiesCut ? "≤" : "<");
    }

    /** {@code MAX}, {@code X}, {@code chance} or {@code player 2}. */
    public String mover(int visit) {
        if (hasTuples()) {
            return UtilityTuples.player(tree.rootPosition(), tree.depth(visit));
        }
        return tree.isChance(visit) && !isRandomPlayer(visit) ? "chance" : words.player(tree.turn(visit));
    }

    /** Whether a visit is a player's, whom the search takes to play at random. */
    public boolean isRandomPlayer(int visit) {
        return tree.isChance(visit)
                && !tree.position(visit).map(Position::isChanceNode).orElse(false);
    }

    /** {@code 1/3} or {@code 0.9}: how likely a child of a chance node is. */
    public String probability(int child) {
        return Words.probability(tree.position(tree.parent(child)).orElseThrow(), tree.move(child));
    }

    /** What a finished visit returned: {@code 3}, {@code ≤ 2} or {@code (1, 2, 6)}. From MAX's side. */
    public String value(int visit) {
        return hasTuples() ? words.tuple(numbers(visit)) : words.claim(tree.result(visit));
    }

    /**
     * The child of a root that is sure to get its value, or {@link SearchTree#NONE}. There is none where chance picks, nor
     * where every move fell short of a window that the root was given.
     */
    public int bestMove(int root) {
        int best = tree.bestChild(root);
        if (best == SearchTree.NONE || tree.plan().window().equals(Interval.ALL)) {
            return best;
        }
        Side mover = new Side(tree.turn(root));
        double value = tree.result(root).number();
        return Arrays.stream(tree.children(root))
                .filter(child -> secondSearchOf(child).isEmpty())
                .filter(child -> List.of(Bound.EXACT, Bound.LOWER)
                        .contains(mover.of(tree.result(child)).bound()))
                .filter(child -> mover.of(tree.result(child).number()) >= mover.of(value))
                .findFirst()
                .orElse(SearchTree.NONE);
    }

    /** What a finished visit's value means with best play, such as "a win for O". A mean of games, or a bound, means none. */
    public Optional<String> outcome(int visit) {
        boolean isEnd = tree.isLeaf(visit) && !tree.isEstimate(visit);
        if (tree.result(visit).bound() != Bound.EXACT
                || (tree.plan().algorithm().has(Trait.RANDOM_OPPONENT) && !isEnd)) {
            return Optional.empty();
        }
        return words.outcome(tree.result(visit).number(), tree.horizon(visit) != SearchPlan.NO_DEPTH && !isEnd);
    }

    /** What the move to a finished visit does for whoever has made it, such as "loses". A mean of games does none of that. */
    public Optional<String> resultOfMove(int child) {
        return tree.plan().algorithm().has(Trait.CHANCE)
                ? Optional.empty()
                : words.result(
                        new Side(tree.turn(tree.parent(child))).of(tree.result(child)),
                        tree.horizon(child) != SearchPlan.NO_DEPTH);
    }

    /** The visit at which best play from a finished one ends, as far as the search has proved it. */
    public int endOfBestPlay(int visit) {
        int last = visit;
        for (int next = visit; next != SearchTree.NONE; next = provenChild(last)) {
            last = next;
        }
        return last;
    }

    /**
     * The first child that is known to be worth just what a finished visit is, or {@link SearchTree#NONE}. The child that
     * first returned the number may have returned only a bound, and be worth something else.
     */
    public int provenChild(int visit) {
        int best = tree.bestChild(visit);
        if (best == SearchTree.NONE || hasTuples()) {
            return best;
        }
        return Arrays.stream(tree.children(visit))
                .filter(child ->
                        secondSearchOf(child).isEmpty() && tree.result(child).bound() == Bound.EXACT)
                .filter(child ->
                        tree.result(child).number() == tree.result(visit).number())
                .findFirst()
                .orElse(SearchTree.NONE);
    }

    public boolean isRepetition(int visit) {
        return tree.position(visit).orElse(null) instanceof TreePosition leaf
                && leaf.node().end() == TreeNode.End.REPEATED;
    }

    public String opponent(int visit) {
        return words.player(tree.turn(visit).other());
    }

    /** {@code B} or {@code cell 4}: the move that led to a visit. */
    public String move(int visit) {
        NodePath path = NodePath.to(tree, visit);
        return path.isLegal() ? names.move(path) : "move " + tree.moveName(visit);
    }

    /** A typed node's name or letter; nothing for a board. */
    public String label(int visit) {
        NodePath path = NodePath.to(tree, visit);
        return path.isLegal() ? names.label(path) : "";
    }

    /** {@code the root}, {@code C}, or {@code the position after moves 3 and 2}. */
    public String place(int visit) {
        NodePath path = NodePath.to(tree, visit);
        return path.isLegal() ? names.place(path) : move(visit);
    }

    /** Where a node on the path is, seen from this many levels below it: {@code at C}, {@code here}, {@code two moves ago}. */
    public String where(int visit, int levelsBelow) {
        if (!names.label(NodePath.ROOT).isEmpty()) {
            return "at " + place(visit);
        }
        return levelsBelow == 0 ? "here" : Words.spelled(levelsBelow, "move", "moves") + " ago";
    }

    /** To be added to a statement about a value, which under a horizon is not the game's true one. */
    public String reach(int visit) {
        return tree.horizon(visit) == SearchPlan.NO_DEPTH ? "" : " at this depth";
    }

    /** {@code B, E} or {@code 3, 2, 1}: the moves from the root. */
    public String line(int visit) {
        NodePath path = NodePath.to(tree, visit);
        return path.isLegal() ? String.join(", ", names.line(path)) : move(visit);
    }

    /** {@code I and J are}, or {@code O's two other moves are}: what a cutoff skips, ready for a participle. */
    String skipped(int visit) {
        int[] moves = tree.skippedMoves(visit);
        NodePath path = NodePath.to(tree, visit);
        String verb = moves.length == 1 ? " is" : " are";
        if (moves.length <= MOVES_SPELLED_OUT && !label(visit).isEmpty()) {
            return Words.all(Arrays.stream(moves)
                            .mapToObj(move -> names.place(path.child(move)))
                            .toList())
                    + verb;
        }
        return tree.isChance(visit)
                ? "the " + Words.spelled(moves.length, "remaining outcome", "remaining outcomes") + verb
                : mover(visit) + "'s " + Words.spelled(moves.length, "remaining move", "remaining moves") + verb;
    }

    /** Whether the number that a finished visit returned was handed up from an estimate. */
    public boolean restsOnEstimate(int visit) {
        if (tree.horizon(visit) == SearchPlan.NO_DEPTH) {
            return false;
        }
        int from = visit;
        for (int next = visit; next != SearchTree.NONE; ) {
            from = next;
            next = tree.storedBy(from) != SearchTree.NONE ? tree.storedBy(from) : tree.bestChild(from);
        }
        return tree.isChance(from)
                ? Arrays.stream(tree.children(from)).anyMatch(this::restsOnEstimate)
                : tree.isEstimate(from);
    }

    private String end(int visit, Window window, Player player) {
        Window shown = shown(visit, window);
        return player == ownerOfAlpha(visit) ? words.alpha(shown) : words.beta(shown);
    }

    private Side side(int visit) {
        return Side.heldBy(tree.plan().algorithm(), tree.turn(visit));
    }
}
