package dev.samebits.rng.internal;

import dev.samebits.math.internal.Wide;

/**
 * Exactly uniform whole numbers, by Lemire's method (2019): the high half of word x bound, taking
 * the next word while the low half is under 2^64 mod bound. Bounds are unsigned and not zero.
 */
public final class Bounded {
  /** Up to this, 31 bits of the word settle over 99% of draws. */
  private static final long SMALL_BOUND = 1 << 21;

  private Bounded() {}

  /** Returns a value in [0, bound). */
  public static long below(long first, long bound) {
    return Wide.multiplyHighUnsigned(acceptedWord(first, bound), bound);
  }

  /** Returns {@link #below} of the word that a counter gives, sooner, for a bound in [1, 2^32). */
  public static int belowInt(long counter, long bound) {
    long stirred = Words.stirred(counter);
    // The mixer's last step leaves the top 31 bits alone, and they put the product less than the
    // bound above this floor. Far from a whole number, the result is known and no redraw is due.
    long floorQ31 = (stirred >>> 33) * bound;
    if (bound <= SMALL_BOUND && ((floorQ31 + SMALL_BOUND) & ((1L << 31) - 2 * SMALL_BOUND)) != 0) {
      return (int) (floorQ31 >>> 31);
    }
    // The last step and the product are spelled out: the JIT does not inline on so cold a path, and
    // a call would keep the caller's counter out of a register.
    long word = stirred ^ (stirred >>> 31);
    // The top 64 bits of 96. Unless the middle 32 are 0, no redraw is due.
    long productQ32 = (word >>> 32) * bound + (((word & 0xFFFFFFFFL) * bound) >>> 32);
    return (int) productQ32 != 0 ? (int) (productQ32 >>> 32) : (int) below(word, bound);
  }

  /** Returns a value in [min, max], which may be every long. */
  public static long inclusive(long first, long min, long max) {
    long count = max - min + 1;
    return min + (count == 0 ? first : below(first, count));
  }

  /** Returns the first word of the draw that is not redrawn. */
  public static long acceptedWord(long first, long bound) {
    return isRedrawn(first, bound) ? redraw(first, bound) : first;
  }

  /** Returns whether the word is one of the 2^64 mod bound that would favour some results. */
  public static boolean isRedrawn(long word, long bound) {
    long low = word * bound;
    // The remainder is under the bound, so the first test nearly always spares the division.
    return Wide.isBelow(low, bound) && Wide.isBelow(low, excess(bound));
  }

  /** Returns 2^64 mod bound. The JDK's unsigned remainder goes through BigInteger before 16. */
  private static long excess(long bound) {
    if (bound < 0) {
      return bound == Long.MIN_VALUE ? 0 : -bound;
    }
    long twice = 2 * ((Long.MAX_VALUE % bound + 1) % bound);
    return Wide.isBelow(twice, bound) ? twice : twice - bound;
  }

  private static long redraw(long first, long bound) {
    for (long i = 0; ; i++) {
      long word = Words.word(first, i);
      if (!isRedrawn(word, bound)) {
        return word;
      }
    }
  }
}
