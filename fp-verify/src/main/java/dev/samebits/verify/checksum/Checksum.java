package dev.samebits.verify.checksum;

import dev.samebits.math.state.Describable;

/**
 * Computes the number that peers compare: XXH64 over the words of a state, in the order written.
 * Field names are left out. It detects accidents, not cheating.
 *
 * <p>A game keeps one instance, which is not thread-safe, and calls {@link #compute} at each tick.
 */
public final class Checksum {
  private final ChecksumWriter writer = new ChecksumWriter();

  /** Makes a reusable instance. */
  public Checksum() {}

  /** Returns the checksum of a state, as {@link #compute} does on a new instance. */
  public static long of(Describable state) {
    return new Checksum().compute(state);
  }

  /** Returns a checksum as it appears in files and messages: 16 hexadecimal digits. */
  public static String toHex(long checksum) {
    String digits = Long.toHexString(checksum);
    return "0000000000000000".substring(digits.length()) + digits;
  }

  /**
   * Returns the checksum of a state. It allocates nothing.
   *
   * @throws IllegalArgumentException if the state holds a value that cannot be described
   * @throws IllegalStateException if a group is left open, has another number of children than it
   *     announced, or is nested more than 200 deep
   */
  public long compute(Describable state) {
    return writer.checksumOf(state);
  }
}
