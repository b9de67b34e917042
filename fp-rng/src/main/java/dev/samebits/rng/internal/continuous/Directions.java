package dev.samebits.rng.internal.continuous;

import dev.samebits.math.FPQuaternion;
import dev.samebits.math.FPRaw;
import dev.samebits.math.FPRotation2;
import dev.samebits.math.FPVector2;
import dev.samebits.math.FPVector3;
import dev.samebits.math.internal.MultiplyHigh;
import dev.samebits.rng.internal.Words;

/**
 * Uniform unit vectors and rotations, without rejection.
 *
 * <p>A <em>turn</em> is a direction in 2^-32 of a circle. Its cosine and sine are a tabled spoke,
 * rotated by the small angle that is left. A sampler needs no correct rounding, so this is quicker
 * than sinCos. The length is within 3 raw units of 1: 0.71 from the table, 0.71 from the last
 * rounding, 0.5 from the versine's rounding and 0.25 from its missing term.
 */
public final class Directions {
  private static final int SPOKES = 512;

  /** The low bits of a turn, which give its signed offset from the nearest spoke. */
  private static final int OFFSET_BITS = 23;

  private static final long TWO_PI_Q23 = 52707179;
  private static final long THIRD_Q16 = 21845;

  private static final long[] SINES = new long[SPOKES];

  /** What each cosine has over the sine a quarter turn on, since the angles are truncated. */
  private static final byte[] COSINE_EXCESSES = new byte[SPOKES];

  static {
    for (int spoke = 0; spoke < SPOKES; spoke++) {
      SINES[spoke] = FPRaw.sin(spoke * FPRaw.TWO_PI / SPOKES);
    }
    for (int spoke = 0; spoke < SPOKES; spoke++) {
      long cosine = FPRaw.cos(spoke * FPRaw.TWO_PI / SPOKES);
      COSINE_EXCESSES[spoke] = (byte) (cosine - sineAQuarterOn(spoke));
    }
  }

  private Directions() {}

  /** Returns a point on the unit circle. */
  public static FPVector2 onCircle(long first) {
    int turn = highHalf(first);
    return FPVector2.ofRaw(cos(turn), sin(turn));
  }

  /** Returns the rotation that takes +X to {@link #onCircle}. */
  public static FPRotation2 rotation(long first) {
    int turn = highHalf(first);
    return FPRotation2.ofRaw(cos(turn), sin(turn));
  }

  /** Returns a point on the unit sphere. Its height is uniform, as Archimedes showed. */
  public static FPVector3 onSphere(long first) {
    int turn = highHalf(first);
    long z = 2L * (int) first + 1;
    // z is odd, so 0 < z^2 < 2^64 and the negation is 1 - z^2 in unsigned Q64.
    long radius = FPRaw.sqrt(-(z * z) >>> 32);
    return FPVector3.ofRaw(scale(radius, cos(turn)), scale(radius, sin(turn)), z);
  }

  /** Returns a uniform rotation, by Shoemake's method (1992). */
  public static FPQuaternion quaternion(long first) {
    long share = first & 0xFFFFFFFFL;
    long radiusXy = FPRaw.sqrt(share);
    long radiusZw = FPRaw.sqrt(FPRaw.ONE - share);
    int turnXy = highHalf(first);
    int turnZw = highHalf(Words.word(first, 0));
    return FPQuaternion.ofRaw(
        scale(radiusXy, cos(turnXy)),
        scale(radiusXy, sin(turnXy)),
        scale(radiusZw, cos(turnZw)),
        scale(radiusZw, sin(turnZw)));
  }

  // The JIT shares the steps that cos and sin have in common.
  static long cos(int turn) {
    int spoke = nearestSpoke(turn);
    return rotated(cosineOf(spoke), -SINES[spoke], turn);
  }

  static long sin(int turn) {
    int spoke = nearestSpoke(turn);
    return rotated(SINES[spoke], cosineOf(spoke), turn);
  }

  private static long cosineOf(int spoke) {
    return sineAQuarterOn(spoke) + COSINE_EXCESSES[spoke];
  }

  private static long sineAQuarterOn(int spoke) {
    return SINES[(spoke + SPOKES / 4) & (SPOKES - 1)];
  }

  private static int nearestSpoke(int turn) {
    return (turn + (1 << (OFFSET_BITS - 1))) >>> OFFSET_BITS;
  }

  /** Returns along x cos(offset) + across x sin(offset), for the turn's offset from its spoke. */
  private static long rotated(long along, long across, int turn) {
    int offset = (turn << (Integer.SIZE - OFFSET_BITS)) >> (Integer.SIZE - OFFSET_BITS);
    long angleQ32 = (offset * TWO_PI_Q23) >> 23;
    long versineQ32 = (angleQ32 * angleQ32 + (1L << 32)) >> 33;
    long sineQ32 = angleQ32 - ((angleQ32 * versineQ32 * THIRD_Q16) >> 48);
    return along + ((across * sineQ32 - along * versineQ32 + FPRaw.HALF) >> 32);
  }

  /** Returns the product of two values in [-1, 1], rounded to nearest with ties upwards. */
  private static long scale(long a, long b) {
    long productQ33 = MultiplyHigh.signed(a << 16, b << 17);
    return (productQ33 + 1) >> 1;
  }

  static int highHalf(long word) {
    return (int) (word >>> 32);
  }
}
