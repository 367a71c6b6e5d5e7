package org.plyscope.platform;

/**
 * Numbers that a seed fixes, the same on every platform. Printed codes and saved seeds depend on them. They are those that
 * the JDK specifies for {@code java.util.Random}, which the browser's class of that name does not give.
 */
public final class SeededRandom {
    private static final long MULTIPLIER = 0x5DEECE66DL;
    private static final long ADDEND = 11;
    private static final long LOWEST_48_BITS = (1L << 48) - 1;

    private long state;

    public SeededRandom(long seed) {
        state = (seed ^ MULTIPLIER) & LOWEST_48_BITS;
    }

    /** Returns a number from 0 up to the bound, which is left out. */
    public int nextInt(int bound) {
        if (bound <= 0) {
            throw new IllegalArgumentException("the bound must be positive");
        }
        if (Integer.bitCount(bound) == 1) {
            // The high bits are the more random ones.
            return (int) ((bound * (long) next31Bits()) >> 31);
        }
        while (true) {
            int bits = next31Bits();
            int number = bits % bound;
            // The last, incomplete run of remainders would favour the low ones.
            if (bits - number <= Integer.MAX_VALUE - (bound - 1)) {
                return number;
            }
        }
    }

    private int next31Bits() {
        state = (state * MULTIPLIER + ADDEND) & LOWEST_48_BITS;
        return (int) (state >>> 17);
    }
}
