package org.plyscope.game;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import org.jspecify.annotations.Nullable;

/**
 * An exact number, or an infinity. Weighted sums are done in these, so that 0.1 + 0.2 ties with 0.3 as it does on paper.
 */
public final class Fraction implements Comparable<Fraction> {
    /** Nothing. */
    public static final Fraction ZERO = of(0, 1);

    /** A certainty. */
    public static final Fraction ONE = of(1, 1);

    /** A decimal with more digits is taken for a rounded fraction, such as a third. */
    private static final int TYPED_DIGITS = 12;

    private static final int BITS_OF_A_DOUBLE = 53;

    // In lowest terms. An infinity is ±1 over 0.
    private final BigInteger numerator;
    private final BigInteger denominator;

    private Fraction(BigInteger numerator, BigInteger denominator) {
        this.numerator = numerator;
        this.denominator = denominator;
    }

    /** Returns the number that a double stands for: 1/10 for 0.1, and 1/3 for 0.3333333333333333. */
    public static Fraction of(double number) {
        if (Double.isInfinite(number)) {
            return new Fraction(BigInteger.valueOf(number > 0 ? 1 : -1), BigInteger.ZERO);
        }
        if (number == (int) number) {
            return new Fraction(BigInteger.valueOf((int) number), BigInteger.ONE);
        }
        BigDecimal decimal = BigDecimal.valueOf(number).stripTrailingZeros();
        return decimal.precision() <= TYPED_DIGITS ? of(decimal) : simplestFor(number);
    }

    private static Fraction of(long numerator, long denominator) {
        long divisor = Math.abs(numerator);
        for (long rest = denominator; rest != 0; ) {
            long next = divisor % rest;
            divisor = rest;
            rest = next;
        }
        return new Fraction(BigInteger.valueOf(numerator / divisor), BigInteger.valueOf(denominator / divisor));
    }

    private static Fraction of(BigDecimal decimal) {
        BigDecimal scaled = decimal.setScale(Math.max(0, decimal.scale()));
        return reduced(scaled.unscaledValue(), BigInteger.TEN.pow(scaled.scale()));
    }

    /** Follows the number's continued fraction until it rounds to the number. */
    private static Fraction simplestFor(double number) {
        Fraction rest = of(new BigDecimal(Math.abs(number)));
        Fraction before = ZERO;
        Fraction near = of(Double.POSITIVE_INFINITY);
        while (near.toDouble() != Math.abs(number)) {
            BigInteger[] whole = rest.numerator.divideAndRemainder(rest.denominator);
            Fraction nearer = new Fraction(
                    whole[0].multiply(near.numerator).add(before.numerator),
                    whole[0].multiply(near.denominator).add(before.denominator));
            before = near;
            near = nearer;
            rest = new Fraction(rest.denominator, whole[1]);
        }
        return number < 0 ? ZERO.minus(near) : near;
    }

    private static Fraction reduced(BigInteger numerator, BigInteger denominator) {
        // BigInteger's own divisor is slow, and nearly all fractions are small.
        if (numerator.bitLength() < Long.SIZE - 1 && denominator.bitLength() < Long.SIZE - 1) {
            return of(numerator.longValue(), denominator.longValue());
        }
        BigInteger divisor = numerator.gcd(denominator);
        return new Fraction(numerator.divide(divisor), denominator.divide(divisor));
    }

    /** Returns the sum. It throws an ArithmeticException for +∞ and −∞. */
    public Fraction plus(Fraction other) {
        if (isInfinite() || other.isInfinite()) {
            if (isInfinite() && other.isInfinite() && !equals(other)) {
                throw new ArithmeticException("+∞ and −∞ have no sum");
            }
            return isInfinite() ? this : other;
        }
        return reduced(
                numerator.multiply(other.denominator).add(other.numerator.multiply(denominator)),
                denominator.multiply(other.denominator));
    }

    /** Returns the difference. */
    public Fraction minus(Fraction other) {
        return plus(new Fraction(other.numerator.negate(), other.denominator));
    }

    /** Returns the product. What cannot happen counts for nothing, so 0 × ∞ is 0. */
    public Fraction times(Fraction other) {
        BigInteger product = numerator.multiply(other.numerator);
        return product.signum() == 0 ? ZERO : reduced(product, denominator.multiply(other.denominator));
    }

    /** Returns the quotient. It throws an ArithmeticException for a divisor of 0. */
    public Fraction over(Fraction other) {
        if (other.numerator.signum() == 0) {
            throw new ArithmeticException("division by 0");
        }
        return times(new Fraction(
                other.numerator.signum() < 0 ? other.denominator.negate() : other.denominator, other.numerator.abs()));
    }

    /** Returns the higher of the two. */
    public Fraction max(Fraction other) {
        return compareTo(other) >= 0 ? this : other;
    }

    /** Returns the lower of the two. */
    public Fraction min(Fraction other) {
        return compareTo(other) <= 0 ? this : other;
    }

    /** Returns whether this is +∞ or −∞. */
    public boolean isInfinite() {
        return denominator.signum() == 0;
    }

    /** Returns the nearest double. Equal fractions give the very same one. */
    public double toDouble() {
        if (numerator.bitLength() <= BITS_OF_A_DOUBLE && denominator.bitLength() <= BITS_OF_A_DOUBLE) {
            return (double) numerator.longValue() / denominator.longValue();
        }
        return new BigDecimal(numerator)
                .divide(new BigDecimal(denominator), MathContext.DECIMAL128)
                .doubleValue();
    }

    @Override
    public int compareTo(Fraction other) {
        return denominator.equals(other.denominator)
                ? numerator.compareTo(other.numerator)
                : numerator.multiply(other.denominator).compareTo(other.numerator.multiply(denominator));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Fraction that
                && numerator.equals(that.numerator)
                && denominator.equals(that.denominator);
    }

    @Override
    public int hashCode() {
        return 31 * numerator.hashCode() + denominator.hashCode();
    }

    /** Returns {@code 3}, {@code -1/3} or {@code inf}. */
    @Override
    public String toString() {
        return isInfinite()
                ? Scores.plain(toDouble())
                : numerator + (denominator.equals(BigInteger.ONE) ? "" : "/" + denominator);
    }
}
