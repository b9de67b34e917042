package dev.samebits.math.internal.geometry;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.samebits.testing.Nearest;
import java.math.BigInteger;
import java.util.Random;
import org.junit.jupiter.api.Test;

class Int256QuotientTest {
  private final Random random = new Random(1);

  @Test
  void quotientsOfEverySizeRoundToNearestEvenAtEveryDistanceFromATie() {
    for (int trial = 0; trial < 100_000; trial++) {
      BigInteger half = number(180).abs().add(BigInteger.ONE);
      BigInteger divisor = signed(half.shiftLeft(1));
      BigInteger tie = number(62).multiply(divisor).add(half);
      BigInteger dividend =
          trial % 8 == 0 ? number(half.bitLength()) : tie.add(number(half.bitLength()));
      assertEquals(
          Nearest.quotient(dividend, divisor).longValueExact(),
          wide(dividend).roundedQuotient(wide(divisor)).toLong(),
          () -> dividend + " / " + divisor);
    }
  }

  private BigInteger number(int mostBits) {
    return signed(new BigInteger(random.nextInt(mostBits + 1), random));
  }

  private BigInteger signed(BigInteger magnitude) {
    return random.nextBoolean() ? magnitude : magnitude.negate();
  }

  private static Int256 wide(BigInteger value) {
    Int256 sum = Int256.of(0);
    for (int shift = 224; shift >= 0; shift -= 32) {
      sum = sum.times(1L << 32).plus(Int256.of(value.shiftRight(shift).longValue() & 0xFFFFFFFFL));
    }
    return sum;
  }
}
