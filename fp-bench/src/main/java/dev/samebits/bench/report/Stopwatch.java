package dev.samebits.bench.report;

import dev.samebits.bench.Case;
import dev.samebits.bench.Inputs;
import dev.samebits.bench.report.Results.Timing;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;
import picocli.CommandLine.Option;

/** Times cases with JMH, each in new JVMs that inherit the class path. */
final class Stopwatch {
  private static final int QUICK_MILLIS = 120;
  private static final int FULL_MILLIS = 500;
  private static final int SLOW_FACTOR = 6;

  @Option(
      names = "--quick",
      description = "One short fork a benchmark, in place of three long ones.")
  private boolean quick;

  @Option(
      names = "--forks",
      paramLabel = "N",
      description = "The JVMs that time each benchmark. Default: 3, or 1 if quick.")
  private @Nullable Integer forks;

  @Option(names = "--jdk", paramLabel = "HOME", description = "The JDK to time. Default: this one.")
  private @Nullable Path jdkHome;

  @Option(names = "--seed", description = "Chooses other inputs.")
  private long seed = Inputs.seed();

  @Option(names = "--save", paramLabel = "FILE", description = "Adds the timings to this file.")
  private @Nullable Path saved;

  /** Times each case whose peer is on the class path, and prints each timing as it is made. */
  Results time(List<Case> cases) throws IOException, RunnerException {
    Results results = new Results();
    RunnerException failure = null;
    for (Case next : cases) {
      if (!next.isAvailable()) {
        System.err.println(
            next.label() + ": skipped, no " + next.neededClass() + " on the class path");
        continue;
      }
      RunResult run;
      try {
        run = new Runner(options(next).build()).runSingle();
      } catch (RunnerException e) {
        // A peer may throw on full-range inputs, which should not cost the rest of a long run.
        System.err.println(next.label() + ": threw");
        failure = e;
        continue;
      }
      Timing timing = new Timing(median(run.getPrimaryResult()), bytes(run));
      results.put(
          Runtime.Version.parse(run.getParams().getJdkVersion()).feature(), next.label(), timing);
      System.err.printf(
          "%-72s %10s %10s%n",
          next.label(), Table.time(timing.nanos()), Table.bytes(timing.bytes()));
      if (saved != null) {
        results.mergeInto(saved);
      }
    }
    if (failure != null) {
      throw failure;
    }
    return results;
  }

  private ChainedOptionsBuilder options(Case timed) {
    String heap = timed.params().containsValue("1000000") ? "768m" : "256m";
    ChainedOptionsBuilder options =
        new OptionsBuilder()
            .include("^" + Pattern.quote(timed.benchmark()) + "$")
            .timeUnit(TimeUnit.NANOSECONDS)
            .addProfiler(GCProfiler.class)
            .shouldFailOnError(true)
            .verbosity(VerboseMode.SILENT)
            // The first touch of a page can cost more than the code that allocates in it.
            .jvmArgs(
                "-Xms" + heap,
                "-Xmx" + heap,
                "-XX:+AlwaysPreTouch",
                "-Dsun.misc.unsafe.memory.access=allow", // JMH uses Unsafe.
                "-D" + Inputs.SEED_PROPERTY + "=" + seed);
    timed.params().forEach(options::param);
    if (jdkHome != null) {
      options.jvm(jdkHome.resolve("bin").resolve("java").toString());
    }
    if (timed.pace() == Case.Pace.FIRST_CALL) {
      return options
          .mode(Mode.SingleShotTime)
          .forks(forks() * (quick ? 3 : 5))
          .warmupIterations(0)
          .measurementIterations(1);
    }
    long millis = quick ? QUICK_MILLIS : FULL_MILLIS;
    TimeValue iteration =
        TimeValue.milliseconds(timed.pace() == Case.Pace.SLOW ? SLOW_FACTOR * millis : millis);
    return options
        .mode(Mode.AverageTime)
        .forks(forks())
        .warmupIterations(4)
        .warmupTime(iteration)
        .measurementIterations(3)
        .measurementTime(iteration);
  }

  /** JMH takes 0 for this JVM, where one case would spoil the next. */
  private int forks() {
    if (forks != null && forks < 1) {
      throw new IllegalArgumentException("--forks must be at least 1, not " + forks);
    }
    return forks != null ? forks : quick ? 1 : 3;
  }

  /** Rounds away the few bytes that JMH itself allocates in an iteration. */
  private static double bytes(RunResult run) {
    Result<?> allocated = run.getSecondaryResults().get("gc.alloc.rate.norm");
    return allocated == null ? Double.NaN : Math.rint(median(allocated) * 10) / 10;
  }

  /** Unlike the mean, the median ignores an iteration that another process disturbed. */
  private static double median(Result<?> result) {
    return result.getStatistics().getPercentile(50);
  }
}
