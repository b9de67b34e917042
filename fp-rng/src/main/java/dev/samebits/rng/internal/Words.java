package dev.samebits.rng.internal;

/**
 * Keys and words. The generator is SplitMix64 (Steele, Lea and Flood, 2014), addressed by position.
 *
 * <p>The word at a stream's position is the <em>first word</em> of that draw. A sampler that needs
 * more takes {@code word(first, 0)}, {@code word(first, 1)} and so on, so it never shifts the next
 * draw.
 */
public final class Words {
  /** The step between counters: 2^64 over the golden ratio, made odd. */
  public static final long GAMMA = 0x9E3779B97F4A7C15L;

  private static final long GAMMA_INVERSE = 0xF1DE83E19937733DL;

  /** Differs from GAMMA, so that a seed and a domain's id do not commute. */
  private static final long SEED_SALT = 0x6A09E667F3BCC909L;

  /** GAMMA, and not final: given a constant, HotSpot 25 multiplies out each counter of a loop. */
  private static long step = GAMMA;

  private Words() {}

  /** Returns SplitMix64's finalizer of z, a bijection. */
  public static long mix(long z) {
    return lastStep(stirred(z));
  }

  /** Returns the mixer's value before its last step, which leaves the top 31 bits alone. */
  static long stirred(long z) {
    return secondProduct(secondFactor(firstProduct(z)));
  }

  static long firstProduct(long z) {
    return (z ^ (z >>> 30)) * 0xBF58476D1CE4E5B9L;
  }

  static long secondFactor(long firstProduct) {
    return firstProduct ^ (firstProduct >>> 27);
  }

  static long secondProduct(long secondFactor) {
    return secondFactor * 0x94D049BB133111EBL;
  }

  static long lastStep(long stirred) {
    return stirred ^ (stirred >>> 31);
  }

  /** Returns the high half of {@link #lastStep}, which depends on the high half alone. */
  static int lastStepOfHigh(int stirredHigh) {
    return stirredHigh ^ (stirredHigh >>> 31);
  }

  /** Returns the key of a seed, before any domain. */
  public static long root(long seed) {
    return mix(seed + SEED_SALT);
  }

  /** Returns the key of an identity with one more part. */
  public static long fold(long key, long part) {
    return foldScrambled(key, scramble(part));
  }

  /** Returns the half of {@link #fold} that depends on the part alone. */
  public static long scramble(long part) {
    return mix(part + GAMMA);
  }

  /** Returns {@link #fold} of a part that has been through {@link #scramble}. */
  public static long foldScrambled(long key, long scrambledPart) {
    return mix(key + scrambledPart);
  }

  /** Returns the word of a key at a position. */
  public static long word(long key, long position) {
    return mix(counter(key, position));
  }

  /** Returns the value that {@link #mix} turns into the word at a position. */
  public static long counter(long key, long position) {
    return key + (position + 1) * GAMMA;
  }

  /** Returns the counter of the next position. */
  public static long next(long counter) {
    return counter + step;
  }

  /** Returns the position that has the given {@link #counter}. */
  public static long position(long key, long counter) {
    return (counter - key) * GAMMA_INVERSE - 1;
  }
}
