package org.plyscope.check.judge;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import org.plyscope.game.Interval;
import org.plyscope.search.Conventions;
import org.plyscope.search.Trait;
import org.plyscope.teach.mistake.CallFrame;
import org.plyscope.teach.mistake.Mean;
import org.plyscope.text.Side;
import org.plyscope.tree.Window;

/**
 * Reads a program's numbers as it means them: rounded in print, or standing for infinity.
 *
 * @param opening how the program's first window wrote −∞ and +∞, from MAX's side
 */
record PrintedNumbers(ScoreScale scale, Interval opening) {
    /** A bound from here up means infinity even in a program that also writes it another way. */
    private static final double HUGE = 1000;

    private static final double ROUNDING = 1e-6;
    /** C++ prints six digits unless told otherwise. */
    private static final MathContext SIX_DIGITS = new MathContext(6, RoundingMode.HALF_EVEN);

    /** Returns what a node's printed window has where an infinity is due, from MAX's side. */
    static Interval infinitiesIn(Window printed, CallFrame node) {
        Window written = node.side().of(printed);
        Window due = new Side(node.turn()).of(node.given());
        return new Interval(
                Double.isInfinite(due.alpha()) ? written.alpha() : Double.NEGATIVE_INFINITY,
                Double.isInfinite(due.beta()) ? written.beta() : Double.POSITIVE_INFINITY);
    }

    /** Returns the due score if the printed one means it, else the printed one. */
    double score(double printed, double due) {
        boolean meansInfinity = Double.isInfinite(due) && scale.isBeyond(Math.signum(due) * printed);
        return meansInfinity || means(printed, due) ? due : printed;
    }

    /**
     * Returns what an inner node's score means. Where the leaves are truly infinite, a finite number stands for infinity
     * only as the end of the window that it is clamped to. Else it is a best value that started too close to 0.
     */
    double returned(double printed, CallFrame node, boolean leavesAreInfinite) {
        double due = node.shown(node.returned());
        if (node.rules().algorithm().has(Trait.CHANCE) && Mean.standsFor(printed, due)) {
            return due;
        }
        boolean isClamped = (printed == opening.low()
                        || printed == opening.high()
                        || -printed == opening.low()
                        || -printed == opening.high())
                && (node.rules().conventions().fail() == Conventions.Fail.HARD
                        || node.rules().clampsOneEnd());
        return leavesAreInfinite && Double.isInfinite(due) && !isClamped ? printed : score(printed, due);
    }

    boolean isOpening(Window printed) {
        Window first = new Window(opening.low(), opening.high());
        return printed.equals(first) || printed.equals(first.flipped());
    }

    /** Returns the window that a printed one means: the due one, as far as it can. */
    Window window(Window printed, Window due) {
        return new Window(bound(printed.alpha(), due.alpha(), -1), bound(printed.beta(), due.beta(), 1));
    }

    /** The sign is that of the infinity at this end. */
    private double bound(double printed, double due, int sign) {
        if (means(printed, due)) {
            return due;
        }
        // A window that starts at the best and the worst score is as wide as any.
        if (sign * printed == opening.high() || sign * printed == -opening.low()) {
            return sign * Double.POSITIVE_INFINITY;
        }
        boolean isInfinite = scale.isBeyond(Math.abs(printed)) && isInfinity(Math.abs(printed));
        return isInfinite ? printed * Double.POSITIVE_INFINITY : printed;
    }

    private boolean means(double printed, double due) {
        if (printed == due) {
            return true;
        }
        if (Double.isInfinite(due)) {
            return isInfinity(Math.signum(due) * printed);
        }
        return (due != Math.rint(due) && Math.abs(printed - due) <= ROUNDING * Math.max(1, Math.abs(due)))
                || printed == new BigDecimal(due).round(SIX_DIGITS).doubleValue();
    }

    private boolean isInfinity(double number) {
        return number == opening.high() || number == -opening.low() || (number >= HUGE && scale.isBeyond(number));
    }
}
