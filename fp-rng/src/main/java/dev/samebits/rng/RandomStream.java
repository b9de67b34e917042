package dev.samebits.rng;

import dev.samebits.math.FP;
import dev.samebits.math.FPQuaternion;
import dev.samebits.math.FPRaw;
import dev.samebits.math.FPRotation2;
import dev.samebits.math.FPVector2;
import dev.samebits.math.FPVector3;
import dev.samebits.math.internal.Slices;
import dev.samebits.math.state.AuditExempt;
import dev.samebits.math.state.Describable;
import dev.samebits.math.state.StateWriter;
import dev.samebits.rng.internal.Arguments;
import dev.samebits.rng.internal.Bounded;
import dev.samebits.rng.internal.Dice;
import dev.samebits.rng.internal.Distinct;
import dev.samebits.rng.internal.IntFills;
import dev.samebits.rng.internal.LongFills;
import dev.samebits.rng.internal.Shuffle;
import dev.samebits.rng.internal.TextHash;
import dev.samebits.rng.internal.Weights;
import dev.samebits.rng.internal.Words;
import dev.samebits.rng.internal.continuous.Ball;
import dev.samebits.rng.internal.continuous.Box;
import dev.samebits.rng.internal.continuous.Directions;
import dev.samebits.rng.internal.continuous.Exponential;
import dev.samebits.rng.internal.continuous.Gaussian;
import dev.samebits.rng.internal.continuous.Ring;
import dev.samebits.rng.internal.continuous.Triangle;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/**
 * A key and a position, and the samplers that turn them into random values without floats.
 *
 * <p><b>Every sampler call advances the position by exactly one</b>, whatever its arguments, so a
 * redraw or a bigger deck never shifts a later roll. A fill advances it by one for each element. A
 * call that throws does not advance it. The formulas are frozen as stream format 1.
 *
 * <p>A stream is mutable and not thread-safe: open one for each thread, or {@link #fork(long)}. Two
 * streams are equal when their keys and positions are. The numbers are not fit for secrets.
 */
@SuppressWarnings("exports") // JSpecify is not passed on, so that users need not have it.
public final class RandomStream implements Describable, Serializable {
  private static final long serialVersionUID = 1L;

  /** The hash of the seed and the identity. */
  private long key;

  /** Stands for the position, and spares each draw a multiplication. */
  private transient long counter;

  /** Kept from one large fill of ints to the next. It is no part of the state. */
  private transient long @Nullable [] scratch;

  RandomStream(long key, long position) {
    reset(key, position);
  }

  /** Returns a stream that goes on from a saved {@link #key} and {@link #position}. */
  public static RandomStream restore(long key, long position) {
    return new RandomStream(key, position);
  }

  /** Returns the hash of the seed and the identity. Drawing does not change it. */
  public long key() {
    return key;
  }

  /** Returns the position: the number of draws so far, counted modulo 2^64. */
  public long position() {
    return Words.position(key, counter);
  }

  /** Moves to a position, forwards or back, in constant time. Every long is a position. */
  public void seek(long position) {
    counter = Words.counter(key, position);
  }

  /**
   * Turns this object into the stream with the given key and position, and returns it. With {@link
   * RandomSource#key(Domain, long, long)}, one object serves every identity and nothing is
   * allocated.
   */
  public RandomStream reset(long key, long position) {
    this.key = key;
    seek(position);
    return this;
  }

  /** Returns an equal stream that advances on its own. */
  public RandomStream copy() {
    return new RandomStream(key, position());
  }

  /**
   * Opens the stream of this identity with one more part. It depends on this stream's key alone,
   * and does not advance it.
   */
  public RandomStream fork(long part) {
    return new RandomStream(Words.fold(key, part), 0);
  }

  /** Returns {@link #fork(long)} of a number's raw value. */
  public RandomStream fork(FP part) {
    return fork(part.raw());
  }

  /**
   * Returns {@link #fork(long)} of the {@linkplain RandomIdentity#textPart hash} of the text.
   *
   * @throws IllegalArgumentException if the text holds an unpaired surrogate
   */
  public RandomStream fork(String part) {
    return fork(TextHash.of(part));
  }

  /** Returns {@link #fork(long)} of each of a context's parts in turn. */
  public RandomStream fork(RandomContext context) {
    return new RandomStream(RandomIdentity.fold(key, context), 0);
  }

  // Uniform values

  /** Returns any long, each equally likely. */
  public long nextLong() {
    return advance(peek());
  }

