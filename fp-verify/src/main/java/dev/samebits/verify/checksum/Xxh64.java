package dev.samebits.verify.checksum;

/**
 * Yann Collet's XXH64, with seed 0, over a sequence of 64-bit words in little-endian order. It
 * allocates nothing once made, and is not thread-safe.
 */
public final class Xxh64 {
  private static final long PRIME_1 = 0x9E3779B185EBCA87L;
  private static final long PRIME_2 = 0xC2B2AE3D27D4EB4FL;
  private static final long PRIME_3 = 0x165667B19E3779F9L;
  private static final long PRIME_4 = 0x85EBCA77C2B2AE63L;
  private static final long PRIME_5 = 0x27D4EB2F165667C5L;
  private static final long PRIME_1_INVERSE = 0x0887493432BADB37L;
  private static final int STRIPE_WORDS = 4;

  // The lanes queue for words: the first takes the next word, and goes to the back. With no buffer
  // and no branch, a run of inlined calls keeps all of this in registers.
  private long lane1;
  private long lane2;
  private long lane3;
  private long lane4;
  private long lastWord;
  private long secondLastWord;
  private long thirdLastWord;
  private long count;

  /** Starts with no words. */
  public Xxh64() {
    reset();
  }

  /** Forgets every word. */
  public void reset() {
    count = 0;
    lane2 = PRIME_2;
    lane1 = PRIME_1 + lane2;
    lane3 = 0;
    lane4 = -PRIME_1;
  }

  /** Appends one word. */
  public void add(long word) {
    long lane = round(lane1, word);
    lane1 = lane2;
    lane2 = lane3;
    lane3 = lane4;
    lane4 = lane;
    thirdLastWord = secondLastWord;
    secondLastWord = lastWord;
    lastWord = word;
    count++;
  }

  /** Appends each of the words, without their number. */
  public void add(long[] words) {
    for (long word : words) {
      add(word);
    }
  }

  /** Returns the hash of the words so far. More may be added afterwards. */
  public long digest() {
    int tailWords = (int) (count % STRIPE_WORDS);
    long hash = (count < STRIPE_WORDS ? PRIME_5 : mergedLanes(tailWords)) + count * Long.BYTES;
    for (int age = tailWords - 1; age >= 0; age--) {
      hash = Long.rotateLeft(hash ^ round(0, recentWord(age)), 27) * PRIME_1 + PRIME_4;
    }
    hash = (hash ^ (hash >>> 33)) * PRIME_2;
    hash = (hash ^ (hash >>> 29)) * PRIME_3;
    return hash ^ (hash >>> 32);
  }

  /** Only whole stripes belong in the lanes, so the rounds of the tail are undone first. */
  private long mergedLanes(int tailWords) {
    long first = lane1;
    long second = lane2;
    long third = lane3;
    long fourth = lane4;
    for (int age = 0; age < tailWords; age++) {
      long undone = undoRound(fourth, recentWord(age));
      fourth = third;
      third = second;
      second = first;
      first = undone;
    }
    long hash =
        Long.rotateLeft(first, 1)
            + Long.rotateLeft(second, 7)
            + Long.rotateLeft(third, 12)
            + Long.rotateLeft(fourth, 18);
    return merge(merge(merge(merge(hash, first), second), third), fourth);
  }

  private long recentWord(int age) {
    return age == 0 ? lastWord : age == 1 ? secondLastWord : thirdLastWord;
  }

  private static long merge(long hash, long lane) {
    return (hash ^ round(0, lane)) * PRIME_1 + PRIME_4;
  }

  private static long round(long lane, long word) {
    return Long.rotateLeft(lane + word * PRIME_2, 31) * PRIME_1;
  }

  private static long undoRound(long lane, long word) {
    return Long.rotateRight(lane * PRIME_1_INVERSE, 31) - word * PRIME_2;
  }
}
