package dev.samebits.rng.internal.continuous;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.samebits.rng.RandomStream;
import dev.samebits.rng.support.Streams;
import java.lang.reflect.Constructor;
import java.math.BigInteger;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.LongUnaryOperator;
import java.util.stream.IntStream;
import org.apache.commons.math3.special.Erf;
import org.junit.jupiter.api.Test;

/** The tables and the rare paths, against the method worked in doubles. */
class ZigguratTest {
  private static final double PEAK = Math.exp(12);

  @Test
  void gaussianLayersLieOnTheCurveAndHaveEqualAreas() throws ReflectiveOperationException {
    double start = real(Gaussian.ZIGGURAT.widths[1]);
    double tail = PEAK * Math.sqrt(Math.PI / 2) * Erf.erfc(start / Math.sqrt(2));
    checkLayers(rebuilt(Gaussian.ZIGGURAT), ZigguratTest::bell, tail);
  }

  @Test
  void exponentialLayersLieOnTheCurveAndHaveEqualAreas() throws ReflectiveOperationException {
    double tail = decay(real(Exponential.ZIGGURAT.widths[1]));
    checkLayers(rebuilt(Exponential.ZIGGURAT), ZigguratTest::decay, tail);
  }

  @Test
  void gaussianWedgesAndRedraws() {
    checkDraws(Gaussian.ZIGGURAT, Gaussian::standard, true);
  }

  @Test
  void exponentialWedgesAndRedraws() {
    checkDraws(Exponential.ZIGGURAT, Exponential::standard, false);
  }

  @Test
  void theTailStartsAtTheEndOfTheBase() {
    for (Ziggurat ziggurat : List.of(Gaussian.ZIGGURAT, Exponential.ZIGGURAT)) {
      boolean isBell = ziggurat == Gaussian.ZIGGURAT;
      // The middle of the words of layer 0 that give the tail's first raw value.
      BigInteger scaled =
          BigInteger.valueOf(2 * ziggurat.widths[1] + 1).shiftLeft(isBell ? 62 : 63);
      long first = scaled.divide(BigInteger.valueOf(ziggurat.widths[0])).longValue() & -512;
      long drawn = isBell ? Gaussian.standard(first) : Exponential.standard(first);
      assertTrue(drawn > ziggurat.widths[1]);
      assertEquals(
          model(ziggurat, first, RandomStream.restore(first, 0), isBell), real(drawn), 2e-9);
    }
  }

  @Test
  void aPointOnTheCurveIsNotUnderIt() {
    Ziggurat ziggurat = Exponential.ZIGGURAT;
    assertFalse(ziggurat.isUnderCurve(1, ziggurat.widths[1], 0));
    assertTrue(ziggurat.isUnderCurve(1, ziggurat.widths[1] - 1, 0));
  }

  @Test
  void theGaussianTailTakesTheLeastUniformValue() {
    int tails = 0;
    for (long second = 0; second < 100_000; second++) {
      long first = Streams.keyStartingWith(second);
      if (Ziggurat.layer(first) == 0 && Math.abs((double) first) > 0.95 * 0x1p63) {
        double expected = model(Gaussian.ZIGGURAT, first, RandomStream.restore(first, 0), true);
        assertEquals(expected, real(Gaussian.standard(first)), 2e-9);
        tails++;
      }
    }
    assertTrue(tails > 2);
  }

  /** Mutation testing cannot reach a constructor that only a static initialiser runs. */
  private static Ziggurat rebuilt(Ziggurat shared) throws ReflectiveOperationException {
    Constructor<? extends Ziggurat> constructor = shared.getClass().getDeclaredConstructor();
    constructor.setAccessible(true);
    Ziggurat fresh = constructor.newInstance();
    assertArrayEquals(shared.widths, fresh.widths);
    assertArrayEquals(heights(shared), heights(fresh));
    return fresh;
  }

  private static void checkLayers(Ziggurat ziggurat, DoubleUnaryOperator density, double tail) {
    long[] widths = ziggurat.widths;
    long[] heights = heights(ziggurat);
    double area = real(widths[1]) * real(heights[1]) + tail;
    for (int i = 0; i < Ziggurat.LAYERS; i++) {
      assertEquals(1, real(widths[i]) * real(heights[i + 1] - heights[i]) / area, 1e-6);
      assertEquals(1, density.applyAsDouble(real(widths[i + 1])) / real(heights[i + 1]), 1e-9);
    }
    assertEquals(0, widths[Ziggurat.LAYERS]);
  }

  /** Aims at the outer ends of the layers, where the wedges and the tail are. */
  private static void checkDraws(Ziggurat ziggurat, LongUnaryOperator sampler, boolean isBell) {
    RandomStream stream = Streams.named("wedges");
    int redrawn = 0;
    for (int i = 0; i < 30_000; i++) {
      long offset = stream.nextLong() >>> (i % 10);
      long first = isBell ? Long.MIN_VALUE + (i % 20 < 10 ? offset : ~offset) : ~offset;
      RandomStream more = RandomStream.restore(first, 0);
      assertEquals(model(ziggurat, first, more, isBell), real(sampler.applyAsLong(first)), 2e-9);
      redrawn += more.position() > 1 ? 1 : 0;
    }
    assertTrue(redrawn > 3_000);
  }

  private static double model(Ziggurat ziggurat, long word, RandomStream more, boolean isBell) {
    int layer = (int) (word & 511);
    double start = real(ziggurat.widths[1]);
    double x = real(ziggurat.widths[layer]) * (isBell ? (double) word * 0x1p-63 : share(word));
    if (Math.abs(x) < real(ziggurat.widths[layer + 1])) {
      return x;
    }
    if (layer == 0 && isBell) {
      double excess;
      do {
        excess = minusLog(more) / start;
      } while (excess * excess >= 2 * minusLog(more));
      return Math.copySign(start + excess, x);
    }
    long bottom = height(ziggurat, layer);
    double y = real(bottom) + real(height(ziggurat, layer + 1) - bottom) * share(more.nextLong());
    if (layer > 0 && y < (isBell ? bell(x) : decay(x))) {
      return x;
    }
    return (layer == 0 ? start : 0) + model(ziggurat, more.nextLong(), more, isBell);
  }

  private static long[] heights(Ziggurat ziggurat) {
    return IntStream.rangeClosed(0, Ziggurat.LAYERS).mapToLong(i -> height(ziggurat, i)).toArray();
  }

  private static long height(Ziggurat ziggurat, int layer) {
    return layer == 0 ? 0 : ziggurat.bottom(layer);
  }

  private static double bell(double x) {
    return PEAK * Math.exp(-x * x / 2);
  }

  private static double decay(double x) {
    return PEAK * Math.exp(-x);
  }

  private static double minusLog(RandomStream more) {
    return -Math.log(real(more.value01Raw() + 1));
  }

  private static double share(long word) {
    return (double) (word >>> 1) * 0x1p-63;
  }

  private static double real(long raw) {
    return (double) raw * 0x1p-32;
  }
}
