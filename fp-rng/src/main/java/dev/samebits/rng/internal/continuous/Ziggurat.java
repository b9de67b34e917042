package dev.samebits.rng.internal.continuous;

import dev.samebits.math.FPRaw;
import dev.samebits.math.internal.Wide;

/**
 * A stack of rectangles of equal area that covers a falling density (Marsaglia and Tsang, 2000).
 *
 * <p>The density is exp(12 - decay(x)); the factor e^12 keeps 32.32 heights precise in the tail.
 * The tables follow from two constants by correctly rounded steps, so any port computes the same.
 * Layer i is {@code widths[i]} wide and reaches from {@code bottom(i)} to {@code bottom(i + 1)}.
 * Layer 0 is the base, whose part beyond {@code widths[1]} stands for the tail.
 */
abstract class Ziggurat {
  static final int LAYERS = 512;

  private static final long LOG_PEAK = 12 * FPRaw.ONE;

  /** Only 1% of draws need a height, so most heights are summed again, from one that is kept. */
  private static final int KEPT_EVERY = 8;

  final long[] widths = new long[LAYERS + 1];
  private final long[] keptHeights = new long[LAYERS / KEPT_EVERY];
  private final long layerArea;

  Ziggurat(long tailStart, long layerArea) {
    this.layerArea = layerArea;
    long height = density(tailStart);
    widths[0] = FPRaw.div(layerArea, height);
    for (int layer = 1; layer < LAYERS; layer++) {
      widths[layer] = layer == 1 ? tailStart : inverseDecay(LOG_PEAK - FPRaw.log(height));
      if (layer % KEPT_EVERY == 1) {
        keptHeights[layer / KEPT_EVERY] = height;
      }
      height = top(layer, height);
    }
  }

  /** Returns the layer that a word chooses. */
  static int layer(long word) {
    return (int) word & (LAYERS - 1);
  }

  abstract long decay(long x);

  abstract long inverseDecay(long decay);

  /**
   * Returns whether the height within the layer that the word chooses lies under the curve at x.
   */
  final boolean isUnderCurve(int layer, long x, long word) {
    long bottom = bottom(layer);
    return bottom + Wide.multiplyHighUnsigned(word, top(layer, bottom) - bottom) < density(x);
  }

  /** Returns the height at which a layer above the base starts. */
  final long bottom(int layer) {
    int kept = (layer - 1) / KEPT_EVERY;
    long height = keptHeights[kept];
    for (int below = kept * KEPT_EVERY + 1; below < layer; below++) {
      height = top(below, height);
    }
    return height;
  }

  private long top(int layer, long bottom) {
    return layer == LAYERS - 1 ? density(0) : bottom + FPRaw.div(layerArea, widths[layer]);
  }

  private long density(long x) {
    return FPRaw.exp(LOG_PEAK - decay(x));
  }
}