  /** Returns any int, each equally likely. */
  public int nextInt() {
    return (int) (nextLong() >>> 32);
  }

  /** Returns true or false, each equally likely. */
  public boolean nextBoolean() {
    return nextLong() < 0;
  }

  /** Returns a number in [0, 1), each of the 2^32 equally likely. */
  public FP value01() {
    return FP.ofRaw(value01Raw());
  }

  /** Returns {@link #value01} as a raw value. */
  public long value01Raw() {
    return nextLong() >>> 32;
  }

  /**
   * Returns an int in [min, max), exactly uniform.
   *
   * @throws IllegalArgumentException if max is not above min
   */
  public int range(int min, int max) {
    return min + belowInt(Arguments.span(min, max));
  }

  /**
   * Returns a long in [min, max), exactly uniform. On raw values it is {@link #range(FP, FP)}.
   *
   * @throws IllegalArgumentException if max is not above min
   */
  public long range(long min, long max) {
    return min + below(Arguments.span(min, max));
  }

  /**
   * Returns a number in [min, max), exactly uniform.
   *
   * @throws IllegalArgumentException if max is not above min
   */
  public FP range(FP min, FP max) {
    return FP.ofRaw(min.raw() + below(Arguments.spanRaw(min.raw(), max.raw())));
  }

  /**
   * Returns an int in [min, max], exactly uniform.
   *
   * @throws IllegalArgumentException if max is below min
   */
  public int rangeInclusive(int min, int max) {
    return (int) rangeInclusive((long) min, (long) max);
  }

  /**
   * Returns a long in [min, max], exactly uniform.
   *
   * @throws IllegalArgumentException if max is below min
   */
  public long rangeInclusive(long min, long max) {
    Arguments.ordered(min, max);
    return Bounded.inclusive(nextLong(), min, max);
  }

  /**
   * Returns a number in [min, max], exactly uniform.
   *
   * @throws IllegalArgumentException if max is below min
   */
  public FP rangeInclusive(FP min, FP max) {
    Arguments.orderedRaw(min.raw(), max.raw());
    return FP.ofRaw(Bounded.inclusive(nextLong(), min.raw(), max.raw()));
  }

  /**
   * Returns an int in [0, count), exactly uniform.
   *
   * @throws IllegalArgumentException if the count is zero or less
   */
  public int index(int count) {
    return belowInt(Arguments.positive("number of items", count));
  }

  /** Returns an angle in [0, 2&pi;) radians, exactly uniform. */
  public FP angle() {
    return FP.ofRaw(below(FPRaw.TWO_PI));
  }

  // Chances and weights

  /** Returns true with the given probability: never at 0 or less, and always at 1 or more. */
  public boolean chance(FP probability) {
    return chanceRaw(probability.raw());
  }

  /**
   * Returns true with probability exactly numerator / denominator: never at 0 or less, and always
   * at 1 or more.
   *
   * @throws IllegalArgumentException if the denominator is zero or less
   */
  public boolean chance(long numerator, long denominator) {
    return below(Arguments.positive("denominator", denominator)) < numerator;
  }

  /** Returns {@link #chance(FP)} of a raw probability. */
  public boolean chanceRaw(long probability) {
    return value01Raw() < probability;
  }

  /**
   * Returns an index, with probability exactly in proportion to its weight. For many picks from the
   * same weights, prepare a {@link WeightedTable}.
   *
   * @throws IllegalArgumentException if a weight is negative, or the total is zero
   */
  public int weightedIndex(int... weights) {
    return (int) advance(Weights.pick(peek(), weights));
  }

  /**
   * Returns an index, with probability exactly in proportion to its weight.
   *
   * @throws IllegalArgumentException if a weight is negative, or the total is zero or does not fit
   *     a long
   */
  public int weightedIndex(long... weights) {
    return (int) advance(Weights.pick(peek(), weights));
  }

  /**
   * Returns an index, with probability exactly in proportion to its weight.
   *
   * @throws IllegalArgumentException if a weight is negative, or the total is zero or does not fit
   *     an {@code FP}
   */
  public int weightedIndex(FP... weights) {
    return weightedIndex(Weights.raws(weights));
  }

  /**
   * Returns what {@code weightedIndex} returns for the table's weights, in expected constant time.
   */
  public int weightedIndex(WeightedTable table) {
    return (int) advance(table.pick(peek()));
  }

