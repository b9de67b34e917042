package dev.samebits.math.internal.geometry;

import dev.samebits.math.internal.GuardBits;
import dev.samebits.math.internal.MultiplyHigh;

/**
 * The first stage of a product of two rotations. High products alone, which are half the work of an
 * exact sum, settle a component unless it is next to a tie.
 */
public final class QuaternionProduct {
  /** An estimate takes factors in [-2, 2). */
  private static final int FACTOR_BITS = 33;

  /** Each of the four products is truncated by under a unit. */
  private static final long ERROR_Q58 = 4;

  private static final int GUARD_BITS = 58 - 32;

  private QuaternionProduct() {}

  /** Returns whether a quaternion is small enough for {@link #estimateQ58}. */
  public static boolean takes(long x, long y, long z, long w) {
    return Components.fit(FACTOR_BITS, x, y, z, w);
  }

  /** Estimates ab + cd + ef - gh. */
  public static long estimateQ58(long a, long b, long c, long d, long e, long f, long g, long h) {
    return productQ58(a, b) + productQ58(c, d) + productQ58(e, f) - productQ58(g, h);
  }

  /** Returns whether an estimate is far enough from a tie to be rounded. */
  public static boolean decides(long estimateQ58) {
    return GuardBits.decide(estimateQ58, ERROR_Q58, GUARD_BITS);
  }

  /** Rounds an estimate that {@link #decides} has passed. */
  public static long decided(long estimateQ58) {
    return GuardBits.decided(estimateQ58, ERROR_Q58, GUARD_BITS);
  }

  private static long productQ58(long a, long b) {
    return MultiplyHigh.signed(a << 29, b << 29);
  }
}
