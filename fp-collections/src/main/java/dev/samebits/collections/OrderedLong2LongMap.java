package dev.samebits.collections;

import dev.samebits.collections.internal.Column;
import dev.samebits.collections.internal.Cursor;
import dev.samebits.collections.internal.LongTable;
import dev.samebits.collections.internal.SerialForm;
import dev.samebits.collections.internal.view.EntryView;
import dev.samebits.collections.internal.view.LongValueView;
import dev.samebits.collections.internal.view.SlotEntry;
import it.unimi.dsi.fastutil.longs.Long2LongFunction;
import it.unimi.dsi.fastutil.longs.Long2LongMap;
import it.unimi.dsi.fastutil.longs.LongCollection;
import it.unimi.dsi.fastutil.longs.LongLongBiConsumer;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.LongBinaryOperator;
import java.util.function.LongFunction;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.NullUnmarked;

/**
 * An insertion-ordered map from longs to longs.
 *
 * @see AbstractOrderedMap
 */
// The inherited boxed methods implement ones that fastutil deprecates; JSpecify is not passed on.
@SuppressWarnings({"deprecation", "exports"})
@NullUnmarked // Else Kotlin cannot tell the boxed overloads from the primitive ones.
public final class OrderedLong2LongMap extends AbstractOrderedMap<Long, Long>
    implements Long2LongMap, Serializable {
  private static final long serialVersionUID = 1;

  private transient LongTable table;
  private transient Column.OfLong values;
  private transient long defaultValue;

  /** Makes an empty map. */
  public OrderedLong2LongMap() {
    this(0);
  }

  /**
   * Makes an empty map that keeps room for {@code expectedSize} entries.
   *
   * @throws IllegalArgumentException if that is negative or over 2^29
   */
  public OrderedLong2LongMap(int expectedSize) {
    allocate(expectedSize);
  }

  /**
   * Makes a map of the source's entries, in its order.
   *
   * @throws IllegalArgumentException if it has several and no defined order; see {@link
   *     #putAllSorted(Map)}
   */
  public OrderedLong2LongMap(Map<? extends Long, ? extends Long> source) {
    this();
    putAll(source);
  }

  /**
   * Returns the key at a position in the order.
   *
   * @throws IndexOutOfBoundsException unless the index is from 0 to size - 1
   */
  public long keyAt(int index) {
    return table.keyIn(table.slotAt(index));
  }

  /**
   * Returns the first key.
   *
   * @throws NoSuchElementException if the map is empty
   */
  public long firstKey() {
    return table.keyIn(table.firstSlot());
  }

  /**
   * Returns the last key.
   *
   * @throws NoSuchElementException if the map is empty
   */
  public long lastKey() {
    return table.keyIn(table.lastSlot());
  }

  /**
   * Returns the value at a position in the order.
   *
   * @throws IndexOutOfBoundsException unless the index is from 0 to size - 1
   */
  public long valueAt(int index) {
    return values.getLong(table.slotAt(index));
  }

  /**
   * Removes the first entry and returns its value.
   *
   * @throws NoSuchElementException if the map is empty
   */
  public long removeFirst() {
    return take(table.firstSlot());
  }

  /**
   * Removes the last entry and returns its value.
   *
   * @throws NoSuchElementException if the map is empty
   */
  public long removeLast() {
    return take(table.lastSlot());
  }

  /**
   * Removes the entry at a position in the order and returns its value.
   *
   * @throws IndexOutOfBoundsException unless the index is from 0 to size - 1
   */
  public long removeAt(int index) {
    return take(table.slotAt(index));
  }

  /** Returns an independent map of the same entries in the same order. */
  public OrderedLong2LongMap copy() {
    OrderedLong2LongMap copy = new OrderedLong2LongMap();
    copy.restoreFrom(this);
    return copy;
  }

  /** Becomes a {@link #copy} of the source, without allocating once this map is big enough. */
  public void restoreFrom(OrderedLong2LongMap source) {
    table.restoreFrom(source.table);
    defaultReturnValue(source.defaultReturnValue());
  }

  /**
   * Adds an amount to the value of a key and returns the sum. An absent key starts from zero,
   * whatever the default return value.
   *
   * @throws ArithmeticException if the sum does not fit; the map is then unchanged
   */
  public long accumulate(long key, long amount) {
    try {
      return mergeLong(key, amount, (LongBinaryOperator) Math::addExact);
    } catch (ArithmeticException e) {
      throw new ArithmeticException(
          "Adding " + amount + " to " + get(key) + " at key " + key + " overflows a long");
    }
  }

  @Override
  public boolean containsKey(long key) {
    return table.contains(key);
  }

  @Override
  public boolean containsValue(long value) {
    return values().contains(value);
  }

  @Override
  public long get(long key) {
    return getOrDefault(key, defaultValue);
  }

  @Override
  public long getOrDefault(long key, long ifAbsent) {
    int slot = table.slotOf(key);
    return slot < 0 ? ifAbsent : values.getLong(slot);
  }

  @Override
  public long put(long key, long value) {
    int added = table.add(key);
    long previous = added < 0 ? defaultValue : values.getLong(added);
    values.setLong(added < 0 ? ~added : added, value);
    return previous;
  }

  @Override
  public long remove(long key) {
    int slot = table.detach(key);
    if (slot < 0) {
      return defaultValue;
    }
    long value = values.getLong(slot);
    table.vacate(slot);
    return value;
  }

  @Override
  public long computeIfAbsent(long key, LongUnaryOperator function) {
    Objects.requireNonNull(function);
    int slot = table.slotOf(key);
    if (slot >= 0) {
      return values.getLong(slot);
    }
    int version = table.version();
    long value = function.applyAsLong(key);
    table.requireVersion(version);
    put(key, value);
    return value;
  }

  @Override
  public long computeIfAbsent(long key, Long2LongFunction function) {
    Objects.requireNonNull(function);
    return containsKey(key) || defines(() -> function.containsKey(key))
        ? computeIfAbsent(key, (LongUnaryOperator) function)
        : defaultValue;
  }

  @Override
  public long computeIfAbsentNullable(long key, LongFunction<? extends Long> function) {
    Objects.requireNonNull(function);
    Long value = super.computeIfAbsent(key, function::apply);
    return value == null ? defaultValue : value;
  }

  @Override
  public long computeIfPresent(
      long key, BiFunction<? super Long, ? super Long, ? extends Long> function) {
    return Long2LongMap.super.computeIfPresent(key, checked(function));
  }

  @Override
  public long compute(long key, BiFunction<? super Long, ? super Long, ? extends Long> function) {
    return Long2LongMap.super.compute(key, checked(function));
  }

  @Override
  public long merge(
      long key, long value, BiFunction<? super Long, ? super Long, ? extends Long> function) {
    return Long2LongMap.super.merge(key, value, checked(function));
  }

  @Override
  public long mergeLong(long key, long value, LongBinaryOperator function) {
    Objects.requireNonNull(function);
    int slot = table.slotOf(key);
    if (slot < 0) {
      put(key, value);
      return value;
    }
    int version = table.version();
    long merged = function.applyAsLong(values.getLong(slot), value);
    table.requireVersion(version);
    values.setLong(slot, merged);
    return merged;
  }

  @Override
  public void forEach(LongLongBiConsumer action) {
    Objects.requireNonNull(action);
    for (Cursor cursor = new Cursor(table); cursor.hasNext(); ) {
      int slot = cursor.nextSlot();
      action.accept(table.keyIn(slot), values.getLong(slot));
    }
  }

  /** Returns a view of the keys, which can do all that a set can but gain keys. */
  @Override
  public OrderedLongSet keySet() {
    return new OrderedLongSet(table);
  }

  @Override
  public LongCollection values() {
    return new LongValueView(table, values);
  }

  @Override
  public FastEntrySet long2LongEntrySet() {
    return new Entries();
  }

  @Override
  public long defaultReturnValue() {
    return defaultValue;
  }

  @Override
  public void defaultReturnValue(long value) {
    defaultValue = value;
  }

  @Override
  LongTable table() {
    return table;
  }

  @Override
  Column.OfLong valueColumn() {
    return values;
  }

  private void allocate(int expectedSize) {
    values = new Column.OfLong();
    table = new LongTable(values, expectedSize);
  }

  private void writeObject(ObjectOutputStream out) throws IOException {
    out.defaultWriteObject();
    out.writeLong(defaultValue);
    SerialForm.write(out, table, values);
  }

  private void readObject(ObjectInputStream in) throws IOException, ClassNotFoundException {
    in.defaultReadObject();
    allocate(0);
    defaultValue = in.readLong();
    SerialForm.read(in, table, values);
  }

  private final class Entries extends EntryView<Long2LongMap.Entry> implements FastEntrySet {
    Entries() {
      super(table, values);
    }

    @Override
    protected Long2LongMap.Entry newEntry() {
      return new SlotEntry.OfLongs(table, values);
    }
  }
}