  /**
   * Returns the sum of {@code count} fair dice, each with faces from 1 to {@code sides}. No dice
   * give 0.
   *
   * @throws IllegalArgumentException if the count is negative or over 1,000,000, there are no
   *     sides, or the largest sum does not fit an int
   */
  public int dice(int count, int sides) {
    return (int) advance(Dice.sum(peek(), count, sides));
  }

  // Picks and shuffles

  /**
   * Returns one of the items, each equally likely.
   *
   * @throws IllegalArgumentException if there are none
   */
  public <T extends @Nullable Object> T pick(List<T> items) {
    return items.get(index(items.size()));
  }

  /**
   * Returns one of the items, each equally likely.
   *
   * @throws IllegalArgumentException if there are none
   */
  public <T extends @Nullable Object> T pick(T[] items) {
    return items[index(items.length)];
  }

  /**
   * Returns one of the items, each equally likely.
   *
   * @throws IllegalArgumentException if there are none
   */
  public int pick(int[] items) {
    return items[index(items.length)];
  }

  /**
   * Returns one of the items, each equally likely.
   *
   * @throws IllegalArgumentException if there are none
   */
  public long pick(long[] items) {
    return items[index(items.length)];
  }

  /**
   * Returns one of the items, each equally likely.
   *
   * @throws IllegalArgumentException if there are none
   */
  public short pick(short[] items) {
    return items[index(items.length)];
  }

  /**
   * Returns one of the items, each equally likely.
   *
   * @throws IllegalArgumentException if there are none
   */
  public byte pick(byte[] items) {
    return items[index(items.length)];
  }

  /**
   * Returns one of the items, each equally likely.
   *
   * @throws IllegalArgumentException if there are none
   */
  public char pick(char[] items) {
    return items[index(items.length)];
  }

  /**
   * Returns {@code count} different ints of [0, n), every choice and order equally likely. A larger
   * count only adds to the end. Time and memory follow the count, whatever n is.
   *
   * @throws IllegalArgumentException if the count is negative, over n, or over 2^26
   */
  public int[] distinctIndices(int count, int n) {
    return advance(Distinct.indices(peek(), count, n));
  }

  /**
   * Returns a new list of the items at {@link #distinctIndices}.
   *
   * @throws IllegalArgumentException if the count is negative, over the number of items, or over
   *     2^26
   */
  public <T extends @Nullable Object> List<T> pickDistinct(int count, List<T> items) {
    List<T> indexable = items instanceof RandomAccess ? items : new ArrayList<>(items);
    int[] indices = distinctIndices(count, items.size());
    List<T> picked = new ArrayList<>(count);
    for (int index : indices) {
      picked.add(indexable.get(index));
    }
    return picked;
  }

  /**
   * Puts the items, of which there may be none, in a uniformly random order. The order depends on
   * their number alone, so lists and arrays agree.
   *
   * @throws UnsupportedOperationException if the list refuses to be changed
   */
  public void shuffle(List<?> items) {
    Shuffle.list(peek(), items);
    skipOne();
  }

  /** Puts the items, of which there may be none, in a uniformly random order. */
  public void shuffle(@Nullable Object[] items) {
    Shuffle.indexed(peek(), items, items.length);
    skipOne();
  }

  /** Puts the items, of which there may be none, in a uniformly random order. */
  public void shuffle(int[] items) {
    Shuffle.indexed(peek(), items, items.length);
    skipOne();
  }

  /** Puts the items, of which there may be none, in a uniformly random order. */
  public void shuffle(long[] items) {
    Shuffle.indexed(peek(), items, items.length);
    skipOne();
  }

  /** Puts the items, of which there may be none, in a uniformly random order. */
  public void shuffle(short[] items) {
    Shuffle.indexed(peek(), items, items.length);
    skipOne();
  }

  /** Puts the items, of which there may be none, in a uniformly random order. */
  public void shuffle(byte[] items) {
    Shuffle.indexed(peek(), items, items.length);
    skipOne();
  }

  /** Puts the items, of which there may be none, in a uniformly random order. */
  public void shuffle(char[] items) {
    Shuffle.indexed(peek(), items, items.length);
    skipOne();
  }

  // Other distributions

  /**
   * Returns a normally distributed number: mean + deviation x z, the product rounded to nearest.
   * The standard value z has 32 fraction bits, and its tails are right to beyond 6 deviations; it
   * never passes 9.62.
   *
   * @throws IllegalArgumentException if the deviation is negative
   * @throws ArithmeticException if the result does not fit
   */
  public FP gaussian(FP mean, FP deviation) {
    return FP.ofRaw(gaussianRaw(mean.raw(), deviation.raw()));
  }

