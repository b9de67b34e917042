package dev.samebits.math.internal.geometry;

/**
 * Loops with no branch in their body, which the JIT turns into vector instructions.
 *
 * <p>HotSpot 17 folds a vector into a scalar once an iteration, at about seven cycles each time. So
 * the loops that gather flags work on several parts of the array at once.
 */
public final class ArrayKernels {
  /** A constant distance lets HotSpot see that the stores of an iteration are independent. */
  private static final int STRIDE = 256;

  private static final int BLOCK = 4 * STRIDE;
  private static final int LAST_BLOCK_START = (1 << 30) - 1;

  private static final long HALF = 1L << 31;

  private ArrayKernels() {}

  /** Adds in place, wrapping, and returns whether any sum overflowed. */
  public static boolean addWrapping(long[] values, long[] addends, int from, int to) {
    long overflows = 0;
    int start = from;
    for (; to - start >= BLOCK && start <= LAST_BLOCK_START; start += BLOCK) {
      overflows |= addBlock(values, addends, start);
    }
    for (int i = start; i < to; i++) {
      overflows |= addAt(values, addends, i);
    }
    return overflows < 0;
  }

  /** Returns whether every value is in [-2^bits, 2^bits), for bits up to 62. */
  public static boolean allFit(long[] values, int from, int to, int bits) {
    long bound = 1L << bits;
    long shifted = 0;
    int quarter = (to - from) / 4;
    for (int i = from; i < from + quarter; i++) {
      shifted |=
          (values[i] + bound)
              | (values[i + quarter] + bound)
              | (values[i + 2 * quarter] + bound)
              | (values[i + 3 * quarter] + bound);
    }
    for (int i = from + 4 * quarter; i < to; i++) {
      shifted |= values[i] + bound;
    }
    return shifted >>> bits >>> 1 == 0;
  }

  /** Returns whether the factor's magnitude is under a quarter, as a time step's is. */
  public static boolean isSmall(long factor) {
    return factor > -(1L << 30) && factor < 1L << 30;
  }

  /** Multiplies in place by a small factor. */
  public static void scale(long[] values, long factor, int from, int to) {
    for (int i = from; i < to; i++) {
      values[i] = timesSmall(values[i], factor);
    }
  }

  /** Adds each rate times a small factor in place. No sum may overflow. */
  public static void multiplyAdd(long[] values, long[] rates, long factor, int from, int to) {
    for (int i = from; i < to; i++) {
      values[i] += timesSmall(rates[i], factor);
    }
  }

  private static long addBlock(long[] values, long[] addends, int start) {
    // The mask changes nothing, but shows HotSpot that no index wraps, which keeps the loop short.
    int first = start & LAST_BLOCK_START;
    long overflows = 0;
    for (int i = first; i < first + STRIDE; i++) {
      overflows |= addPair(values, addends, i) | addPair(values, addends, i + 2 * STRIDE);
    }
    return overflows;
  }

  private static long addPair(long[] values, long[] addends, int index) {
    return addAt(values, addends, index) | addAt(values, addends, index + STRIDE);
  }

  /** Adds one element, and returns a negative number if that overflowed. */
  private static long addAt(long[] values, long[] addends, int index) {
    long value = values[index];
    long addend = addends[index];
    long sum = value + addend;
    values[index] = sum;
    return (value ^ sum) & (addend ^ sum);
  }

  /**
   * The rounded product without a high multiply, which has no vector form. The upper 31 bits of the
   * value give an even number of raw units, so the lower 33 alone decide a tie.
   */
  private static long timesSmall(long value, long factor) {
    long lowQ64 = (value & ((1L << 33) - 1)) * factor;
    return (value >> 33) * (2 * factor) + ((lowQ64 + (HALF - 1) + ((lowQ64 >>> 32) & 1)) >> 32);
  }
}
