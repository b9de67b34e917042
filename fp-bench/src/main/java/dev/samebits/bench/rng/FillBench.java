package dev.samebits.bench.rng;

import dev.samebits.bench.Inputs;
import dev.samebits.rng.RandomStream;
import java.util.SplittableRandom;
import org.apache.commons.rng.UniformRandomProvider;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Filling an array, beside a loop of each peer's calls. A score is the time of the whole fill. */
@State(Scope.Thread)
public class FillBench {
  @Param({"64", "4096", "1000000"})
  public int size;

  @Param("1000")
  public int bound;

  private final RandomStream stream = Draws.stream();
  private final UniformRandomProvider xoroshiro = Draws.xoroshiro();
  private final SplittableRandom splittable = new SplittableRandom(Inputs.seed());
  private int[] ints;
  private long[] longs;

  @Setup
  public void allocate() {
    ints = new int[size];
    longs = new long[size];
  }

  @Benchmark
  public int[] range() {
    stream.fillRange(ints, 0, size, 0, bound);
    return ints;
  }

  @Benchmark
  public int[] rangeXoroshiro() {
    for (int i = 0; i < size; i++) {
      ints[i] = xoroshiro.nextInt(bound);
    }
    return ints;
  }

  @Benchmark
  public int[] rangeSplittable() {
    for (int i = 0; i < size; i++) {
      ints[i] = splittable.nextInt(bound);
    }
    return ints;
  }

  @Benchmark
  public int[] ints() {
    stream.fillInts(ints, 0, size);
    return ints;
  }

  @Benchmark
  public int[] intsXoroshiro() {
    for (int i = 0; i < size; i++) {
      ints[i] = xoroshiro.nextInt();
    }
    return ints;
  }

  @Benchmark
  public int[] intsSplittable() {
    for (int i = 0; i < size; i++) {
      ints[i] = splittable.nextInt();
    }
    return ints;
  }

  @Benchmark
  public long[] longs() {
    stream.fillLongs(longs, 0, size);
    return longs;
  }

  @Benchmark
  public long[] longsXoroshiro() {
    for (int i = 0; i < size; i++) {
      longs[i] = xoroshiro.nextLong();
    }
    return longs;
  }

  @Benchmark
  public long[] longsSplittable() {
    for (int i = 0; i < size; i++) {
      longs[i] = splittable.nextLong();
    }
    return longs;
  }

  @Benchmark
  public long[] value01() {
    stream.fillValue01Raw(longs, 0, size);
    return longs;
  }

  @Benchmark
  public long[] rangeOfLongs() {
    stream.fillRange(longs, 0, size, 0, (long) bound << 32);
    return longs;
  }
}
