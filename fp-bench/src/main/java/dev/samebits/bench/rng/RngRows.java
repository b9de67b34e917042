package dev.samebits.bench.rng;

import dev.samebits.bench.Area;
import dev.samebits.bench.Case;
import dev.samebits.bench.Pair;
import dev.samebits.bench.Row;
import java.util.List;
import java.util.stream.Stream;

/** The report's rows for fp-rng. */
public final class RngRows implements Area {
  private static final String GENERATORS = "SplittableRandom or XoRoShiRo128PlusPlus";

  @Override
  public List<Row> rows() {
    Case open = Case.of(OpenBench.class, "open");
    return List.of(
        bounded(1000),
        bounded(1_500_000_000),
        Row.mean(
                "Bulk fill, 4,096 values",
                GENERATORS,
                List.of(fill("range"), fill("ints"), fill("longs")))
            .floor(1.5)
            .goal(3),
        Row.ratio(
                "Open a stream on two parts and roll once",
                "a new Random or L64X128MixRandom",
                open,
                Case.of(OpenBench.class, "random"),
                Case.of(OpenBench.class, "lxm"))
            .floor(2)
            .goal(3),
        Row.ratio(
            "Open a stream and roll once, beside L64X128MixRandom alone",
            "a new L64X128MixRandom",
            open,
            Case.of(OpenBench.class, "lxm")),
        Row.ratio(
            "Open a stream and roll once, beside Random on a hashed seed",
            "a new Random, seeded with our key",
            open,
            Case.of(OpenBench.class, "randomOnHashedSeed")),
        Row.bytes("Open a stream and roll once: allocation", open).floor(0),
        Row.mean(
                "Shuffle, prepared pick, Gaussian, circle, sphere",
                "commons-rng's best sampler",
                List.of(
                    shuffle(52),
                    weighted(1000),
                    sampler("gaussian"),
                    sampler("onUnitCircle"),
                    sampler("insideUnitCircle"),
                    sampler("onUnitSphere"),
                    sampler("insideUnitSphere")))
            .floor(0.8)
            .goal(2),
        Row.nanos("2D noise, one octave", Case.of(NoiseBench.class, "plane").with("octaves", 1)));
  }

  private static Row bounded(int bound) {
    String work = "Bounded int from an open stream, below " + bound;
    Pair pair = pair(work, BoundedBench.class, "bound", bound, "index", "xoroshiro", "splittable");
    return Row.mean(work, GENERATORS, List.of(pair)).floor(0.9).goal(1.2);
  }

  private static Pair fill(String kind) {
    return pair(kind, FillBench.class, "size", 4096, kind, kind + "Xoroshiro", kind + "Splittable");
  }

  private static Pair shuffle(int size) {
    return pair("shuffle", ShuffleBench.class, "size", size, "array", "arrayCommons");
  }

  private static Pair weighted(int size) {
    return pair(
        "prepared pick", WeightedBench.class, "size", size, "table", "alias", "guide", "marsaglia");
  }

  private static Pair sampler(String name) {
    return Pair.of(name, Case.of(SamplerBench.class, name), Case.of(CommonsBench.class, name));
  }

  /** The first method is ours, and the rest are the peers'. */
  private static Pair pair(String name, Class<?> type, String param, int value, String... methods) {
    List<Case> cases = Stream.of(methods).map(m -> Case.of(type, m).with(param, value)).toList();
    return new Pair(name, cases.get(0), cases.subList(1, cases.size()));
  }
}
