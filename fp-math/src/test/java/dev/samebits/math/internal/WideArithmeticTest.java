package dev.samebits.math.internal;

import static java.math.BigInteger.ONE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.samebits.testing.Nearest;
import java.math.BigInteger;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** The 128-bit steps and their estimates, against {@link BigInteger}. */
class WideArithmeticTest {
  private static final BigInteger MAX_WORD = ONE.shiftLeft(64).subtract(ONE);
  private static final int SAMPLES = 20_000;

  private final Random random = new Random(1);

  @Test
  void quotientsAtAndBesideWholeNumbersAndTies() {
    for (int i = 0; i < SAMPLES; i++) {
      BigInteger divisor = word().max(ONE);
      BigInteger halves = word().shiftLeft(1).add(BigInteger.valueOf(random.nextInt(4)));
      BigInteger dividend = beside(divisor.multiply(halves).shiftRight(1));
      long high = dividend.shiftRight(64).longValue();
      BigInteger nearest = Nearest.quotient(dividend, divisor);
      assertEquals(
          dividend.divide(divisor).min(MAX_WORD).longValue(),
          WideQuotient.floor(high, dividend.longValue(), divisor.longValue()));
      assertEquals(
          nearest.min(MAX_WORD).longValue(),
          WideQuotient.rounded(high, dividend.longValue(), divisor.longValue()));
      assertEquals(nearest, BigRounding.quotient(dividend.negate(), divisor.negate()));
      assertEquals(nearest.negate(), BigRounding.quotient(dividend, divisor.negate()));
    }
  }

  @Test
  void rootsAtAndBesideSquaresAndTies() {
    for (int i = 0; i < SAMPLES; i++) {
      BigInteger root = word();
      BigInteger value = beside(root.multiply(root.add(BigInteger.valueOf(random.nextInt(3)))));
      BigInteger nearest = Nearest.root(value, ONE);
      assertEquals(
          nearest.min(MAX_WORD).longValue(),
          WideRoot.rounded(value.shiftRight(64).longValue(), value.longValue()),
          value::toString);
      assertEquals(nearest, BigRounding.root(value.shiftLeft(1), BigInteger.TWO));
    }
  }

  @Test
  void aRootThatIsATieGoesToEven() {
    assertEquals(2, BigRounding.root(BigInteger.valueOf(9), BigInteger.valueOf(4)).intValue());
    assertEquals(2, BigRounding.root(BigInteger.valueOf(25), BigInteger.valueOf(4)).intValue());
  }

  @Test
  void theQuotientEstimateHoldsItsBound() {
    for (int i = 0; i < SAMPLES; i++) {
      long dividend = random.nextLong();
      // Truncating the mantissa costs most where it is near 1 and the dropped bits are ones.
      long mantissa = Long.MIN_VALUE | random.nextLong() >>> i % 32 | (i % 2) * 0xFFFF_FFFFL;
      BigInteger exactQ8 = BigInteger.valueOf(dividend).shiftLeft(70).divide(unsigned(mantissa));
      assertNear(exactQ8, WideQuotient.estimate(dividend, mantissa), 5);
    }
  }

  @Test
  void theRootEstimatesHoldTheirBoundsInEveryInterval() {
    for (long i = 0; i < 1 << 13; i++) {
      long position = (i << 51) + (i % 2 == 0 ? 0 : random.nextLong() >>> 13);
      BigInteger mantissaQ64 = unsigned(position).setBit(64);
      BigInteger rootQ68 = mantissaQ64.shiftLeft(72).sqrt();
      assertNear(
          rootQ68, WideRoot.estimate(position, 7), rootQ68.doubleValue() * Math.pow(2, -51.5));
      BigInteger reciprocalQ70 = ONE.shiftLeft(204).divide(mantissaQ64).sqrt();
      double bound = reciprocalQ70.doubleValue() * Math.pow(2, -48.7);
      assertNear(reciprocalQ70, WideRoot.reciprocalSeed(position), bound);

      long normalised = mantissaQ64.shiftRight(1 + (int) (i >> 1 & 1)).longValue();
      BigInteger refinedQ68 = ONE.shiftLeft(198).divide(unsigned(normalised)).sqrt();
      assertNear(
          refinedQ68, WideRoot.reciprocalEstimate(normalised), refinedQ68.doubleValue() * 0x1p-64);
    }
  }

  @Test
  void powersOfTheRootOfTwoAreRounded() {
    for (int halves = 4; halves <= 125; halves++) {
      long exact = Nearest.root(ONE.shiftLeft(halves), ONE).longValueExact();
      assertEquals(exact, WideRoot.powerOfRoot2(halves));
    }
  }

  @Test
  void carriesAndShifts() {
    for (int i = 0; i < SAMPLES; i++) {
      BigInteger high = word();
      BigInteger low = word();
      long a = high.longValue();
      long b = low.longValue();
      BigInteger both = high.shiftLeft(64).add(low);
      int distance = 1 + i % 127;
      assertEquals(high.multiply(low).shiftRight(64).longValue(), Wide.multiplyHighUnsigned(a, b));
      assertEquals(high.add(low).shiftRight(64).longValue(), Wide.carry(a, b));
      assertEquals(high.compareTo(low) < 0, Wide.borrow(a, b) == 1);
      assertEquals(high.compareTo(low) < 0, Wide.isBelow(a, b));
      assertEquals(both.shiftRight(distance).longValue(), Wide.shiftRight(a, b, distance));
      assertEquals(both.shiftLeft(i % 128 - 64).longValue(), Wide.shiftLeft(a, b, i % 128));
      assertEquals(128 - both.bitLength(), Wide.leadingZeros(a, b));
    }
  }

  @Test
  void theRoundingTestPassesOnlyWhatNoErrorCanChange() {
    for (long estimate = -300; estimate < 300; estimate++) {
      // With 6 guard bits, ties lie at 32 modulo 64.
      boolean tieWithinError = Math.abs(Math.floorMod(estimate, 64) - 32) <= 5;
      assertEquals(!tieWithinError, GuardBits.decide(estimate, 5, 6));
      long nearest = (long) Math.rint(estimate / 64.0);
      assertEquals(nearest, GuardBits.nearestEven(estimate, 6));
      if (!tieWithinError) {
        assertEquals(nearest, GuardBits.decided(estimate, 5, 6));
      }
    }
  }

  /** Returns an unsigned word of any length, or one near a power of two. */
  private BigInteger word() {
    long bits = random.nextInt(4) == 0 ? random.nextInt(5) - 3 : random.nextLong();
    return unsigned(bits >>> (random.nextBoolean() ? 0 : random.nextInt(64)));
  }

  private BigInteger beside(BigInteger value) {
    BigInteger moved = value.add(BigInteger.valueOf(random.nextInt(3) - 1));
    return moved.max(BigInteger.ZERO).min(ONE.shiftLeft(128).subtract(ONE));
  }

  private static BigInteger unsigned(long word) {
    return BigInteger.valueOf(word).and(MAX_WORD);
  }

  private static void assertNear(BigInteger exactWith8MoreBits, long estimate, double bound) {
    BigInteger error = BigInteger.valueOf(estimate).shiftLeft(8).subtract(exactWith8MoreBits);
    assertTrue(Math.abs(error.doubleValue() / 256) < bound, () -> error + " / 256 over " + bound);
  }
}
