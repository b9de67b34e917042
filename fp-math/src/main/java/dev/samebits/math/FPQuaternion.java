package dev.samebits.math;

import dev.samebits.math.internal.Errors;
import dev.samebits.math.internal.geometry.Components;
import dev.samebits.math.internal.geometry.Direction;
import dev.samebits.math.internal.geometry.ProductSum;
import dev.samebits.math.internal.geometry.QuaternionProduct;
import dev.samebits.math.internal.geometry.QuaternionRotation;
import dev.samebits.math.internal.text.TupleText;
import dev.samebits.math.state.FlatValue;
import dev.samebits.math.state.StateWriter;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * An immutable rotation in space, held as the unit quaternion (x, y, z, w). Axes are right-handed,
 * angles are radians, and a positive turn is counter-clockwise as seen from the tip of its axis.
 * Where it matters, +Y is up and +Z is forward.
 *
 * <p>Unless a method states an error bound, each number that it returns is the exact result,
 * rounded once to nearest with ties to even. A bound on a quaternion holds for each component. Each
 * product can move the length from 1 by up to 2 raw units, which {@link #normalized} undoes. A
 * quaternion and its negation are the same rotation but are not equal: compare with {@link
 * #angleTo}.
 */
@SuppressWarnings("exports") // JSpecify is not passed on, so that users need not have it.
public final class FPQuaternion extends FlatValue implements Serializable {
  private static final long serialVersionUID = 1L;

  /** The rotation that changes nothing. */
  public static final FPQuaternion IDENTITY = new FPQuaternion(0, 0, 0, FPRaw.ONE);

  /** Slerp's weights are at most 1, and this shift keeps every bit of their products. */
  private static final int WEIGHT_SHIFT = 28;

  /** The raw x. */
  private final long x;

  /** The raw y. */
  private final long y;

  /** The raw z. */
  private final long z;

  /** The raw scalar part. */
  private final long w;

  private FPQuaternion(long x, long y, long z, long w) {
    this.x = x;
    this.y = y;
    this.z = z;
    this.w = w;
  }

  /** Returns the quaternion with these components, which are not normalised. */
  public static FPQuaternion of(FP x, FP y, FP z, FP w) {
    return new FPQuaternion(x.raw(), y.raw(), z.raw(), w.raw());
  }

  /** Returns the quaternion with these raw components, which are not normalised. */
  public static FPQuaternion ofRaw(long rawX, long rawY, long rawZ, long rawW) {
    return new FPQuaternion(rawX, rawY, rawZ, rawW);
  }

  /**
   * Returns the turn by the angle about an axis of any length, within 1.5 raw units. A zero axis
   * gives the identity.
   */
  public static FPQuaternion fromAxisAngle(FPVector3 axis, FP angle) {
    long half = axis.isZero() ? 0 : FPRaw.mul(angle.raw(), FPRaw.HALF);
    FPVector3 vector = axis.withLength(FP.ofRaw(FPRaw.sin(half)));
    return new FPQuaternion(vector.rawX(), vector.rawY(), vector.rawZ(), FPRaw.cos(half));
  }

  /**
   * Returns the rotation with the angles (pitch, yaw, roll) about X, Y and Z, within 3.5 raw units.
   * It rolls about Z first, then pitches about X, then yaws about Y, all on the fixed axes.
   */
  public static FPQuaternion fromEuler(FPVector3 angles) {
    return EulerAngles.toQuaternion(angles);
  }

  /**
   * Returns the shortest turn from one direction to another, within 0.6 raw units. The vectors may
   * have any length. Opposite ones give a half turn about {@code from.perpendicular()}, which is
   * the vertical if they are level, and a zero one gives the identity.
   */
  public static FPQuaternion fromTo(FPVector3 from, FPVector3 to) {
    return Orientations.fromTo(from, to);
  }

  /**
   * Returns the rotation that turns +Z to forward, and +Y as near to up as it then can, within 2
   * raw units. The vectors may have any length. If they are parallel or either is zero, the result
   * is {@code fromTo(UNIT_Z, forward)}.
   */
  public static FPQuaternion lookRotation(FPVector3 forward, FPVector3 up) {
    return Orientations.look(forward, up);
  }

  /**
   * Returns the rotation that turns +X, +Y and +Z to these directions, within 2 raw units, with w
   * at least 0. They may have any length, but should be right-handed and at right angles: others
   * give some unit quaternion.
   */
  public static FPQuaternion fromAxes(FPVector3 xAxis, FPVector3 yAxis, FPVector3 zAxis) {
    return Orientations.fromUnitAxes(xAxis.normalized(), yAxis.normalized(), zAxis.normalized());
  }

  /**
   * Reads {@code (x, y, z, w)} as {@link FPVector3#parse} does, and does not normalise it.
   *
   * @throws NumberFormatException if the text is not four numbers
   */
  public static FPQuaternion parse(String text) {
    long[] raws = TupleText.numbers(text, 4);
    return new FPQuaternion(raws[0], raws[1], raws[2], raws[3]);
  }

  /** Returns the x component. */
  public FP x() {
    return FP.ofRaw(x);
  }

  /** Returns the y component. */
  public FP y() {
    return FP.ofRaw(y);
  }

  /** Returns the z component. */
  public FP z() {
    return FP.ofRaw(z);
  }

  /** Returns the scalar part, the cosine of half the angle. */
  public FP w() {
    return FP.ofRaw(w);
  }

  /** Returns the raw value of x. */
  public long rawX() {
    return x;
  }

  /** Returns the raw value of y. */
  public long rawY() {
    return y;
  }

  /** Returns the raw value of z. */
  public long rawZ() {
    return z;
  }

  /** Returns the raw value of w. */
  public long rawW() {
    return w;
  }

  /** Returns the unit axis that {@link #angle} turns about, or +X if there is no turn. */
  public FPVector3 axis() {
    FPVector3 axis = FPVector3.ofRaw(x, y, z).normalized();
    if (axis.isZero()) {
      return FPVector3.UNIT_X;
    }
    return w < 0 ? axis.unaryMinus() : axis;
  }

  /** Returns the angle of the turn about {@link #axis}, from 0 to pi, within 0.51 raw units. */
  public FP angle() {
    FPQuaternion q = rescaled();
    long sin = FPRawVector.length(q.x, q.y, q.z);
    long cos = Math.abs(q.w);
    // The double-angle formulas, since doubling a rounded half angle would double its error.
    return FP.ofRaw(FPRaw.atan2(FPRaw.mul(2 * sin, cos), FPRaw.mul(cos - sin, cos + sin)));
  }

  /** Returns the angle of the shortest turn to the other, from 0 to pi, within 0.51 raw units. */
  public FP angleTo(FPQuaternion other) {
    return rescaled().inverse().timesExactly(other.rescaled()).angle();
  }

  /**
   * Returns the angles (pitch, yaw, roll) that {@link #fromEuler} takes, with pitch from -pi/2 to
   * pi/2 and the others from -pi to pi. They describe a rotation within 4 raw units of this one, in
   * radians. Straight up or down, where only the sum or difference of yaw and roll matters, the
   * roll is 0 and the bound is 12.
   */
  public FPVector3 toEuler() {
    return EulerAngles.of(normalized());
  }

  /**
   * Returns the rotation that applies the other first and then this one.
   *
   * @throws ArithmeticException if the result does not fit, which takes factors far from length 1
   */
  public FPQuaternion times(FPQuaternion other) {
    long px = QuaternionProduct.estimateQ58(w, other.x, x, other.w, y, other.z, z, other.y);
    long py = QuaternionProduct.estimateQ58(w, other.y, y, other.w, z, other.x, x, other.z);
    long pz = QuaternionProduct.estimateQ58(w, other.z, z, other.w, x, other.y, y, other.x);
    long pw = -QuaternionProduct.estimateQ58(x, other.x, y, other.y, z, other.z, w, other.w);
    if (QuaternionProduct.takes(x, y, z, w)
        && QuaternionProduct.takes(other.x, other.y, other.z, other.w)
        && QuaternionProduct.decides(px)
        && QuaternionProduct.decides(py)
        && QuaternionProduct.decides(pz)
        && QuaternionProduct.decides(pw)) {
      px = QuaternionProduct.decided(px);
      py = QuaternionProduct.decided(py);
      pz = QuaternionProduct.decided(pz);
      pw = QuaternionProduct.decided(pw);
    } else {
      FPQuaternion exact = timesExactly(other);
      px = exact.x;
      py = exact.y;
      pz = exact.z;
      pw = exact.w;
    }
    return new FPQuaternion(px, py, pz, pw);
  }

  private FPQuaternion timesExactly(FPQuaternion other) {
    return new FPQuaternion(
        ProductSum.signedSum("times", w, other.x, 1, x, other.w, 1, y, other.z, -1, z, other.y),
        ProductSum.signedSum("times", w, other.y, 1, y, other.w, 1, z, other.x, -1, x, other.z),
        ProductSum.signedSum("times", w, other.z, 1, z, other.w, 1, x, other.y, -1, y, other.x),
        ProductSum.signedSum("times", w, other.w, -1, x, other.x, -1, y, other.y, -1, z, other.z));
  }

  /**
   * Returns (-x, -y, -z, w), the rotation that undoes this one.
   *
   * @throws ArithmeticException if x, y or z is the most negative value
   */
  public FPQuaternion inverse() {
    return new FPQuaternion(FPRaw.negate(x), FPRaw.negate(y), FPRaw.negate(z), w);
  }

  /** Returns this quaternion scaled to length 1, or the identity if it is zero. Never throws. */
  public FPQuaternion normalized() {
    long scalar = (x | y | z | w) == 0 ? FPRaw.ONE : w;
    long inverse = Direction.roughInverseLength(x, y, z, scalar);
    return new FPQuaternion(
        Direction.unit(x, inverse, y, z, scalar),
        Direction.unit(y, inverse, x, z, scalar),
        Direction.unit(z, inverse, x, y, scalar),
        Direction.unit(scalar, inverse, x, y, z));
  }

  /**
   * Returns the vector v rotated: v + 2 w (q x v) + 2 q x (q x v), where q is (x, y, z). For a
   * normalised quaternion that is within 0.5 + 4 |v| raw units of a pure rotation.
   *
   * @throws ArithmeticException if the result does not fit
   */
  public FPVector3 rotate(FPVector3 vector) {
    long vx = vector.rawX();
    long vy = vector.rawY();
    long vz = vector.rawZ();
    int guardBits = QuaternionRotation.guardBits(x, y, z, w, vx, vy, vz);
    long dx = QuaternionRotation.change(guardBits, x, y, z, w, vx, vy, vz);
    long dy = QuaternionRotation.change(guardBits, y, z, x, w, vy, vz, vx);
    long dz = QuaternionRotation.change(guardBits, z, x, y, w, vz, vx, vy);
    // One test for all three, so that no shared product must be kept across a call.
    if (QuaternionRotation.decides(dx, guardBits)
        && QuaternionRotation.decides(dy, guardBits)
        && QuaternionRotation.decides(dz, guardBits)) {
      vx += QuaternionRotation.decided(dx, guardBits);
      vy += QuaternionRotation.decided(dy, guardBits);
      vz += QuaternionRotation.decided(dz, guardBits);
    } else {
      long rotatedX = rotated(0, vx, vy, vz);
      long rotatedY = rotated(1, vx, vy, vz);
      vz = rotated(2, vx, vy, vz);
      vx = rotatedX;
      vy = rotatedY;
    }
    return FPVector3.ofRaw(vx, vy, vz);
  }

  /**
   * Returns the rotation a fraction t of the short way to the other, at an even pace: this one at 0
   * and the other at 1. Between two normalised quaternions it is within 4 raw units. The fraction
   * is not clamped, and beyond the ends the error grows with it.
   *
   * @throws ArithmeticException if t or a length is so large that a step does not fit
   */
  public FPQuaternion slerp(FPQuaternion other, FP t) {
    long dot = dot(other);
    if (dot >= FPRaw.ONE || dot <= -FPRaw.ONE || isEnd(t)) {
      return nlerp(other, t);
    }
    long arc = FPRaw.acos(Math.abs(dot));
    long done = FPRaw.mul(arc, t.raw());
    // Normalising stands in for the division by sin(arc), which would magnify errors.
    long mine = FPRaw.sin(FPRaw.sub(arc, done)) << WEIGHT_SHIFT;
    long theirs = FPRaw.sin(dot < 0 ? -done : done) << WEIGHT_SHIFT;
    return blend(mine, other, theirs).normalized();
  }

  /**
   * Returns the normalised straight-line blend, the short way to the other: this one at 0 and the
   * other at 1. It follows the path of {@link #slerp}, more cheaply but at an uneven pace. Between
   * two normalised quaternions it is within 2 raw units. The fraction t is not clamped.
   *
   * @throws ArithmeticException if t or a length is so large that a step does not fit
   */
  public FPQuaternion nlerp(FPQuaternion other, FP t) {
    if (isEnd(t)) {
      return t.isZero() ? this : other;
    }
    long theirs = dot(other) < 0 ? FPRaw.negate(t.raw()) : t.raw();
    return blend(FPRaw.sub(FPRaw.ONE, t.raw()), other, theirs).normalized();
  }

  /**
   * Returns the target if it is at most the step away, and otherwise {@code slerp(target, step /
   * angleTo(target))}, which is within 5 raw units.
   *
   * @throws IllegalArgumentException if the step is negative
   * @throws ArithmeticException as {@link #slerp} does
   */
  public FPQuaternion rotateTowards(FPQuaternion target, FP step) {
    Components.requireNonNegative("step", step.raw());
    FP remaining = angleTo(target);
    return remaining.isAtMost(step) ? target : slerp(target, step.div(remaining));
  }

  @Override
  public void describe(StateWriter out) {
    out.writeRaw("x", x);
    out.writeRaw("y", y);
    out.writeRaw("z", z);
    out.writeRaw("w", w);
  }

  @Override
  public boolean equals(@Nullable Object object) {
    if (!(object instanceof FPQuaternion)) {
      return false;
    }
    FPQuaternion other = (FPQuaternion) object;
    return x == other.x && y == other.y && z == other.z && w == other.w;
  }

  @Override
  public int hashCode() {
    return Components.hash(x, y, z, w);
  }

  /** Returns {@code (x, y, z, w)}, which {@link #parse} reads back to the same bits. */
  @Override
  public String toString() {
    return TupleText.format(x, y, z, w);
  }

  /** Returns one component of any vector, rotated. */
  private long rotated(int axis, long vx, long vy, long vz) {
    int guardBits = QuaternionRotation.guardBits(x, y, z, w, vx, vy, vz);
    try {
      return axis == 0
          ? QuaternionRotation.x(guardBits, x, y, z, w, vx, vy, vz)
          : axis == 1
              ? QuaternionRotation.x(guardBits, y, z, x, w, vy, vz, vx)
              : QuaternionRotation.x(guardBits, z, x, y, w, vz, vx, vy);
    } catch (ArithmeticException e) {
      throw Errors.overflow("rotate", x, y, z, w, vx, vy, vz);
    }
  }

  private static boolean isEnd(FP t) {
    return (t.raw() & ~FPRaw.ONE) == 0;
  }

  private long dot(FPQuaternion other) {
    return ProductSum.sum("dot", x, other.x, y, other.y, z, other.z, w, other.w);
  }

  private FPQuaternion blend(long mine, FPQuaternion other, long theirs) {
    return new FPQuaternion(
        ProductSum.sum("blend", mine, x, theirs, other.x),
        ProductSum.sum("blend", mine, y, theirs, other.y),
        ProductSum.sum("blend", mine, z, theirs, other.z),
        ProductSum.sum("blend", mine, w, theirs, other.w));
  }

  /** Keeps the rotation, and takes a size at which products neither overflow nor lose bits. */
  private FPQuaternion rescaled() {
    long scalar = (x | y | z | w) == 0 ? FPRaw.ONE : w;
    int shift = Components.rescaling(x, y, z, scalar);
    return new FPQuaternion(
        Components.shift(x, shift),
        Components.shift(y, shift),
        Components.shift(z, shift),
        Components.shift(scalar, shift));
  }
}