  /**
   * Returns {@link #gaussian} on raw values.
   *
   * @throws IllegalArgumentException if the deviation is negative
   * @throws ArithmeticException if the result does not fit
   */
  public long gaussianRaw(long mean, long deviation) {
    Arguments.notNegativeRaw("deviation", deviation);
    return advance(FPRaw.add(mean, FPRaw.mul(deviation, Gaussian.standard(peek()))));
  }

  /**
   * Returns an exponentially distributed number, such as the wait for an event that comes once in
   * {@code mean} on average: mean x a standard value, rounded to nearest.
   *
   * @throws IllegalArgumentException if the mean is negative
   * @throws ArithmeticException if the result does not fit
   */
  public FP exponential(FP mean) {
    return FP.ofRaw(exponentialRaw(mean.raw()));
  }

  /**
   * Returns {@link #exponential} on raw values.
   *
   * @throws IllegalArgumentException if the mean is negative
   * @throws ArithmeticException if the result does not fit
   */
  public long exponentialRaw(long mean) {
    Arguments.notNegativeRaw("mean", mean);
    return advance(FPRaw.mul(mean, Exponential.standard(peek())));
  }

  /**
   * Returns a number in [min, max] whose density rises in a straight line to the mode and then
   * falls in one. It is rounded to nearest, ties upwards.
   *
   * @throws IllegalArgumentException if the mode is below min or above max
   */
  public FP triangular(FP min, FP mode, FP max) {
    return FP.ofRaw(triangularRaw(min.raw(), mode.raw(), max.raw()));
  }

  /**
   * Returns {@link #triangular} on raw values.
   *
   * @throws IllegalArgumentException if the mode is below min or above max
   */
  public long triangularRaw(long min, long mode, long max) {
    Arguments.orderedRaw(min, mode);
    Arguments.orderedRaw(mode, max);
    return Triangle.blend(nextLong(), min, mode, max);
  }

  // Geometry

  /** Returns a uniform direction in the plane. Its length is within 3 raw units of 1. */
  public FPVector2 onUnitCircle() {
    return Directions.onCircle(nextLong());
  }

  /** Returns a uniform direction in space. Its length is within 4 raw units of 1. */
  public FPVector3 onUnitSphere() {
    return Directions.onSphere(nextLong());
  }

  /** Returns a uniform point whose exact length is under 1. */
  public FPVector2 insideUnitCircle() {
    return Ball.insideCircle(nextLong());
  }

  /** Returns a point whose exact length is under 1, uniform down to cubes 2^-20 across. */
  public FPVector3 insideUnitSphere() {
    return Ball.insideSphere(nextLong());
  }

  /** Returns a uniform rotation of the plane. Its length is within 3 raw units of 1. */
  public FPRotation2 rotation2() {
    return Directions.rotation(nextLong());
  }

  /** Returns a uniform rotation of space. Its length is within 4 raw units of 1. */
  public FPQuaternion quaternion() {
    return Directions.quaternion(nextLong());
  }

  /**
   * Returns a point of the rectangle from min to max, edges included, exactly uniform.
   *
   * @throws IllegalArgumentException if max is below min on an axis
   */
  public FPVector2 inBox(FPVector2 min, FPVector2 max) {
    return advance(Box.point(peek(), min, max));
  }

  /**
   * Returns a point of the box from min to max, faces included, exactly uniform.
   *
   * @throws IllegalArgumentException if max is below min on an axis
   */
  public FPVector3 inBox(FPVector3 min, FPVector3 max) {
    return advance(Box.point(peek(), min, max));
  }

  /**
   * Returns a point, uniform by area, whose exact length is in [inner, outer]. Equal radii make a
   * circle, which few points lie on exactly: the length is then up to 1 raw unit short.
   *
   * @throws IllegalArgumentException if the inner radius is negative or above the outer
   */
  public FPVector2 inRing(FP inner, FP outer) {
    Arguments.orderedRaw(Arguments.notNegativeRaw("inner radius", inner.raw()), outer.raw());
    return Ring.point(nextLong(), inner.raw(), outer.raw());
  }

