package dev.samebits.math.geometry;

import static dev.samebits.math.geometry.Exact.ONE;
import static dev.samebits.math.geometry.Exact.assertExact;
import static dev.samebits.math.geometry.Exact.big;
import static dev.samebits.math.geometry.Exact.cross;
import static dev.samebits.math.geometry.Exact.dot;
import static dev.samebits.math.geometry.Exact.each;
import static dev.samebits.math.geometry.Exact.minus;
import static dev.samebits.math.geometry.Exact.over;
import static dev.samebits.math.geometry.Exact.plus;
import static dev.samebits.math.geometry.Exact.times;
import static dev.samebits.math.geometry.Exact.withLength;
import static java.math.BigInteger.TWO;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.samebits.math.FP;
import dev.samebits.math.FPQuaternion;
import dev.samebits.math.FPRotation2;
import dev.samebits.math.FPVector2;
import dev.samebits.math.FPVector3;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BinaryOperator;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Every correctly rounded operation against integer arithmetic, overflow included. */
class ExactOperationsTest {
  @Property(seed = "1", tries = 500)
  void componentsInThePlane(@ForAll(supplier = Samples.Any.class) Samples in) {
    FPVector2 a = in.vector2();
    FPVector2 b = in.vector2();
    FP k = in.number();
    assertExact(plus(big(a), big(b)), () -> a.plus(b));
    assertExact(minus(big(a), big(b)), () -> a.minus(b));
    assertExact(paired(a, a, (p, q) -> p.negate()), a::unaryMinus);
    assertExact(paired(a, a, (p, q) -> p.abs()), a::abs);
    assertExact(paired(a, b, BigInteger::min), () -> a.min(b));
    assertExact(paired(a, b, BigInteger::max), () -> a.max(b));
    assertExact(paired(a, b, (p, q) -> over(p.multiply(q), ONE)), () -> a.times(b));
    assertExact(paired(a, b, ExactOperationsTest::quotient), () -> a.div(b));
    assertExact(over(times(big(a), one(k)), ONE), () -> a.times(k));
    assertExact(paired(a, a, (p, q) -> quotient(p, one(k))), () -> a.div(k));
    assertExact(lerp(a, b, k), () -> a.lerp(b, k));
    assertExact(List.of(over(dot(big(a), big(a)), ONE)), a::lengthSquared);
    assertExact(List.of(over(squaredDistance(a, b), ONE)), () -> a.distanceSquaredTo(b));
    assertExact(List.of(big(a).get(1).negate(), big(a).get(0)), a::perpendicular);
  }

  @Property(seed = "2", tries = 500)
  void componentsInSpace(@ForAll(supplier = Samples.Any.class) Samples in) {
    FPVector3 a = in.vector3();
    FPVector3 b = in.vector3();
    FP k = in.number();
    assertExact(plus(big(a), big(b)), () -> a.plus(b));
    assertExact(minus(big(a), big(b)), () -> a.minus(b));
    assertExact(paired(a, a, (p, q) -> p.negate()), a::unaryMinus);
    assertExact(paired(a, a, (p, q) -> p.abs()), a::abs);
    assertExact(paired(a, b, BigInteger::min), () -> a.min(b));
    assertExact(paired(a, b, BigInteger::max), () -> a.max(b));
    assertExact(paired(a, b, (p, q) -> over(p.multiply(q), ONE)), () -> a.times(b));
    assertExact(paired(a, b, ExactOperationsTest::quotient), () -> a.div(b));
    assertExact(over(times(big(a), one(k)), ONE), () -> a.times(k));
    assertExact(paired(a, a, (p, q) -> quotient(p, one(k))), () -> a.div(k));
    assertExact(lerp(a, b, k), () -> a.lerp(b, k));
    assertExact(List.of(over(dot(big(a), big(a)), ONE)), a::lengthSquared);
    assertExact(List.of(over(squaredDistance(a, b), ONE)), () -> a.distanceSquaredTo(b));
  }

  @Property(seed = "3", tries = 2000)
  void directionsInThePlane(@ForAll(supplier = Samples.Any.class) Samples in) {
    FPVector2 a = in.vector2();
    FPVector2 b = in.vector2();
    FP length = in.number();
    FP limit = in.nonNegative();
    assertExact(withLength(big(a), one(length)), () -> a.withLength(length));
    assertExact(moved(FPVector2.ZERO, a, limit), () -> a.clampLength(limit));
    assertExact(moved(a, b, limit), () -> a.moveTowards(b, limit));
    assertExact(split(a, b, 0, 1), () -> a.project(b));
    assertExact(split(a, b, 1, -1), () -> a.reject(b));
    assertExact(split(a, b, 1, -2), () -> a.reflect(b));
  }

