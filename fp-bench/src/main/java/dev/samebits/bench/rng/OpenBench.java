package dev.samebits.bench.rng;

import dev.samebits.bench.Inputs;
import dev.samebits.rng.RandomSource;
import dev.samebits.rng.RandomStream;
import java.util.Random;
import java.util.random.RandomGenerator;
import java.util.random.RandomGeneratorFactory;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** Opening a stream on an entity and a tick, and rolling once. The peers get a cheap seed. */
@State(Scope.Thread)
@OperationsPerInvocation(Inputs.COUNT)
public class OpenBench {
  private static final RandomGeneratorFactory<RandomGenerator> LXM =
      RandomGeneratorFactory.of("L64X128MixRandom");

  private final RandomSource world = RandomSource.of(Inputs.seed());
  private final int[] entities = new Inputs().ints(0, 100_000);
  private final RandomStream stream = Draws.stream();

  @Benchmark
  public long open() {
    long sum = 0;
    for (int i = 0; i < Inputs.COUNT; i++) {
      sum += world.stream(Draws.DOMAIN, entities[i], i).index(100);
    }
    return sum;
  }

  @Benchmark
  public long reset() {
    long sum = 0;
    for (int i = 0; i < Inputs.COUNT; i++) {
      sum += stream.reset(world.key(Draws.DOMAIN, entities[i], i), 0).index(100);
    }
    return sum;
  }

  @Benchmark
  public long context() {
    long sum = 0;
    for (int i = 0; i < Inputs.COUNT; i++) {
      int tick = i;
      sum += world.stream(Draws.DOMAIN, id -> id.add(entities[tick]).add(tick)).index(100);
    }
    return sum;
  }

  @Benchmark
  public long fork() {
    long sum = 0;
    for (int i = 0; i < Inputs.COUNT; i++) {
      sum += stream.fork(entities[i]).index(100);
    }
    return sum;
  }

  @Benchmark
  public long text() {
    long sum = 0;
    for (int i = 0; i < Inputs.COUNT; i++) {
      sum += stream.fork("critical hit").fork(i).index(100);
    }
    return sum;
  }

  @Benchmark
  public long random() {
    long sum = 0;
    for (int i = 0; i < Inputs.COUNT; i++) {
      sum += new Random(seed(i)).nextInt(100);
    }
    return sum;
  }

  /** Unlike the cheap seed, a hashed one gives each entity and tick a stream of its own. */
  @Benchmark
  public long randomOnHashedSeed() {
    long sum = 0;
    for (int i = 0; i < Inputs.COUNT; i++) {
      sum += new Random(world.key(Draws.DOMAIN, entities[i], i)).nextInt(100);
    }
    return sum;
  }

  @Benchmark
  public long lxm() {
    long sum = 0;
    for (int i = 0; i < Inputs.COUNT; i++) {
      sum += LXM.create(seed(i)).nextInt(100);
    }
    return sum;
  }

  private long seed(int tick) {
    return (world.seed() * 31 + entities[tick]) * 31 + tick;
  }
}
