package org.plyscope.tree;

import static org.plyscope.tree.IntColumn.CHUNK;
import static org.plyscope.tree.IntColumn.CHUNK_BITS;

import java.util.Arrays;

/**
 * An array of doubles that grows by chunks. Most scores are small whole numbers or infinite, and take one byte; only a
 * chunk that meets another kind of score pays for doubles. What was not set is −∞, which therefore costs nothing.
 */
final class ScoreColumn {
    private static final byte PLUS_INFINITY = Byte.MAX_VALUE;
    private static final byte MINUS_INFINITY = 0;
    private static final byte ZERO = -Byte.MAX_VALUE;
    private static final byte WIDE = Byte.MIN_VALUE;

    private byte[][] codes = new byte[4][];
    private double[][] wide = new double[4][];

    // As in IntColumn.
    private int openNumber = -1;
    private byte[] open = {};

    double get(int index) {
        int chunk = index >>> CHUNK_BITS;
        byte code = chunk < codes.length && codes[chunk] != null ? codes[chunk][index & (CHUNK - 1)] : MINUS_INFINITY;
        return switch (code) {
            case PLUS_INFINITY -> Double.POSITIVE_INFINITY;
            case MINUS_INFINITY -> Double.NEGATIVE_INFINITY;
            case ZERO -> 0;
            case WIDE -> wide[chunk][index & (CHUNK - 1)];
            default -> code;
        };
    }

    /** Stores a score, once for each index; −0 comes back as 0. */
    void set(int index, double score) {
        if (score != Double.NEGATIVE_INFINITY) {
            store(index, score);
        }
    }

    private void store(int index, double score) {
        int chunk = index >>> CHUNK_BITS;
        if (chunk != openNumber) {
            open(chunk);
        }
        byte code = encode(score);
        open[index & (CHUNK - 1)] = code;
        if (code == WIDE) {
            storeWide(chunk, index, score);
        }
    }

    private void storeWide(int chunk, int index, double score) {
        if (wide[chunk] == null) {
            wide[chunk] = new double[CHUNK];
        }
        wide[chunk][index & (CHUNK - 1)] = score;
    }

    private static byte encode(double score) {
        if (Math.abs(score) < PLUS_INFINITY && (byte) score == score) {
            return score == 0 ? ZERO : (byte) score;
        }
        return score == Double.POSITIVE_INFINITY ? PLUS_INFINITY : WIDE;
    }

    private void open(int chunk) {
        if (chunk >= codes.length) {
            codes = Arrays.copyOf(codes, 2 * chunk);
            wide = Arrays.copyOf(wide, 2 * chunk);
        }
        if (codes[chunk] == null) {
            codes[chunk] = new byte[CHUNK];
        }
        open = codes[chunk];
        openNumber = chunk;
    }
}