  @Property(seed = "4", tries = 2000)
  void directionsInSpace(@ForAll(supplier = Samples.Any.class) Samples in) {
    FPVector3 a = in.vector3();
    FPVector3 b = in.vector3();
    FP length = in.number();
    FP limit = in.nonNegative();
    assertExact(withLength(big(a), one(length)), () -> a.withLength(length));
    assertExact(moved(FPVector3.ZERO, a, limit), () -> a.clampLength(limit));
    assertExact(moved(a, b, limit), () -> a.moveTowards(b, limit));
    assertExact(split(a, b, 0, 1), () -> a.project(b));
    assertExact(split(a, b, 1, -1), () -> a.reject(b));
    assertExact(split(a, b, 1, -2), () -> a.reflect(b));
  }

  @Property(seed = "5", tries = 2000)
  void distancesCompare(@ForAll(supplier = Samples.Any.class) Samples in) {
    FPVector3 p = in.vector3();
    FPVector3 a = in.vector3();
    FPVector3 b = in.beside(a);
    FPVector2 p2 = FPVector2.of(p.x(), p.y());
    FPVector2 a2 = FPVector2.of(a.x(), a.y());
    FPVector2 b2 = FPVector2.of(b.x(), b.y());
    assertEquals(squaredDistance(p, a).compareTo(squaredDistance(p, b)), p.compareDistances(a, b));
    assertEquals(
        squaredDistance(p2, a2).compareTo(squaredDistance(p2, b2)), p2.compareDistances(a2, b2));
    for (int nudge = -1; nudge <= 1; nudge++) {
      FP radius = FP.ofRaw(squaredDistance(p, a).sqrt().longValue() + nudge);
      assertEquals(isWithin(p, a, radius), p.isWithin(a, radius));
      FP radius2 = FP.ofRaw(squaredDistance(p2, a2).sqrt().longValue() + nudge);
      assertEquals(isWithin(p2, a2, radius2), p2.isWithin(a2, radius2));
    }
  }

  @Property(seed = "6", tries = 1000)
  void rotationsInThePlane(@ForAll(supplier = Samples.Any.class) Samples in) {
    FPRotation2 r = in.index(2) == 0 ? in.rotation() : FPRotation2.of(in.number(), in.number());
    FPVector2 v = in.vector2();
    List<BigInteger> left = List.of(big(v).get(1).negate(), big(v).get(0));
    List<BigInteger> turned =
        over(plus(times(big(v), one(r.cos())), times(left, one(r.sin()))), ONE);
    assertExact(turned, () -> r.rotate(v));
    assertExact(turned, () -> r.times(FPRotation2.of(v.x(), v.y())));
    assertExact(List.of(one(r.cos()), one(r.sin()).negate()), r::inverse);
    assertExact(
        r.direction().isZero() ? big(FPRotation2.IDENTITY) : withLength(big(r), ONE),
        r::normalized);
  }

  @Property(seed = "7", tries = 3000)
  void rotationsInSpace(@ForAll(supplier = Samples.Any.class) Samples in) {
    FPQuaternion a = in.index(2) == 0 ? in.quaternion() : in.anyQuaternion();
    FPQuaternion b = in.anyQuaternion();
    FPVector3 v = in.vector3();
    List<BigInteger> q = big(a).subList(0, 3);
    List<BigInteger> r = big(b).subList(0, 3);
    assertProduct(a, b);

    List<BigInteger> t = times(cross(q, big(v)), TWO);
    List<BigInteger> change = plus(times(t, one(a.w())), cross(q, t));
    assertExact(over(plus(times(big(v), ONE.pow(2)), change), ONE.pow(2)), () -> a.rotate(v));

    boolean zero = dot(big(b), big(b)).signum() == 0;
    assertExact(zero ? big(FPQuaternion.IDENTITY) : withLength(big(b), ONE), b::normalized);
    assertExact(each(4, i -> i < 3 ? r.get(i).negate() : one(b.w())), b::inverse);
  }

  /** One component is half an odd raw value, nudged by three tiny products. */
  @Property(seed = "9", tries = 3000)
  void productsOfRotationsNextToATieRoundCorrectly(
      @ForAll(supplier = Samples.Any.class) Samples in) {
    FPQuaternion half = FPQuaternion.ofRaw(in.noise(4), in.noise(4), in.noise(4), 1L << 31);
    int axis = in.index(4);
    long[] raws = new long[4];
    Arrays.setAll(raws, i -> i == axis ? in.noise(4) | 1 : in.noise(4) & -2);
    assertProduct(half, FPQuaternion.ofRaw(raws[0], raws[1], raws[2], raws[3]));
  }

