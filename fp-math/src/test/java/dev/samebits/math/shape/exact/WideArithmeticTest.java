package dev.samebits.math.shape.exact;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.samebits.testing.Nearest;
import java.math.BigInteger;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;

/** The wide steps at every bit length, and beside each power of two. */
@PropertyDefaults(tries = 5000)
class WideArithmeticTest {
  @Provide
  Arbitrary<BigInteger> wide() {
    return Arbitraries.randomValue(WideArithmeticTest::draw);
  }

  private static BigInteger draw(Random random) {
    int bits = random.nextInt(4) == 0 ? 124 + random.nextInt(8) : random.nextInt(132);
    BigInteger size =
        random.nextBoolean()
            ? new BigInteger(bits, random)
            : BigInteger.ONE.shiftLeft(bits).add(BigInteger.valueOf(random.nextInt(3) - 1));
    return random.nextBoolean() ? size : size.negate();
  }

  private static Int192 of(BigInteger value) {
    return new Int192(
        value.shiftRight(128).longValue(), value.shiftRight(64).longValue(), value.longValue());
  }

  @Property(seed = "1")
  void sumsAndSigns(@ForAll("wide") BigInteger a, @ForAll("wide") BigInteger b) {
    assertEquals(a.add(b), of(a).plus(of(b)).toBigInteger());
    assertEquals(a.subtract(b), of(a).minus(of(b)).toBigInteger());
    assertEquals(a.signum(), of(a).signum());
    assertEquals(a.bitLength() <= 126, of(a).isNarrow());
    assertEquals(BigInteger.valueOf(a.longValue()), Int192.of(a.longValue()).toBigInteger());
    int position = b.mod(BigInteger.valueOf(192)).intValue();
    assertEquals(a.shiftRight(position).longValue(), of(a).bitsFrom(position));
    assertEquals(a.abs().bitLength(), of(a).abs().bitLength());
  }

  @Property(seed = "2")
  void determinantsThatNearlyCancel(@ForAll("wide") BigInteger a, @ForAll("wide") BigInteger b) {
    assertEquals(0, Determinant.signum(of(a), of(b), of(b), of(a)));
    BigInteger c = a.add(BigInteger.ONE);
    BigInteger d = b.subtract(BigInteger.ONE);
    assertEquals(
        a.multiply(b).compareTo(c.multiply(d)), Determinant.signum(of(a), of(b), of(c), of(d)));
  }

  @Property(seed = "3")
  void rootKeeps125Bits(
      @ForAll("wide") BigInteger a, @ForAll("wide") BigInteger b, @ForAll("wide") BigInteger c) {
    BigInteger value = a.multiply(a).add(b.multiply(c).abs());
    int pairs = 0;
    while (value.bitLength() > 125) {
      value = value.shiftRight(2);
      pairs++;
    }
    BigInteger nearest = Nearest.root(value, BigInteger.ONE);
    assertEquals(
        nearest.shiftLeft(pairs),
        Determinant.root(of(a), of(a), of(b.abs()), of(c.abs().negate())).toBigInteger());
  }

  @Property(seed = "4", tries = 10_000)
  void advancingRoundsOnce(
      @ForAll("wide") BigInteger numerator,
      @ForAll("wide") BigInteger denominator,
      @ForAll("wide") BigInteger anyStart,
      @ForAll("wide") BigInteger anyEnd) {
    if (denominator.signum() == 0) {
      return;
    }
    long start = anyStart.longValue();
    long end = anyEnd.longValue();
    BigInteger step = BigInteger.valueOf(end).subtract(BigInteger.valueOf(start));
    BigInteger scaled =
        denominator.multiply(BigInteger.valueOf(start)).add(step.multiply(numerator));
    BigInteger expected = Nearest.quotient(scaled, denominator);
    Fraction time = Fraction.of(of(numerator), of(denominator));
    Offset offset = new Offset(start, 0, 0, end, 0, 0);
    if (expected.bitLength() > 63) {
      assertThrows(ArithmeticException.class, () -> time.advance(start, 0, 0, offset));
    } else {
      assertEquals(expected.longValue(), time.advance(start, 0, 0, offset).rawX());
    }
  }

  @Property(seed = "5", tries = 1000)
  void determinantsOfMixedWidths(
      @ForAll("wide") BigInteger a,
      @ForAll("wide") BigInteger b,
      @ForAll("wide") BigInteger c,
      @ForAll("wide") BigInteger d) {
    assertEquals(
        a.multiply(b).compareTo(c.multiply(d)), Determinant.signum(of(a), of(b), of(c), of(d)));
  }
}
