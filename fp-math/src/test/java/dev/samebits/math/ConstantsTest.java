package dev.samebits.math;

import static dev.samebits.math.scalar.Reals.LN2;
import static dev.samebits.math.scalar.Reals.PI;
import static dev.samebits.math.scalar.Reals.WIDEST;
import static java.math.BigDecimal.ONE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import ch.obermuhlner.math.big.BigDecimalMath;
import dev.samebits.math.scalar.Reals;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Recomputes each constant of the scalar kernels with big-math. */
class ConstantsTest {
  private static final BigDecimal TWO = BigDecimal.valueOf(2);
  private static final BigDecimal DEGREES_PER_RADIAN = over(BigDecimal.valueOf(180), PI);

  @Test
  void publicConstants() {
    assertNearest(PI, 32, FP.PI.raw());
    assertNearest(over(PI, TWO), 32, FP.HALF_PI.raw());
    assertNearest(PI.multiply(TWO), 32, FP.TWO_PI.raw());
    assertNearest(BigDecimalMath.e(WIDEST), 32, FP.E.raw());
  }

  @Test
  void multiplesOfPi() {
    assertNearest(PI, 61, Angle.PI_Q61);
    assertNearest(PI, 96, Angle.PI_Q32, Angle.PI_Q96);
    assertNearest(over(ONE, PI), 63, Tangent.ONE_OVER_PI_Q63);
    assertNearest(
        over(ONE, PI.multiply(TWO)),
        160,
        Angle.TURNS_PER_RADIAN_Q32,
        Angle.TURNS_PER_RADIAN_Q96,
        Angle.TURNS_PER_RADIAN_Q160);
    assertNearest(
        over(ONE, DEGREES_PER_RADIAN),
        128,
        Angle.RADIANS_PER_DEGREE_Q64,
        Angle.RADIANS_PER_DEGREE_Q128);
    assertNearest(
        DEGREES_PER_RADIAN,
        128,
        Angle.DEGREES_PER_RADIAN,
        Angle.DEGREES_PER_RADIAN_Q64,
        Angle.DEGREES_PER_RADIAN_Q128);
  }

  @Test
  void theLargestAngleThatFitsInDegrees() {
    BigDecimal most = BigDecimal.valueOf(Angle.MOST_RADIANS);
    assertEquals(63, Reals.nearest(most.multiply(DEGREES_PER_RADIAN), 0).bitLength());
    BigDecimal beyond = most.add(ONE).multiply(DEGREES_PER_RADIAN);
    assertEquals(64, Reals.nearest(beyond.negate(), 0).bitLength());
  }

  @Test
  void noMultipleOfPiThatWrappingUsesIsNearAWholeRawValue() {
    // The multiples that come nearest are the denominators of the continued fraction.
    BigDecimal rawPi = Reals.scaled(PI, 32);
    BigDecimal rest = rawPi.remainder(ONE);
    for (long before = 0, multiple = 1; multiple <= 1L << 32; ) {
      BigDecimal product = rawPi.multiply(BigDecimal.valueOf(multiple));
      BigDecimal gap = product.subtract(product.setScale(0, RoundingMode.HALF_EVEN));
      assertTrue(Math.abs(gap.doubleValue()) > 0x1p-34);
      rest = over(ONE, rest);
      long next = rest.longValue() * multiple + before;
      rest = rest.remainder(ONE);
      before = multiple;
      multiple = next;
    }
    assertTrue(Math.abs(Reals.scaled(PI, 96).remainder(ONE).doubleValue()) < 0x1p-6);
  }

  @Test
  void logarithms() {
    assertNearest(LN2, 127, PowersOfTwo.LN2_Q63, PowersOfTwo.LN2_Q127);
    assertNearest(over(ONE, LN2), 62, BinaryLogarithm.LOG2_E_Q62);
    assertNearest(over(ONE, LN2), 128, 1, Exponential.LOG2_E_Q64, Exponential.LOG2_E_Q128);
    assertNearest(BigDecimalMath.log10(TWO, WIDEST), 63, Logarithm.LOG10_OF_2_Q63);
  }

  @Test
  void series() {
    for (int i = 0; i < Sine.SERIES_Q60.length; i++) {
      BigDecimal term = taylorTerm(PI, 2 * i + 1);
      assertNearest(i % 2 == 0 ? term : term.negate(), 60, Sine.SERIES_Q60[i]);
    }
    for (int i = 0; i < PowersOfTwo.SERIES_Q63.length; i++) {
      assertNearest(taylorTerm(LN2, i + 1), 63, PowersOfTwo.SERIES_Q63[i]);
    }
  }

  @Test
  void powersOfTwo() {
    for (int i = 0; i < PowersOfTwo.STEPS; i++) {
      BigDecimal exact = Reals.exp2(Reals.of(2L * i + 1, PowersOfTwo.STEP_BITS + 1));
      BigInteger entry =
          BigInteger.valueOf(PowersOfTwo.ENTRIES_Q61[i])
              .shiftLeft(32)
              .add(BigInteger.valueOf(Integer.toUnsignedLong(PowersOfTwo.ENTRIES_Q93[i])));
      // The entry is truncated, so the nearest value is it or the next.
      assertTrue(
          Set.of(BigInteger.ZERO, BigInteger.ONE)
              .contains(Reals.nearest(exact, 93).subtract(entry)),
          "entry " + i);
    }
  }

  private static BigDecimal taylorTerm(BigDecimal x, int power) {
    return over(x.pow(power), BigDecimalMath.factorial(power));
  }

  private static BigDecimal over(BigDecimal dividend, BigDecimal divisor) {
    return dividend.divide(divisor, WIDEST);
  }

  private static void assertNearest(BigDecimal exact, int fractionBits, long... signedWords) {
    BigInteger sum = BigInteger.ZERO;
    for (long word : signedWords) {
      sum = sum.shiftLeft(64).add(BigInteger.valueOf(word));
    }
    assertEquals(Reals.nearest(exact, fractionBits), sum);
  }
}
