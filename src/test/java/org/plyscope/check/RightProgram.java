package org.plyscope.check;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.plyscope.game.Interval;
import org.plyscope.game.Player;
import org.plyscope.game.Position;
import org.plyscope.game.Scores;
import org.plyscope.tree.Window;

/** A right search in one of the many styles that students have. It prints its boards. */
final class RightProgram {
    enum Style {
        PRUNES,
        CUTS_ONLY_BEYOND,
        MIN_GOES_ON_AT_A_TIE,
        FAILS_HARD,
        NEGAMAX,
        NEGATES_ON_RETURN,
        PRINTS_WINDOWS,
        HAS_SILENT_ROOT,
        SEES_ENDS_BEFORE_THE_CALL,
        ASKS_A_TABLE_BEFORE_THE_CALL,
        NARROWS_BY_A_TABLE,
        FLIPS_THE_BOARD,
        RETURNS_A_COUNTER,
        PRINTS_ITS_CHOICE,
        KEEPS_ITS_TABLE,
        PRINTS_BETWEEN_SEARCHES,
        PLAYS_TWO_PLIES_IN_A_CALL
    }

    private final Set<Style> styles;
    private final Map<Object, Interval> table = new HashMap<>();
    private final StringBuilder out = new StringBuilder();
    private int calls;
    private int ply;
    private String choice = "";

    private RightProgram(Set<Style> styles) {
        this.styles = styles;
    }

    static String trace(Position root, Set<Style> styles) {
        return trace(List.of(root), styles);
    }

    /** Searches one position after the other. */
    static String trace(List<Position> roots, Set<Style> styles) {
        RightProgram program = new RightProgram(styles);
        for (Position root : roots) {
            program.table.keySet().removeIf(key -> !styles.contains(Style.KEEPS_ITS_TABLE));
            program.choice = "";
            program.search(root, Window.FULL, !styles.contains(Style.HAS_SILENT_ROOT));
            program.out.append(styles.contains(Style.PRINTS_ITS_CHOICE) ? program.choice : "");
            program.out.append(styles.contains(Style.PRINTS_BETWEEN_SEARCHES) ? "It is your turn.\n" : "");
        }
        return program.out.toString();
    }

    /** Numbers are from the mover's side, and are turned as they are printed. */
    private double search(Position node, Window entered, boolean prints) {
        int side = has(Style.NEGAMAX) ? 1 : node.turn().sign();
        if (prints) {
            Window shown = side > 0 ? entered : entered.flipped();
            String board = has(Style.FLIPS_THE_BOARD) && node.turn() == Player.MIN
                    ? node.toString().replace('X', '*').replace('O', 'X').replace('*', 'O')
                    : node.toString();
            out.append("enter " + board + (has(Style.PRINTS_WINDOWS) ? " " + shown.alpha() + " " + shown.beta() : "")
                    + "\n");
        }
        ply++;
        double value = node.isOver() ? node.turn().sign() * node.score() : lookedUp(node, entered);
        ply--;
        String score = Scores.plain(side * value * (has(Style.NEGATES_ON_RETURN) ? -1 : 1) + 0.0);
        out.append(
                !prints
                        ? ""
                        : "score " + (has(Style.RETURNS_A_COUNTER) ? "(" + score + ", " + ++calls + ")" : score)
                                + "\n");
        return value;
    }

    private double lookedUp(Position node, Window entered) {
        Interval known = has(Style.NARROWS_BY_A_TABLE) ? table.getOrDefault(node.key(), Interval.ALL) : Interval.ALL;
        Window given = new Window(Math.max(entered.alpha(), known.low()), Math.min(entered.beta(), known.high()));
        if (given.alpha() >= given.beta() && !known.equals(Interval.ALL)) {
            return known.low() >= entered.beta() ? known.low() : known.high();
        }
        double value = bestOf(node, given, has(Style.PLAYS_TWO_PLIES_IN_A_CALL));
        table.put(
                node.key(),
                new Interval(
                        value <= given.alpha() ? known.low() : value, value >= given.beta() ? known.high() : value));
        return value;
    }

    private double bestOf(Position node, Window given, boolean playsTheReply) {
        double best = Double.NEGATIVE_INFINITY;
        for (int move : node.moves()) {
            Position next = node.play(move);
            Window held = has(Style.PRUNES) ? new Window(Math.max(given.alpha(), best), given.beta()) : Window.FULL;
            Window handed = next.turn() == node.turn() ? held : held.flipped();
            Interval known = has(Style.ASKS_A_TABLE_BEFORE_THE_CALL)
                    ? table.getOrDefault(next.key(), Interval.ALL)
                    : Interval.ALL;
            double value = known.low() == known.high()
                    ? known.low()
                    : has(Style.SEES_ENDS_BEFORE_THE_CALL) && next.isOver()
                            ? next.turn().sign() * next.score()
                            : playsTheReply && !next.isOver()
                                    ? bestOf(next, handed, false)
                                    : search(next, handed, true);
            if (ply == 1
                    && playsTheReply == has(Style.PLAYS_TWO_PLIES_IN_A_CALL)
                    && (next.turn() == node.turn() ? value : -value) > best) {
                choice = "best " + next + "\n";
            }
            best = Math.max(best, next.turn() == node.turn() ? value : -value);
            boolean goesOnAtATie =
                    has(Style.CUTS_ONLY_BEYOND) || (has(Style.MIN_GOES_ON_AT_A_TIE) && node.turn() == Player.MIN);
            if (goesOnAtATie ? best > given.beta() : Math.max(given.alpha(), best) >= given.beta()) {
                break;
            }
        }
        return has(Style.FAILS_HARD) ? Math.max(given.alpha(), Math.min(given.beta(), best)) : best;
    }

    private boolean has(Style style) {
        return styles.contains(style);
    }
}
