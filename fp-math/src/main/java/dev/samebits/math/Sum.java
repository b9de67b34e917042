package dev.samebits.math;

import dev.samebits.math.internal.Difference;
import dev.samebits.math.internal.Errors;

/** Addition and subtraction, which are exact unless they overflow. */
final class Sum {
  private Sum() {}

  static long add(long a, long b) {
    // The JIT turns addExact into an addition and a test of the processor's overflow flag.
    try {
      return Math.addExact(a, b);
    } catch (ArithmeticException unnamed) {
      throw Errors.overflow("add", a, b);
    }
  }

  static long sub(long a, long b) {
    try {
      return Math.subtractExact(a, b);
    } catch (ArithmeticException unnamed) {
      throw Errors.overflow("sub", a, b);
    }
  }

  static long saturatingAdd(long a, long b) {
    return addOverflows(a, b) ? limitTowards(a) : a + b;
  }

  static long saturatingSub(long a, long b) {
    return Difference.overflow(a, b) < 0 ? limitTowards(a) : a - b;
  }

  private static boolean addOverflows(long a, long b) {
    long sum = a + b;
    return ((a ^ sum) & (b ^ sum)) < 0;
  }

  /** Returns the end of the range that has the given value's sign. */
  static long limitTowards(long signSource) {
    return (signSource >> 63) ^ Long.MAX_VALUE;
  }
}
