package org.plyscope.check;

import static java.lang.Double.NEGATIVE_INFINITY;
import static java.lang.Double.POSITIVE_INFINITY;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.DoubleBinaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.plyscope.game.Mark;
import org.plyscope.game.Player;
import org.plyscope.game.Position;
import org.plyscope.game.Scores;
import org.plyscope.game.TicTacToe;
import org.plyscope.tree.Window;

/** Searches with one mistake each, written as students write them and without the checker's help. */
final class FaultySearches {
    /** A fault, the search that it spoils, its mistake's name, and where it can occur: trees, boards or both. */
    record Fault(String fault, String search, String name, String games) {}

    static final List<Fault> ALL = List.of(
            new Fault("never cuts", "alphabeta", "missed-cutoff", "both"),
            new Fault("only MAX cuts", "alphabeta", "missed-cutoff", "both"),
            new Fault("cuts a near miss", "alphabeta", "early-cutoff", "both"),
            new Fault("cuts the wrong way", "alphabeta", "early-cutoff", "both"),
            new Fault("fresh window", "alphabeta", "root-window", "both"),
            new Fault("global window", "alphabeta", "window-leak", "both"),
            new Fault("window by reference", "alphabeta", "window-leak", "both"),
            new Fault("one bound", "alphabeta", "shallow-only", "both"),
            new Fault("never narrows", "alphabeta", "stale-window", "both"),
            new Fault("MIN sets alpha", "alphabeta", "wrong-bound", "both"),
            new Fault("window kept", "negamax-ab", "window-not-swapped", "both"),
            new Fault("window only negated", "negamax-ab", "window-not-swapped", "both"),
            new Fault("child not negated", "negamax-ab", "sign", "both"),
            new Fault("leaf not negated", "negamax-ab", "sign", "both"),
            new Fault("always MAX", "alphabeta", "wrong-player", "both"),
            new Fault("max for min", "alphabeta", "wrong-player", "both"),
            new Fault("last value", "alphabeta", "last-child", "both"),
            new Fault("starts at zero", "alphabeta", "wrong-start", "both"),
            new Fault("leaf off by one", "alphabeta", "wrong-score", "trees"),
            new Fault("draw is a loss", "alphabeta", "wrong-score", "boards"),
            new Fault("plays to a full board", "alphabeta", "played-on", "boards"),
            new Fault("overwrites O", "alphabeta", "illegal-move", "boards"),
            new Fault("no undo", "alphabeta", "illegal-move", "boards"));

    private final List<String> lines = new ArrayList<>();
    private final boolean printsWindows;
    private double sharedAlpha = NEGATIVE_INFINITY;
    private double sharedBeta = POSITIVE_INFINITY;

    FaultySearches(boolean printsWindows) {
        this.printsWindows = printsWindows;
    }

    List<String> run(String fault, Position root) {
        double low = NEGATIVE_INFINITY;
        double high = POSITIVE_INFINITY;
        switch (fault) {
            case "none" -> alphaBeta(root, "root", low, high, (node, window) -> closed(window));
            case "never cuts" -> alphaBeta(root, "root", low, high, (node, window) -> false);
            case "only MAX cuts" -> alphaBeta(root, "root", low, high, (node, window) -> isMax(node) && closed(window));
            case "only MAX cuts, and not at a tie" ->
                alphaBeta(root, "root", low, high, (node, window) -> isMax(node) && window.alpha() > window.beta());
            case "MIN goes on at a tie" ->
                alphaBeta(
                        root,
                        "root",
                        low,
                        high,
                        (node, window) -> isMax(node) ? closed(window) : window.alpha() > window.beta());
            case "MIN sets alpha" -> wrongBound(root, "root", low, high);
            case "cuts a near miss" ->
                alphaBeta(root, "root", low, high, (node, window) -> window.alpha() + 3 >= window.beta());
            case "cuts the wrong way" -> alphaBeta(root, "root", low, high, (node, window) -> !closed(window));
            case "fresh window" -> freshWindows(root);
            case "global window" -> global(root, "root", List.of());
            case "global window, with cutoff lines" -> global(root, "root", List.of("cutoff"));
            case "window by reference" -> byReference(root, "root", new double[] {low, high});
            case "one bound" -> oneBound(root, "root", low, high);
            case "window kept" -> negamax(root, "root", low, high, window -> window, -1, true);
            case "window only negated" ->
                negamax(root, "root", low, high, window -> new Window(-window.alpha(), -window.beta()), -1, true);
            case "child not negated" -> negamax(root, "root", low, high, Window::flipped, 1, true);
            case "leaf not negated" -> negamax(root, "root", low, high, Window::flipped, -1, false);
            case "always MAX" -> alwaysMax(root, "root", low, high);
            case "max for min" -> folding(root, "root", low, high, Math::max, Position::score);
            case "last value" -> folding(root, "root", low, high, null, Position::score);
            case "starts at zero" -> startsAtZero(root, "root", low, high);
            case "never narrows" -> neverNarrows(root, "root");
            case "leaf off by one" ->
                folding(root, "root", low, high, Math::min, leaf -> leaf.score() + (leaf.score() > 5 ? 1 : 0));
            case "draw is a loss" ->
                folding(root, "root", low, high, Math::min, leaf -> leaf.score() == 0 ? -1 : leaf.score());
            default -> onBoard((TicTacToe) root, fault);
        }
        return lines;
    }