  @Example
  void productsAreExactOnBothSidesOfTheLargestRotation() {
    for (long size : new long[] {(1L << 33) - 1, 1L << 33, 3L << 32, (1L << 34) - 1}) {
      FPQuaternion q = FPQuaternion.ofRaw(-size, -size, -size, -size);
      assertProduct(q, q);
      assertProduct(q, q.inverse());
    }
  }

  private static void assertProduct(FPQuaternion a, FPQuaternion b) {
    List<BigInteger> q = big(a).subList(0, 3);
    List<BigInteger> r = big(b).subList(0, 3);
    List<BigInteger> product =
        new ArrayList<>(plus(plus(times(r, one(a.w())), times(q, one(b.w()))), cross(q, r)));
    product.add(one(a.w()).multiply(one(b.w())).subtract(dot(q, r)));
    assertExact(over(product, ONE), () -> a.times(b));
  }

  @Example
  void fourHugeProductsDoNotWrapBackToZero() {
    long min = Long.MIN_VALUE;
    FPQuaternion huge = FPQuaternion.ofRaw(min, min, min, min);
    assertThrows(ArithmeticException.class, () -> huge.nlerp(huge, FP.EPSILON));
  }

  /** The first component is 2^-5 to 2^-30 of a raw unit from a tie, which tests every stage. */
  @Property(seed = "8", tries = 3000)
  void componentsNextToATieRoundCorrectly(@ForAll(supplier = Samples.Any.class) Samples in) {
    BigInteger length = BigInteger.valueOf((3L << 60) + in.noise(61));
    BigInteger x = length.multiply(BigInteger.valueOf(in.noise(33) | 1)).shiftRight(33);
    long y = length.pow(2).subtract(x.pow(2)).sqrt().longValueExact();
    FPVector2 v = FPVector2.ofRaw(x.longValueExact(), y + in.noise(in.index(26)));
    assertExact(withLength(big(v), ONE), v::normalized);
    assertExact(withLength(big(v), ONE.negate()), () -> v.withLength(FP.of(-1)));
  }

  /** The squared length is k^2 + k or one more: the last to round down and the first to go up. */
  @Example
  void lengthsNextToATieRoundCorrectly() {
    for (long root = 2; root < 1L << 31; root += root / 16 + 1) {
      long k = root * root;
      assertEquals(k, FPVector3.ofRaw(k, root, 0).length().raw());
      assertEquals(k + 1, FPVector3.ofRaw(-1, root, -k).length().raw());
    }
  }

  private static BigInteger one(FP value) {
    return BigInteger.valueOf(value.raw());
  }

  /** Division by zero throws, as a result too large to fit does. */
  private static BigInteger quotient(BigInteger a, BigInteger b) {
    return b.signum() == 0 ? ONE.pow(3) : over(a.multiply(ONE), b);
  }

  private static List<BigInteger> paired(Object a, Object b, BinaryOperator<BigInteger> operator) {
    return each(big(a).size(), i -> operator.apply(big(a).get(i), big(b).get(i)));
  }

  private static List<BigInteger> lerp(Object a, Object b, FP t) {
    return over(plus(times(big(a), ONE), times(minus(big(b), big(a)), one(t))), ONE);
  }

  private static BigInteger squaredDistance(Object a, Object b) {
    return dot(minus(big(a), big(b)), minus(big(a), big(b)));
  }

  private static boolean isWithin(Object a, Object b, FP radius) {
    return radius.raw() >= 0 && squaredDistance(a, b).compareTo(one(radius).pow(2)) <= 0;
  }

  private static List<BigInteger> moved(Object from, Object to, FP step) {
    return isWithin(from, to, step)
        ? big(to)
        : plus(big(from), withLength(minus(big(to), big(from)), one(step)));
  }

  private static List<BigInteger> split(Object vector, Object axis, int kept, int along) {
    BigInteger squares = dot(big(axis), big(axis)).max(BigInteger.ONE);
    BigInteger scale = dot(big(vector), big(axis)).multiply(BigInteger.valueOf(along));
    List<BigInteger> base = times(big(vector), squares.multiply(BigInteger.valueOf(kept)));
    return over(plus(base, times(big(axis), scale)), squares);
  }
}
