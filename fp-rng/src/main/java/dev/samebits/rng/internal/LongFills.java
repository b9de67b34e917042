package dev.samebits.rng.internal;

/**
 * Runs of consecutive draws into longs. {@code counter} belongs to the draw that fills {@code
 * from}.
 *
 * <p>HotSpot vectorises only a short loop that carries no counter. So the mixer takes two passes in
 * place, and each element's counter is left for it by an earlier element.
 */
public final class LongFills {
  private static final int LEAD_BITS = 6;

  /** How far ahead a counter is left. A constant lets HotSpot see that a vector never spans it. */
  private static final int LEAD = 1 << LEAD_BITS;

  private LongFills() {}

  /** Fills [from, to) with the first words. */
  public static void words(long counter, long[] out, int from, int to) {
    int lead = Math.min(LEAD, to - from);
    for (int i = from; i < from + lead; i++, counter = Words.next(counter)) {
      out[i] = counter;
    }
    for (int i = from; i < to - lead; i++) {
      long own = out[i];
      out[i + LEAD] = own + (Words.GAMMA << LEAD_BITS);
      out[i] = Words.firstProduct(own);
    }
    for (int i = to - lead; i < to; i++) {
      out[i] = Words.firstProduct(out[i]);
    }
    finish(out, from, to);
  }

  /** Fills [from, to) with the high halves of the first words, unsigned. */
  public static void highHalves(long counter, long[] out, int from, int to) {
    words(counter, out, from, to);
    for (int i = from; i < to; i++) {
      out[i] >>>= 32;
    }
  }

  /** Fills [from, to) with min + below(bound). */
  public static void range(long counter, long[] out, int from, int to, long min, long bound) {
    words(counter, out, from, to);
    for (int i = from; i < to; i++) {
      out[i] = min + Bounded.below(out[i], bound);
    }
  }

  private static void finish(long[] out, int from, int to) {
    for (int i = from; i < to; i++) {
      out[i] = Words.lastStep(Words.secondProduct(Words.secondFactor(out[i])));
    }
  }
}
