package org.plyscope.game;

import java.math.BigDecimal;

/** Writes scores as plain ASCII, for files and other programs. */
public final class Scores {
    private Scores() {}

    /** Returns the shortest text that reads back as this score: {@code 3}, {@code -0.25}, {@code inf}, {@code -inf}. */
    public static String plain(double score) {
        if (Double.isInfinite(score)) {
            return score > 0 ? "inf" : "-inf";
        }
        if (Math.abs(score) < 1e15 && score == Math.rint(score)) {
            return Long.toString((long) score);
        }
        BigDecimal decimal = BigDecimal.valueOf(score).stripTrailingZeros();
        boolean ordinary = Math.abs(score) >= 1e-9 && Math.abs(score) < 1e21;
        return ordinary
                ? decimal.toPlainString()
                : decimal.toString().replace("E+", "e").replace('E', 'e');
    }
}