  /**
   * Returns a point, uniform by area, that is exactly inside the triangle or on its edge. The
   * corners may wind either way.
   *
   * @throws IllegalArgumentException if the corners are in line
   */
  public FPVector2 inTriangle(FPVector2 a, FPVector2 b, FPVector2 c) {
    return advance(Triangle.point(peek(), a, b, c));
  }

  // Bulk fills

  /**
   * Fills [from, to) of the array as repeated calls of {@link #nextLong} would.
   *
   * @throws IndexOutOfBoundsException if [from, to) is not within the array
   */
  public void fillLongs(long[] out, int from, int to) {
    int count = Slices.require(out.length, from, to);
    LongFills.words(counter, out, from, to);
    skip(count);
  }

  /**
   * Fills [from, to) of the array as repeated calls of {@link #nextInt} would.
   *
   * @throws IndexOutOfBoundsException if [from, to) is not within the array
   */
  public void fillInts(int[] out, int from, int to) {
    int count = Slices.require(out.length, from, to);
    IntFills.highHalves(counter, scratchFor(count), out, from, to);
    skip(count);
  }

  /**
   * Fills [from, to) of the array as repeated calls of {@link #value01Raw} would.
   *
   * @throws IndexOutOfBoundsException if [from, to) is not within the array
   */
  public void fillValue01Raw(long[] out, int from, int to) {
    int count = Slices.require(out.length, from, to);
    LongFills.highHalves(counter, out, from, to);
    skip(count);
  }

  /**
   * Fills [from, to) of the array as repeated calls of {@link #range(int, int)} would.
   *
   * @throws IndexOutOfBoundsException if [from, to) is not within the array
   * @throws IllegalArgumentException if max is not above min
   */
  public void fillRange(int[] out, int from, int to, int min, int max) {
    int count = Slices.require(out.length, from, to);
    IntFills.range(counter, scratchFor(count), out, from, to, min, Arguments.span(min, max));
    skip(count);
  }

  /**
   * Fills [from, to) of the array as repeated calls of {@link #range(long, long)} would.
   *
   * @throws IndexOutOfBoundsException if [from, to) is not within the array
   * @throws IllegalArgumentException if max is not above min
   */
  public void fillRange(long[] out, int from, int to, long min, long max) {
    int count = Slices.require(out.length, from, to);
    LongFills.range(counter, out, from, to, min, Arguments.span(min, max));
    skip(count);
  }

  /**
   * Returns a view of this stream for APIs that demand a {@code java.util.Random}. Each of its
   * {@code nextInt}, {@code nextLong}, {@code nextBoolean}, {@code nextFloat}, {@code nextDouble}
   * and {@code nextGaussian} calls is one draw of this stream, and {@code setSeed} throws {@code
   * UnsupportedOperationException}. What the JDK builds on those, such as {@code ints()} or {@code
   * Collections.shuffle}, is outside the stream format.
   */
  @AuditExempt("The view draws from this stream")
  public Random asRandom() {
    return new RandomAdapter(this);
  }

  /** Writes the key and the position. */
  @Override
  public void describe(StateWriter out) {
    out.write("key", key);
    out.write("position", position());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof RandomStream
        && ((RandomStream) other).key == key
        && ((RandomStream) other).counter == counter;
  }

  @Override
  public int hashCode() {
    return 31 * Long.hashCode(key) + Long.hashCode(position());
  }

  @Override
  public String toString() {
    return "RandomStream(key " + key + ", position " + position() + ")";
  }

  private long below(long bound) {
    return Bounded.below(nextLong(), bound);
  }

  private int belowInt(long bound) {
    return Bounded.belowInt(advance(counter), bound);
  }

  /** Returns the first word of the next draw. A sampler that may throw advances afterwards. */
  private long peek() {
    return Words.mix(counter);
  }

  private long advance(long result) {
    skipOne();
    return result;
  }

  private <T> T advance(T result) {
    skipOne();
    return result;
  }

  private long[] scratchFor(int count) {
    scratch = IntFills.scratchFor(count, scratch);
    return scratch;
  }

  private void skipOne() {
    counter = Words.next(counter);
  }

  private void skip(int draws) {
    counter += draws * Words.GAMMA;
  }

  /**
   * Writes the stream.
   *
   * @serialData the key as a field, then the position as a long
   */
  private void writeObject(ObjectOutputStream out) throws IOException {
    out.defaultWriteObject();
    out.writeLong(position());
  }

  private void readObject(ObjectInputStream in) throws IOException, ClassNotFoundException {
    in.defaultReadObject();
    seek(in.readLong());
  }
}