    private double alphaBeta(
            Position node, String move, double alpha, double beta, BiPredicate<Position, Window> stops) {
        enter(move, alpha, beta);
        double best = start(node);
        Window window = new Window(alpha, beta);
        for (int next : node.moves()) {
            best = better(
                    node, best, alphaBeta(node.play(next), node.moveName(next), window.alpha(), window.beta(), stops));
            window = narrowed(node, window, best);
            if (stops.test(node, window)) {
                break;
            }
        }
        return score(best);
    }

    private double wrongBound(Position node, String move, double givenAlpha, double beta) {
        enter(move, givenAlpha, beta);
        double best = start(node);
        double alpha = givenAlpha;
        for (int next : node.moves()) {
            best = better(node, best, wrongBound(node.play(next), node.moveName(next), alpha, beta));
            alpha = Math.max(alpha, best);
            if (alpha >= beta) {
                break;
            }
        }
        return score(best);
    }

    private void freshWindows(Position root) {
        enter("root", NEGATIVE_INFINITY, POSITIVE_INFINITY);
        double best = start(root);
        for (int next : root.moves()) {
            best = better(
                    root,
                    best,
                    alphaBeta(
                            root.play(next),
                            root.moveName(next),
                            NEGATIVE_INFINITY,
                            POSITIVE_INFINITY,
                            (node, window) -> closed(window)));
        }
        score(best);
    }

    private double global(Position node, String move, List<String> printedAtCutoff) {
        enter(move, sharedAlpha, sharedBeta);
        double best = start(node);
        for (int next : node.moves()) {
            best = better(node, best, global(node.play(next), node.moveName(next), printedAtCutoff));
            sharedAlpha = isMax(node) ? Math.max(sharedAlpha, best) : sharedAlpha;
            sharedBeta = isMax(node) ? sharedBeta : Math.min(sharedBeta, best);
            if (sharedAlpha >= sharedBeta) {
                lines.addAll(printedAtCutoff);
                break;
            }
        }
        return score(best);
    }

    private double byReference(Position node, String move, double[] window) {
        enter(move, window[0], window[1]);
        double best = start(node);
        for (int next : node.moves()) {
            best = better(node, best, byReference(node.play(next), node.moveName(next), window));
            if (isMax(node) ? best > window[1] : best < window[0]) {
                break;
            }
            int own = isMax(node) ? 0 : 1;
            window[own] = better(node, window[own], best);
        }
        return score(best);
    }

    private double oneBound(Position node, String move, double alpha, double beta) {
        enter(move, alpha, beta);
        double best = start(node);
        for (int next : node.moves()) {
            Window own = narrowed(node, Window.FULL, best);
            best = better(node, best, oneBound(node.play(next), node.moveName(next), own.alpha(), own.beta()));
            if (isMax(node) ? best >= beta : best <= alpha) {
                break;
            }
        }
        return score(best);
    }

    private double negamax(
            Position node,
            String move,
            double givenAlpha,
            double beta,
            UnaryOperator<Window> down,
            int up,
            boolean flipsLeaf) {
        enter(move, givenAlpha, beta);
        if (node.isOver()) {
            return score(flipsLeaf ? node.turn().sign() * node.score() : node.score());
        }
        double alpha = givenAlpha;
        for (int next : node.moves()) {
            Window window = down.apply(new Window(alpha, beta));
            double value = up
                    * negamax(node.play(next), node.moveName(next), window.alpha(), window.beta(), down, up, flipsLeaf);
            if (value >= beta) {
                return score(beta);
            }
            alpha = Math.max(alpha, value);
        }
        return score(alpha);
    }

