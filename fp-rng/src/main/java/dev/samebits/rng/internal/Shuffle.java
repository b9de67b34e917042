package dev.samebits.rng.internal;

import dev.samebits.math.internal.MultiplyHigh;
import dev.samebits.math.internal.Wide;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.RandomAccess;

/**
 * Fisher-Yates with two swaps to a word, after Brackett-Rozinsky and Lemire's batched ranged random
 * integers (2024).
 */
public final class Shuffle {
  private Shuffle() {}

  /** Shuffles a list in linear time, whether or not it has random access. */
  public static <T> void list(long first, List<T> items) {
    if (items instanceof RandomAccess) {
      indexed(first, items, items.size());
    } else {
      List<T> copy = new ArrayList<>(items);
      indexed(first, copy, copy.size());
      Collections.copy(items, copy);
    }
  }

  /** Shuffles a list, or an array of objects or of any whole-number type, of the given size. */
  public static void indexed(long first, Object items, int size) {
    long mostPairs = (long) size * size;
    long word = first;
    long counter = first;
    for (int n = size; n >= 2; n -= 2) {
      // Multiplying by n and then by n - 1 gives below(n(n - 1)) already split into its quotient
      // and remainder by n - 1.
      int quotient = roughHighHalf(word, n);
      int remainder = roughHighHalf(word * n, n - 1);
      if (Wide.isBelow(word * n * (n - 1), mostPairs)) {
        while (Bounded.isRedrawn(word, (long) n * (n - 1))) {
          counter = Words.next(counter);
          word = Words.mix(counter);
        }
        quotient = (int) Wide.multiplyHighUnsigned(word, n);
        remainder = (int) Wide.multiplyHighUnsigned(word * n, n - 1);
      }
      swap(items, n - 1, quotient);
      swap(items, n - 2, remainder);
      counter = Words.next(counter);
      word = Words.mix(counter);
    }
  }

  /** Leaves out the word's last bit, which matters only if the low half is under the count. */
  private static int roughHighHalf(long word, int count) {
    return (int) MultiplyHigh.signed(word >>> 1, 2L * count);
  }

  // The type is the same throughout a shuffle, so the JIT lifts these tests out of the loop. A
  // callback in their place would stop being inlined once a program shuffled three types.
  private static void swap(Object items, int i, int j) {
    if (items instanceof int[]) {
      int[] array = (int[]) items;
      int held = array[i];
      array[i] = array[j];
      array[j] = held;
    } else if (items instanceof Object[]) {
      Object[] array = (Object[]) items;
      Object held = array[i];
      array[i] = array[j];
      array[j] = held;
    } else if (items instanceof long[]) {
      long[] array = (long[]) items;
      long held = array[i];
      array[i] = array[j];
      array[j] = held;
    } else if (items instanceof byte[]) {
      byte[] array = (byte[]) items;
      byte held = array[i];
      array[i] = array[j];
      array[j] = held;
    } else if (items instanceof short[]) {
      short[] array = (short[]) items;
      short held = array[i];
      array[i] = array[j];
      array[j] = held;
    } else if (items instanceof char[]) {
      char[] array = (char[]) items;
      char held = array[i];
      array[i] = array[j];
      array[j] = held;
    } else {
      Collections.swap((List<?>) items, i, j);
    }
  }
}
