package org.plyscope.teach.mistake;

import java.math.BigDecimal;
import org.plyscope.game.Fraction;

/**
 * What a chance node has added up.
 *
 * @param weighted its children's values, each times its probability
 * @param plain the same without the probabilities
 */
public record Mean(Fraction weighted, double plain) {
    static final Mean NONE = new Mean(Fraction.ZERO, 0);

    /** What floating point loses in a sum. */
    private static final double SLACK = 1e-9;

    /** Whether a number stands for a mean: it is off by a last bit, or rounded to two decimals or more, as 7.67 for 23/3. */
    public static boolean standsFor(double written, double due) {
        if (!Double.isFinite(written) || !Double.isFinite(due)) {
            return written == due;
        }
        int decimals = Math.max(2, BigDecimal.valueOf(written).scale());
        boolean isShort = BigDecimal.valueOf(due).stripTrailingZeros().scale() <= 2;
        double slack = SLACK * Math.max(1, Math.abs(due));
        return Math.abs(written - due) <= slack + (isShort ? 0 : 0.5 * Math.pow(10, -decimals));
    }

    Mean plus(Fraction probability, double value) {
        // A program may hand up both infinities, which have no sum.
        return new Mean(
                weighted.isInfinite() ? weighted : weighted.plus(probability.times(Fraction.of(value))), plain + value);
    }
}
