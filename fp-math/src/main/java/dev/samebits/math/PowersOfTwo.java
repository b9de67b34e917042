package dev.samebits.math;

import dev.samebits.math.internal.MultiplyHigh;
import dev.samebits.math.internal.Polynomials;
import dev.samebits.math.internal.Wide;

/**
 * The mantissa of 2^t, from 1 to 2: a table entry times 2^r, for the offset r from it (Tang, 1989).
 * Only the fraction of t counts.
 */
final class PowersOfTwo {
  /**
   * Interpolation leaves 0.2579 * 2^-54 (ln 2)^3 / 6 = 15 units of Q64, and arithmetic 12. An entry
   * of up to 2 makes that 7 units of Q61, and truncating it and the product adds 2.
   */
  static final long MANTISSA_ERROR_Q61 = 9;

  /** The small terms lose 4.7 units of Q81, doubled by the entry, and their product 2 more. */
  static final long TAIL_ERROR_Q93 = 1L << 16;

  static final int STEP_BITS = 9;
  static final int STEPS = 1 << STEP_BITS;

  /** (ln 2)^n / n!, for n from 1. */
  static final long[] SERIES_Q63 = {
    0x58B90BFBE8E7BCD6L, 0x1EBFBDFF82C58EA8L, 0x071AC235C1282FE3L,
    0x013B2AB6FBA4E773L, 0x002BB0FFCF14CE62L, 0x00050C244BE1B1E2L
  };

  static final long LN2_Q63 = SERIES_Q63[0];

  /** What ln 2 has beyond {@link #LN2_Q63}. */
  static final long LN2_Q127 = -0x1B0E2633FE0684A8L;

  private static final int OFFSET_BITS = 8;

  /** 2^r - 1, at r's position in a step. */
  private static final long[] OFFSETS_Q64 = offsets();

  /** 2^((i + 1/2) / STEPS), truncated. */
  static final long[] ENTRIES_Q61 = new long[STEPS];

  /** The next 32 bits of each entry, unsigned. */
  static final int[] ENTRIES_Q93 = new int[STEPS];

  static {
    long stepHigh = 0x200B190DB43813D4L;
    long stepLow = 0x3FE33A5299E5ECF4L;
    long high = 0x20058C0BC5D19D8AL;
    long low = 0x0DA437F913447402L;
    for (int i = 0; i < STEPS; i++) {
      ENTRIES_Q61[i] = high;
      ENTRIES_Q93[i] = (int) (low >>> 32);
      // Each product loses under 2^-120, so all of them under 2^-110.
      long cross =
          Wide.multiplyHighUnsigned(high, stepLow) + Wide.multiplyHighUnsigned(low, stepHigh);
      long productLow = high * stepHigh;
      long productHigh = MultiplyHigh.signed(high, stepHigh) + Wide.carry(productLow, cross);
      high = Wide.shiftLeft(productHigh, productLow + cross, 3);
      low = (productLow + cross) << 3;
    }
  }

  private PowersOfTwo() {}

  static long mantissaQ61(long exponentQ57) {
    long entryQ61 = ENTRIES_Q61[step(exponentQ57)];
    long growthQ64 = Polynomials.quadratic(OFFSETS_Q64, OFFSET_BITS, exponentQ57 << 16);
    return entryQ61 + MultiplyHigh.signed(entryQ61, growthQ64);
  }

  /**
   * Returns the low 64 bits of the mantissa in Q93, for an exponent that has 64 more bits. The high
   * bits need no second computation, since the first estimate has them.
   */
  static long tailQ93(long exponentQ57, long exponentQ121) {
    long offsetQ73 = Wide.shiftLeft(exponentQ57, exponentQ121, 16) ^ Long.MIN_VALUE;
    long offsetQ136 = exponentQ121 << 16 >>> 1;

    // 2^r - 1 is linear + rest: the top of r ln 2, then its low bits and the higher terms.
    long linearQ72 = MultiplyHigh.signed(offsetQ73, LN2_Q63);
    long seriesQ63 = 0;
    for (int i = SERIES_Q63.length - 1; i > 0; i--) {
      seriesQ63 = MultiplyHigh.signed(seriesQ63, offsetQ73 >> 9) + SERIES_Q63[i];
    }
    long restQ81 =
        ((offsetQ73 * LN2_Q63) >>> 55)
            + (MultiplyHigh.signed(offsetQ73, LN2_Q127) >> 55)
            + (MultiplyHigh.signed(offsetQ136, LN2_Q63) >> 54)
            + MultiplyHigh.signed(MultiplyHigh.signed(offsetQ73, offsetQ73), seriesQ63);

    long entryQ61 = ENTRIES_Q61[step(exponentQ57)];
    long entryQ125 = (long) ENTRIES_Q93[step(exponentQ57)] << 32;
    return Wide.shiftRight(entryQ61, entryQ125, 32)
        + Wide.shiftRight(MultiplyHigh.signed(entryQ61, linearQ72), entryQ61 * linearQ72, 40)
        + (MultiplyHigh.signed(entryQ125 >>> 1, linearQ72) >> 39)
        + (MultiplyHigh.signed(entryQ61, restQ81 << 2) << 13);
  }

  private static long[] offsets() {
    long[] samples = Polynomials.positions(2, OFFSET_BITS);
    for (int i = 0; i < samples.length; i++) {
      long offsetQ73 = samples[i] ^ Long.MIN_VALUE;
      long seriesQ63 = Polynomials.series(SERIES_Q63, offsetQ73 >> 9);
      samples[i] = MultiplyHigh.signed(offsetQ73, seriesQ63) >> 8;
    }
    return Polynomials.fit(2, OFFSET_BITS, samples);
  }

  private static int step(long exponentQ57) {
    return (int) (exponentQ57 >> (57 - STEP_BITS)) & (STEPS - 1);
  }
}
