package dev.samebits.rng;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.samebits.rng.support.Streams;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Random;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class FillsTest {
  private static final int[] COUNTS = {0, 1, 7, 63, 64, 65, 511, 512, 513, 767, 768, 1500};

  private interface Fill<A> {
    void apply(RandomStream stream, A out, int from, int to);
  }

  @Test
  void words() {
    checkLongs(RandomStream::fillLongs, RandomStream::nextLong, 1);
    checkLongs(RandomStream::fillValue01Raw, RandomStream::value01Raw, 1);
    checkInts(RandomStream::fillInts, RandomStream::nextInt, 1);
  }

  @Test
  void intRanges() {
    int[][] ranges = {
      {5, 6},
      {1, 8},
      {-500, 501},
      {0, 65_535},
      {Integer.MAX_VALUE - 65_536, Integer.MAX_VALUE},
      {0, 65_537},
      {0, 1 << 20},
      {0, 1_500_000_001},
      {Integer.MIN_VALUE, Integer.MAX_VALUE}
    };
    for (int[] r : ranges) {
      long bound = (long) r[1] - r[0];
      // Words that are redrawn, and words on each side of a step in the result.
      long step = Long.divideUnsigned(-1, bound);
      for (long word : new long[] {0, step, step + 1, -1}) {
        checkInts(
            (s, out, from, to) -> s.fillRange(out, from, to, r[0], r[1]),
            s -> s.range(r[0], r[1]),
            word);
      }
    }
  }

  @Test
  void wordsBesideAStepInTheResultAreNotMisjudgedByTheirHighHalf() {
    Random random = new Random(1);
    for (int trial = 0; trial < 2000; trial++) {
      int bound = random.nextBoolean() ? 65_536 - random.nextInt(50) : 1 + random.nextInt(65_536);
      long step =
          BigInteger.valueOf(random.nextInt(bound))
              .shiftLeft(64)
              .divide(BigInteger.valueOf(bound))
              .longValue();
      long word = step + (random.nextLong() >> (29 + random.nextInt(34)));
      RandomStream calls = streamWith(word, random.nextInt(512));
      int[] filled = new int[512];
      calls.copy().fillRange(filled, 0, filled.length, 0, bound);
      assertArrayEquals(
          IntStream.generate(() -> (int) calls.range(0L, bound)).limit(512).toArray(), filled);
    }
  }

  @Test
  void aStreamFillsRunsOfAnyLengthsInTurn() {
    RandomStream bulk = Streams.startingWith(1);
    RandomStream calls = bulk.copy();
    for (int count : new int[] {3, 600, 5, 2000, 512}) {
      int[] filled = new int[count];
      bulk.fillInts(filled, 0, count);
      assertArrayEquals(IntStream.generate(calls::nextInt).limit(count).toArray(), filled);
    }
  }

  @Test
  void longRanges() {
    for (long[] r : new long[][] {{-3, 4}, {0, 100L << 32}, {Long.MIN_VALUE, 1}}) {
      checkLongs(
          (s, out, from, to) -> s.fillRange(out, from, to, r[0], r[1]),
          s -> s.range(r[0], r[1]),
          0);
    }
  }

  private static void checkLongs(Fill<long[]> fill, ToLongFunction<RandomStream> call, long word) {
    for (int count : COUNTS) {
      RandomStream calls = streamWith(word, count / 2);
      RandomStream bulk = calls.copy();
      long[] expected = new long[count + 5];
      Arrays.fill(expected, -9);
      long[] actual = expected.clone();
      for (int i = 3; i < 3 + count; i++) {
        expected[i] = call.applyAsLong(calls);
      }
      fill.apply(bulk, actual, 3, 3 + count);
      assertArrayEquals(expected, actual);
      assertEquals(calls, bulk);
    }
  }

  private static void checkInts(Fill<int[]> fill, ToIntFunction<RandomStream> call, long word) {
    checkLongs(
        (stream, out, from, to) -> {
          int[] ints = Arrays.stream(out).mapToInt(Math::toIntExact).toArray();
          fill.apply(stream, ints, from, to);
          Arrays.setAll(out, i -> ints[i]);
        },
        call::applyAsInt,
        word);
  }

  private static RandomStream streamWith(long word, int afterDraws) {
    RandomStream stream = Streams.startingWith(word);
    stream.seek(-afterDraws);
    return stream;
  }
}
