package dev.samebits.bench.shape;

import static dev.samebits.bench.Inputs.COUNT;
import static dev.samebits.bench.shape.Field.SHAPES;

import dev.samebits.math.FPVector3;
import dev.samebits.math.shape.FPRay3;
import dev.samebits.math.shape.FPShape3;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/** Each query on each 3D shape, in a game-sized field and in one that fills the range. */
@State(Scope.Thread)
@OperationsPerInvocation(COUNT)
public class Shape3Bench {
  @Param({"box", "sphere", "segment", "plane"})
  public String type;

  @Param({"100", "500000000"})
  public int reach;

  private FPShape3[] shapes;
  private FPShape3[] balls;
  private FPVector3[] points;
  private FPRay3[] rays;

  @Setup
  public void setUp() {
    Field field = new Field(reach);
    shapes = Field.fill(new FPShape3[SHAPES], () -> field.shape3(type));
    points = Field.fill(new FPVector3[COUNT], field::point3);
    rays = Field.fill(new FPRay3[COUNT], field::ray3);
    balls = Field.fill(new FPShape3[SHAPES], () -> field.shape3("sphere"));
    for (int i = 0; i < COUNT; i++) {
      while (!hitFits(i)) {
        rays[i] = field.ray3();
      }
    }
  }

  /** A ray that all but follows a plane can meet it beyond the range, and the cast then throws. */
  private boolean hitFits(int i) {
    try {
      var unused = rays[i].cast(shape(i));
      return true;
    } catch (ArithmeticException beyondTheRange) {
      return false;
    }
  }

  private FPShape3 shape(int i) {
    return shapes[i % SHAPES];
  }

  private static FPShape3 other(FPShape3[] others, int i) {
    return others[i / SHAPES];
  }

  @Benchmark
  public int contains() {
    int count = 0;
    for (int i = 0; i < COUNT; i++) {
      count += shape(i).contains(points[i]) ? 1 : 0;
    }
    return count;
  }

  @Benchmark
  public int overlapsItsKind() {
    int count = 0;
    for (int i = 0; i < COUNT; i++) {
      count += shape(i).overlaps(other(shapes, i)) ? 1 : 0;
    }
    return count;
  }

  @Benchmark
  public int overlapsSphere() {
    int count = 0;
    for (int i = 0; i < COUNT; i++) {
      count += shape(i).overlaps(other(balls, i)) ? 1 : 0;
    }
    return count;
  }

  @Benchmark
  public int rayHits() {
    int count = 0;
    for (int i = 0; i < COUNT; i++) {
      count += rays[i].overlaps(shape(i)) ? 1 : 0;
    }
    return count;
  }

  @Benchmark
  public void closestPoint(Blackhole sink) {
    for (int i = 0; i < COUNT; i++) {
      sink.consume(shape(i).closestPoint(points[i]));
    }
  }

  @Benchmark
  public void rayCast(Blackhole sink) {
    for (int i = 0; i < COUNT; i++) {
      sink.consume(rays[i].cast(shape(i)));
    }
  }
}
