package org.plyscope.teach.mistake;

import org.jspecify.annotations.Nullable;
import org.plyscope.catalog.Games;
import org.plyscope.game.Features;
import org.plyscope.game.Fraction;
import org.plyscope.game.Interval;
import org.plyscope.game.Player;
import org.plyscope.game.Position;
import org.plyscope.search.Conventions;
import org.plyscope.search.SearchListener;
import org.plyscope.search.Trait;
import org.plyscope.text.NodePath;
import org.plyscope.text.Side;
import org.plyscope.text.Words;
import org.plyscope.tree.Window;

/**
 * What a search knows at one node at one moment, and so what it must do next. Whatever the search, the numbers in here
 * are from the side of the node's mover; {@link #shown} turns them to the search's own side and back.
 *
 * @param parent the parent as it stood when this node was entered
 * @param move the move that led here, or {@link SearchListener#NO_MOVE} for the root and for an illegal move
 * @param moveName its name, as a trace has it
 * @param isWindowKnown whether the student has told which window she gave the node
 * @param position the position, only where it must tell who moves next or how likely a move is
 */
public record CallFrame(
        SearchRules rules,
        @Nullable CallFrame parent,
        int move,
        String moveName,
        Player turn,
        Window given,
        boolean isWindowKnown,
        Children children,
        @Nullable Position position) {

    /**
     * The values taken in so far.
     *
     * @param best at a chance node, the weighted sum
     * @param bestBefore the best but for the last
     * @param leaked the window that the node would hold if inner children could change it; null before the first
     */
    public record Children(
            int count,
            double best,
            double bestBefore,
            double worst,
            double first,
            double last,
            @Nullable Window leaked,
            Mean mean) {
        static final Children NONE = new Children(
                0, Double.NEGATIVE_INFINITY, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY, 0, 0, null, Mean.NONE);
    }

    public static CallFrame root(SearchRules rules, Player turn) {
        Position root = rules.names().root();
        // A game that is not Plyscope's own does not tell beforehand whether a player moves twice.
        boolean isNeeded =
                rules.algorithm().has(Trait.CHANCE) || !Features.of(root).takesTurns() || !Games.isListed(root);
        Interval first = rules.algorithm().has(Trait.WINDOW) ? rules.plan().rootWindow() : Interval.ALL;
        Window window = new Side(turn).of(new Window(first.low(), first.high()));
        return new CallFrame(
                rules, null, SearchListener.NO_MOVE, "", turn, window, false, Children.NONE, isNeeded ? root : null);
    }

    public CallFrame child(int childMove, String name) {
        Position below = position == null || childMove == SearchListener.NO_MOVE ? null : position.play(childMove);
        Player next = below == null ? turn.other() : below.turn();
        Window window = next == turn ? handedDown().flipped() : handedDown();
        return new CallFrame(rules, this, childMove, name, next, window, false, Children.NONE, below);
    }

    /** Returns whether the node is worth the mean of its children. */
    public boolean isChance() {
        return position != null
                && rules.algorithm().has(Trait.CHANCE)
                && (position.isChanceNode()
                        || (turn == Player.MIN && rules.algorithm().has(Trait.RANDOM_OPPONENT)));
    }

    /** Returns whether this is a chance node, or lies below one. */
    boolean isUnderChance() {
        return isChance() || (parent != null && parent.isUnderChance());
    }

    /** Returns how likely a move of this chance node is. An illegal one never happens. */
    public Fraction probability(int childMove) {
        if (position == null || childMove == SearchListener.NO_MOVE) {
            return Fraction.ZERO;
        }
        return Fraction.of(
                position.isChanceNode() ? position.chanceProbability(childMove) : 1.0 / position.moves().length);
    }

    /** Returns whether the opponent has as good further up, with no chance node between: alpha-beta's safe cutoff. */
    public boolean isRefutedShortOfChance() {
        for (CallFrame above = parent; above != null && !above.isChance() && !isChance(); above = above.parent) {
            if (above.turn != turn && children.count > 0 && above.children.count > 0 && best() >= -above.best()) {
                return true;
            }
        }
        return false;
    }

    /** Turns a window between this node's side and that of its parent's opponent. They differ if a player moves twice. */
    public Window asHandedDown(Window window) {
        return parent != null && parent.turn == turn ? window.flipped() : window;
    }

    /** Returns this node with the window that the student gave it. */
    public CallFrame enteredWith(Window window) {
        return new CallFrame(rules, parent, move, moveName, turn, window, true, children, position);
    }

    /** Returns this node once a child has returned a value, which is from the child's side. */
    public CallFrame takeIn(CallFrame child, double childValue) {
        double value = child.turn == turn ? childValue + 0.0 : 0.0 - childValue;
        Mean mean = isChance() ? children.mean.plus(probability(child.move), value) : Mean.NONE;
        Children more = new Children(
                children.count + 1,
                isChance() ? mean.weighted().toDouble() : Math.max(children.best, value),
                children.best,
                Math.min(children.worst, value),
                children.count == 0 ? value : children.first,
                value,
                child.children.count == 0
                        ? children.leaked
                        : child.asHandedDown(child.leakedWindow()).flipped(),
                mean);
        return new CallFrame(rules, parent, move, moveName, turn, given, isWindowKnown, more, position);
    }

    /** Returns this node as someone sees it who has another window or another best value in mind. */
    CallFrame imagined(Window window, double best) {
        Children other = new Children(
                children.count,
                best,
                Math.min(best, children.bestBefore),
                children.worst,
                children.first,
                children.last,
                null,
                children.mean);
        return new CallFrame(rules, parent, move, moveName, turn, window, isWindowKnown, other, position);
    }

    public double best() {
        return children.best;
    }

    public double alpha() {
        return Math.max(given.alpha(), best());
    }

    /** Returns the window as the last update left it. */
    public Window window() {
        if (!rules.algorithm().has(Trait.WINDOW)) {
            return given;
        }
        return new Window(rules.conventions().updatesWindow(cuts()) ? alpha() : alphaBefore(), given.beta());
    }

    /** Returns the window for the next child, from the opponent's side. */
    Window handedDown() {
        if (rules.algorithm().has(Trait.ONE_BOUND)) {
            return new Window(Double.NEGATIVE_INFINITY, 0.0 - alpha());
        }
        return rules.algorithm().has(Trait.WINDOW) ? new Window(alpha(), given.beta()).flipped() : Window.FULL;
    }

    /** Returns whether the cutoff test holds. */
    public boolean cuts() {
        if (children.count == 0) {
            return false;
        }
        return rules.algorithm().has(Trait.WINDOW)
                ? rules.cuts(turn, best(), given.beta())
                : rules.algorithm().has(Trait.STOPS_AT_BEST) && reaches(rules.best());
    }

    /** Returns whether the mover holds the best of these scores, which are from MAX's side. */
    public boolean reaches(Interval scores) {
        return children.count > 0 && best() >= turn.sign() * scores.bestFor(turn);
    }

    /** Returns the value to hand back. */
    public double returned() {
        boolean isHard = rules.conventions().fail() == Conventions.Fail.HARD;
        if (!rules.algorithm().has(Trait.WINDOW) || isHard == (rules.clampsOneEnd() && !cuts())) {
            return best();
        }
        return cuts() ? given.beta() : alpha();
    }

    /** Returns the side from which the search holds this node's numbers. */
    public Side side() {
        return Side.heldBy(rules.algorithm(), turn);
    }

    /** Returns whether that is the mover's side. */
    boolean isShownAsHeld() {
        return side().player() == turn;
    }

    public double shown(double value) {
        return side().of(new Side(turn).of(value));
    }

    public Window shown(Window window) {
        return side().of(new Side(turn).of(window));
    }

    public NodePath path() {
        return parent == null ? NodePath.ROOT : parent.path().child(move);
    }

    /** Returns what a sentence calls this node. */
    public String name() {
        NodePath path = path();
        return parent == null || path.isLegal()
                ? rules.names().place(path)
                : "move " + moveName + " below " + parent.name();
    }

    /** Returns the name for the start of a sentence. A name that the user gave keeps its case. */
    public String subject() {
        return parent != null && path().isLegal() && name().equals(rules.names().label(path()))
                ? name()
                : Words.capital(name());
    }

    /** Returns the window as it would stand if all nodes shared one. */
    Window leakedWindow() {
        Window window = children.leaked == null ? given : children.leaked;
        return new Window(Math.max(window.alpha(), best()), window.beta());
    }

    /** Returns α as it was before the last child. */
    public double alphaBefore() {
        return Math.max(given.alpha(), children.bestBefore);
    }
}