    private double alwaysMax(Position node, String move, double alpha, double beta) {
        enter(move, alpha, beta);
        double best = node.isOver() ? node.score() : NEGATIVE_INFINITY;
        for (int next : node.moves()) {
            best = Math.max(best, alwaysMax(node.play(next), node.moveName(next), Math.max(alpha, best), beta));
            if (best >= beta) {
                break;
            }
        }
        return score(best);
    }

    /** Alpha-beta in which MIN combines values in this way; without one, both players keep the last. */
    private double folding(
            Position node,
            String move,
            double alpha,
            double beta,
            @Nullable DoubleBinaryOperator forMin,
            ToDoubleFunction<Position> leaf) {
        enter(move, alpha, beta);
        double held = node.isOver() ? leaf.applyAsDouble(node) : Double.NaN;
        Window window = new Window(alpha, beta);
        for (int next : node.moves()) {
            double value = folding(node.play(next), node.moveName(next), window.alpha(), window.beta(), forMin, leaf);
            held = forMin == null || Double.isNaN(held)
                    ? value
                    : isMax(node) ? Math.max(held, value) : forMin.applyAsDouble(held, value);
            window = narrowed(node, window, held);
            if (closed(window)) {
                break;
            }
        }
        return score(held);
    }

    private double startsAtZero(Position node, String move, double alpha, double beta) {
        enter(move, alpha, beta);
        double best = node.isOver() ? node.score() : 0;
        Window window = new Window(alpha, beta);
        for (int next : node.moves()) {
            best = better(
                    node, best, startsAtZero(node.play(next), node.moveName(next), window.alpha(), window.beta()));
            window = narrowed(node, window, best);
            if (closed(window)) {
                break;
            }
        }
        return score(best);
    }

    private double neverNarrows(Position node, String move) {
        enter(move, NEGATIVE_INFINITY, POSITIVE_INFINITY);
        double best = start(node);
        for (int next : node.moves()) {
            best = better(node, best, neverNarrows(node.play(next), node.moveName(next)));
        }
        return score(best);
    }

    private void onBoard(TicTacToe root, String fault) {
        onBoard(root.toString().toCharArray(), "root", root.mover(), root.max(), Window.FULL, fault, 0);
    }

    private double onBoard(char[] cells, String move, Mark mover, Mark max, Window given, String fault, int ply) {
        enter(move, given.alpha(), given.beta());
        boolean isWon = lead(cells, max) != 0;
        if (new String(cells).indexOf('.') < 0 || (isWon && !fault.equals("plays to a full board")) || ply > 6) {
            return score(lead(cells, max));
        }
        double best = mover == max ? NEGATIVE_INFINITY : POSITIVE_INFINITY;
        Window window = given;
        for (int cell = 0; cell < 9 && !closed(window); cell++) {
            char before = cells[cell];
            if (before == '.' || (fault.equals("overwrites O") && before == 'O' && mover == Mark.X)) {
                cells[cell] = mover.name().charAt(0);
                double value = onBoard(cells, "" + cell, mover.other(), max, window, fault, ply + 1);
                cells[cell] = fault.equals("no undo") ? cells[cell] : before;
                best = mover == max ? Math.max(best, value) : Math.min(best, value);
                window = mover == max
                        ? new Window(Math.max(given.alpha(), best), given.beta())
                        : new Window(given.alpha(), Math.min(given.beta(), best));
            }
        }
        return score(best);
    }

    private static int lead(char[] cells, Mark max) {
        for (List<Integer> line : TicTacToe.LINES) {
            char mark = cells[line.get(0)];
            if (mark != '.' && mark == cells[line.get(1)] && mark == cells[line.get(2)]) {
                return mark == max.name().charAt(0) ? 1 : -1;
            }
        }
        return 0;
    }

    private static boolean isMax(Position node) {
        return node.turn() == Player.MAX;
    }

    private static boolean closed(Window window) {
        return window.alpha() >= window.beta();
    }

    private static double start(Position node) {
        return node.isOver() ? node.score() : isMax(node) ? NEGATIVE_INFINITY : POSITIVE_INFINITY;
    }

    private static double better(Position node, double one, double other) {
        return isMax(node) ? Math.max(one, other) : Math.min(one, other);
    }

    private static Window narrowed(Position node, Window window, double value) {
        return isMax(node)
                ? new Window(Math.max(window.alpha(), value), window.beta())
                : new Window(window.alpha(), Math.min(window.beta(), value));
    }

    private void enter(String move, double alpha, double beta) {
        lines.add("enter " + move + (printsWindows ? " " + Scores.plain(alpha) + " " + Scores.plain(beta) : ""));
    }

    private double score(double value) {
        lines.add("score " + Scores.plain(value));
        return value;
    }
}
