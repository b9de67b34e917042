package dev.samebits.bench.scalar;

import dev.samebits.bench.Area;
import dev.samebits.bench.Case;
import dev.samebits.bench.Pair;
import dev.samebits.bench.Row;
import dev.samebits.bench.scalar.Function.Range;
import java.util.List;
import java.util.stream.Stream;

/** The scalar rows of the report, on game-sized arguments and independent calls. */
public final class ScalarRows implements Area {
  private static final List<String> DEFAULT_TIER =
      List.of(
          "Div", "Sqrt", "RSqrt", "Sin", "Cos", "Tan", "Asin", "Acos", "Atan", "Atan2", "Exp",
          "Exp2", "Log", "Log2", "Pow");

  private static final List<Function> TRANSCENDENTAL =
      Stream.of("SIN", "COS", "TAN", "ASIN", "ACOS", "ATAN", "ATAN2", "EXP", "LOG", "POW")
          .map(Function::valueOf)
          .toList();

  @Override
  public List<Row> rows() {
    List<Pair> defaultTier = DEFAULT_TIER.stream().map(ScalarRows::besideFixPoint).toList();
    return List.of(
        Row.mean("15 functions", "FixPointCS, default tier", defaultTier)
            .floor(1.3)
            .goal(2)
            .noneUnder(0.8, 1),
        single("DivPrecise").floor(1.5).goal(2),
        single("SqrtPrecise").floor(30).goal(60),
        single("Mul").floor(0.6).goal(1),
        besideDoubles("StrictMath").floor(2).goal(3).onJdk(25),
        besideDoubles("Jafama").goal(1),
        Row.bytes(
                "Allocation in the 15 functions",
                defaultTier.stream().map(Pair::ours).toArray(Case[]::new))
            .floor(0),
        Row.nanos("Slowest inputs", slowest()).floor(50_000),
        Row.nanos("First use: arithmetic and text", firstUse("arithmetic")).floor(30e6),
        Row.nanos("First use: steering", firstUse("steering")).floor(30e6),
        Row.nanos("First use: every table", firstUse("everyTable")).floor(30e6));
  }

  /** The functions whose last stage does the most work. */
  private static Case[] slowest() {
    return Stream.of(SlowestBench.TAN, SlowestBench.ASIN, SlowestBench.ATAN2, SlowestBench.POW)
        .map(call -> Case.of(SlowestBench.class, "nearTie").with("call", call))
        .toArray(Case[]::new);
  }

  private static Case firstUse(String method) {
    return Case.of(FirstUseBench.class, method).at(Case.Pace.FIRST_CALL);
  }

  private static Row single(String method) {
    Pair pair = besideFixPoint(method);
    return Row.mean(pair.name(), "FixPointCS " + method, List.of(pair));
  }

  private static Pair besideFixPoint(String method) {
    Function function = FixPointBench.counterpart(method);
    Case peer = loop(FixPointBench.class).with("method", method).needing(FixPointBench.PEER);
    return Pair.of(function.method, ours(function), peer);
  }

  private static Row besideDoubles(String library) {
    Case peer = loop(DoubleBench.class).with("library", library);
    return Row.mean(
        "10 transcendental functions",
        library,
        TRANSCENDENTAL.stream()
            .map(each -> Pair.of(each.method, ours(each), peer.with("function", each)))
            .toList());
  }

  private static Case ours(Function function) {
    return loop(RawBench.class).with("function", function);
  }

  private static Case loop(Class<?> benchmark) {
    return Case.of(benchmark, "independent").with("range", Range.GAME);
  }
}
