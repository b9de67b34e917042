package dev.samebits.math.internal.geometry;

import dev.samebits.math.internal.GuardBits;
import dev.samebits.math.internal.MultiplyHigh;
import dev.samebits.math.internal.Wide;
import dev.samebits.math.internal.WideQuotient;

/** An immutable signed integer of 256 bits, which holds products of up to four raw values. */
public final class Int256 {
  /** The estimate of a quotient is off by under 5, and truncating its operands adds under 1. */
  private static final long QUOTIENT_ERROR = 6;

  private final long word3;
  private final long word2;
  private final long word1;
  private final long word0;

  private Int256(long word3, long word2, long word1, long word0) {
    this.word3 = word3;
    this.word2 = word2;
    this.word1 = word1;
    this.word0 = word0;
  }

  /** Returns the value, widened. */
  public static Int256 of(long value) {
    long sign = value >> 63;
    return new Int256(sign, sign, sign, value);
  }

  /** Returns a x b. */
  public static Int256 product(long a, long b) {
    long high = MultiplyHigh.signed(a, b);
    return new Int256(high >> 63, high >> 63, high, a * b);
  }

  /** Returns ab - cd. */
  public static Int256 difference(long a, long b, long c, long d) {
    return product(a, b).minus(product(c, d));
  }

  /** Returns the triple product (a x b) . c: the determinant with those rows, or columns. */
  public static Int256 determinant(
      long ax, long ay, long az, long bx, long by, long bz, long cx, long cy, long cz) {
    return difference(ay, bz, az, by)
        .times(cx)
        .plus(difference(az, bx, ax, bz).times(cy))
        .plus(difference(ax, by, ay, bx).times(cz));
  }

  /** Returns the sum, modulo 2^256. */
  public Int256 plus(Int256 other) {
    return add(other, 0);
  }

  /** Returns the difference, modulo 2^256. */
  public Int256 minus(Int256 other) {
    return add(other, -1);
  }

  /** Returns the product, modulo 2^256. */
  public Int256 times(long factor) {
    return withSign(factor >> 63).timesUnsigned(Math.abs(factor));
  }

  /** Returns this x 2^64, modulo 2^256. */
  public Int256 shiftedOneWord() {
    return new Int256(word2, word1, word0, 0);
  }

  /** Returns -1, 0 or 1. */
  public int signum() {
    return word3 < 0 ? -1 : (word3 | word2 | word1 | word0) == 0 ? 0 : 1;
  }

  /**
   * Returns this / divisor, rounded to nearest with ties to even. The divisor must not be zero, and
   * both magnitudes must be below 2^254. A quotient that does not fit a long is returned as some
   * value that does not either.
   */
  public Int256 roundedQuotient(Int256 divisor) {
    Int256 dividend = withSign(word3 >> 63);
    Int256 size = divisor.withSign(divisor.word3 >> 63);
    int dividendBits = dividend.bitLength();
    int sizeBits = size.bitLength();
    int guardBits = 61 - (dividendBits - sizeBits);
    if (guardBits > 0 && guardBits <= 62) {
      long estimate =
          WideQuotient.estimate(dividend.leading(dividendBits) >>> 1, size.leading(sizeBits));
      if (GuardBits.decide(estimate, QUOTIENT_ERROR, guardBits)) {
        return of(Wide.applySign(GuardBits.nearest(estimate, guardBits), word3 ^ divisor.word3));
      }
    }
    if (dividendBits - sizeBits > Long.SIZE) {
      return of(1).shiftedOneWord();
    }
    return dividend.exactQuotient(size, sizeBits).withSign((word3 ^ divisor.word3) >> 63);
  }

  /** Does {@link #roundedQuotient} for magnitudes. This has at most 64 bits more than the size. */
  private Int256 exactQuotient(Int256 size, int sizeBits) {
    // Dividing the leading bits overshoots by at most 2.
    int dropped = Math.max(0, sizeBits - Long.SIZE);
    long quotient =
        WideQuotient.floor(
            bitsFrom(dropped + Long.SIZE), bitsFrom(dropped), size.bitsFrom(dropped));
    Int256 remainder = minus(size.timesUnsigned(quotient));
    while (remainder.word3 < 0) {
      remainder = remainder.plus(size);
      quotient--;
    }
    int pastHalf = remainder.plus(remainder).minus(size).signum();
    long up = pastHalf == 0 ? quotient & 1 : pastHalf > 0 ? 1 : 0;
    return new Int256(0, 0, Wide.carry(quotient, up), quotient + up);
  }

  /** Returns how many bits the magnitude has. */
  public int magnitudeBits() {
    return withSign(word3 >> 63).bitLength();
  }

  /** Returns this / 2^dropped, rounded towards zero, which must fit a long. */
  public long truncated(int dropped) {
    return Wide.applySign(withSign(word3 >> 63).bitsFrom(dropped), word3);
  }

  /** Returns the value, or throws an ArithmeticException for the caller to put in its own words. */
  public long toLong() {
    long sign = word0 >> 63;
    if (word1 != sign || word2 != sign || word3 != sign) {
      throw new ArithmeticException("The result does not fit");
    }
    return word0;
  }

  /** Adds the other value, negated if the mask is -1. */
  private Int256 add(Int256 other, long mask) {
    long sum0 = word0 + (other.word0 ^ mask) - mask;
    long sum1 = word1 + (other.word1 ^ mask) + carryOut(word0, other.word0 ^ mask, sum0);
    long sum2 = word2 + (other.word2 ^ mask) + carryOut(word1, other.word1 ^ mask, sum1);
    long sum3 = word3 + (other.word3 ^ mask) + carryOut(word2, other.word2 ^ mask, sum2);
    return new Int256(sum3, sum2, sum1, sum0);
  }

  private Int256 withSign(long mask) {
    return of(0).add(this, mask);
  }

  private Int256 timesUnsigned(long factor) {
    Int256 lows = new Int256(word3 * factor, word2 * factor, word1 * factor, word0 * factor);
    return lows.plus(
        new Int256(
            Wide.multiplyHighUnsigned(word2, factor),
            Wide.multiplyHighUnsigned(word1, factor),
            Wide.multiplyHighUnsigned(word0, factor),
            0));
  }

  private int bitLength() {
    int top = word3 != 0 ? 3 : word2 != 0 ? 2 : word1 != 0 ? 1 : 0;
    return (top + 1) * Long.SIZE - Long.numberOfLeadingZeros(word(top));
  }

  /** Returns the top 64 bits of a value that has so many. */
  private long leading(int bits) {
    return bits < Long.SIZE ? word0 << -bits : bitsFrom(bits - Long.SIZE);
  }

  private long bitsFrom(int lowest) {
    int index = lowest / Long.SIZE;
    return (word(index) >>> lowest) | (word(index + 1) << 1 << ~lowest);
  }

  private long word(int index) {
    return index == 0 ? word0 : index == 1 ? word1 : index == 2 ? word2 : index == 3 ? word3 : 0;
  }

  /** Returns the carry out of a + b + a carry in, given the sum. */
  private static long carryOut(long a, long b, long sum) {
    return ((a & b) | ((a | b) & ~sum)) >>> 63;
  }
}
