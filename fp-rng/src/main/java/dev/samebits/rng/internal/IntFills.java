package dev.samebits.rng.internal;

import org.jspecify.annotations.Nullable;

/**
 * Runs of consecutive draws into ints. {@code counter} belongs to the draw that fills {@code from}.
 *
 * <p>Each loop is short and has no branch, so that HotSpot vectorises it. Half-mixed words do not
 * fit the output, so a block of them waits in a scratch array. HotSpot 17 cannot narrow a vector,
 * so one loop finishes a block and starts the next: the scalar half then runs beside the vector
 * half.
 */
public final class IntFills {
  private static final int BLOCK_BITS = 8;
  private static final int BLOCK = 1 << BLOCK_BITS;
  private static final long BLOCK_STEP = Words.GAMMA << BLOCK_BITS;

  /** A shorter run goes one by one, and needs no scratch array. */
  private static final int LEAST_IN_BLOCKS = 2 * BLOCK;

  /** Up to this, a product with the bound has 16 fraction bits in an int. */
  private static final long SHORT_BOUND = 1 << 16;

  private static final long[] NO_SCRATCH = {};

  /** A loop that carries a counter is not vectorised, so those of a block come from here. */
  private static final long[] STEPS = new long[BLOCK];

  static {
    for (int i = 0; i < BLOCK; i++) {
      STEPS[i] = i * Words.GAMMA;
    }
  }

  private IntFills() {}

  /** Returns a scratch array for a run of so many draws: the last one, if that will do. */
  public static long[] scratchFor(int count, long @Nullable [] last) {
    if (last != null && last.length == BLOCK) {
      return last;
    }
    return count < LEAST_IN_BLOCKS ? NO_SCRATCH : new long[BLOCK];
  }

  /** Fills [from, to) with the high halves of the first words. */
  public static void highHalves(long counter, long[] scratch, int[] out, int from, int to) {
    stirredHighs(counter, scratch, out, from, to);
    for (int i = from; i < to; i++) {
      out[i] = Words.lastStepOfHigh(out[i]);
    }
  }

  /** Fills [from, to) with min + below(bound), for a bound in [1, 2^32). */
  public static void range(
      long counter, long[] scratch, int[] out, int from, int to, int min, long bound) {
    if (bound <= SHORT_BOUND && to - from >= LEAST_IN_BLOCKS) {
      stirredHighs(counter, scratch, out, from, to - (to - from) % BLOCK);
      for (; to - from >= BLOCK; from += BLOCK, counter += BLOCK_STEP) {
        if (!scaleBlock(out, from, min, (int) bound)) {
          rangeOneByOne(counter, out, from, from + BLOCK, min, bound);
        }
      }
    }
    rangeOneByOne(counter, out, from, to, min, bound);
  }

  private static void rangeOneByOne(
      long counter, int[] out, int from, int to, int min, long bound) {
    for (int i = from; i < to; i++, counter = Words.next(counter)) {
      out[i] = min + Bounded.belowInt(counter, bound);
    }
  }

  /**
   * Turns a block of {@link #stirredHighs} into results, and returns whether all are certain, as
   * they are in 98% of blocks. The whole word's product is less than 1 unit under this one or 3
   * over it. So 2 units from a whole number, it has the same floor and is not redrawn.
   */
  private static boolean scaleBlock(int[] out, int from, int min, int bound) {
    int doubts = 0;
    for (int i = from; i < from + BLOCK; i++) {
      int productQ16 = (out[i] >>> 16) * bound + (((out[i] & 0xFFFF) * bound) >>> 16);
      doubts |= ((productQ16 + 2) & 0xFFFC) - 1;
      out[i] = min + (productQ16 >>> 16);
    }
    return doubts >= 0;
  }

  /** Fills [from, to) with the high halves of the words before the mixer's last step. */
  private static void stirredHighs(long counter, long[] scratch, int[] out, int from, int to) {
    if (to - from >= LEAST_IN_BLOCKS) {
      startBlock(counter, scratch);
      for (; to - from >= 2 * BLOCK; from += BLOCK) {
        counter += BLOCK_STEP;
        finishAndStartBlock(counter, scratch, out, from);
      }
      finishBlock(scratch, out, from);
      from += BLOCK;
      counter += BLOCK_STEP;
    }
    for (int i = from; i < to; i++, counter = Words.next(counter)) {
      out[i] = finish(start(counter));
    }
  }

  private static void startBlock(long counter, long[] scratch) {
    for (int i = 0; i < scratch.length; i++) {
      scratch[i] = start(counter + STEPS[i]);
    }
  }

  private static void finishAndStartBlock(long nextCounter, long[] scratch, int[] out, int from) {
    for (int i = 0; i < scratch.length; i++) {
      out[from + i] = finish(scratch[i]);
      scratch[i] = start(nextCounter + STEPS[i]);
    }
  }

  private static void finishBlock(long[] scratch, int[] out, int from) {
    for (int i = 0; i < scratch.length; i++) {
      out[from + i] = finish(scratch[i]);
    }
  }

  private static long start(long counter) {
    return Words.secondFactor(Words.firstProduct(counter));
  }

  private static int finish(long secondFactor) {
    return (int) (Words.secondProduct(secondFactor) >>> 32);
  }
}
