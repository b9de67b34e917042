package dev.samebits.collections;

import dev.samebits.collections.internal.Column;
import dev.samebits.collections.internal.Cursor;
import dev.samebits.collections.internal.LongTable;
import dev.samebits.collections.internal.SerialForm;
import dev.samebits.collections.internal.view.EntryView;
import dev.samebits.collections.internal.view.SlotEntry;
import dev.samebits.collections.internal.view.ValueView;
import it.unimi.dsi.fastutil.longs.Long2ObjectFunction;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.LongObjectBiConsumer;
import it.unimi.dsi.fastutil.objects.ObjectCollection;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.LongFunction;
import org.jspecify.annotations.NullUnmarked;
import org.jspecify.annotations.Nullable;

/**
 * An insertion-ordered map from longs, such as entity ids, to objects. Values may be null.
 *
 * @see AbstractOrderedMap
 */
// The inherited boxed methods implement ones that fastutil deprecates; JSpecify is not passed on.
@SuppressWarnings({"deprecation", "exports"})
@NullUnmarked // Else Kotlin cannot tell the boxed overloads from the primitive ones.
public final class OrderedLong2ObjectMap<V extends @Nullable Object>
    extends AbstractOrderedMap<Long, V> implements Long2ObjectMap<V>, Serializable {
  private static final long serialVersionUID = 1;

  private transient LongTable table;
  private transient Column.OfObject<V> values;
  private transient @Nullable V defaultValue;

  /** Makes an empty map. */
  public OrderedLong2ObjectMap() {
    this(0);
  }

  /**
   * Makes an empty map that keeps room for {@code expectedSize} entries.
   *
   * @throws IllegalArgumentException if that is negative or over 2^29
   */
  public OrderedLong2ObjectMap(int expectedSize) {
    allocate(expectedSize);
  }

  /**
   * Makes a map of the source's entries, in its order.
   *
   * @throws IllegalArgumentException if it has several and no defined order; see {@link
   *     #putAllSorted(Map)}
   */
  public OrderedLong2ObjectMap(Map<? extends Long, ? extends V> source) {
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
  public V valueAt(int index) {
    return values.get(table.slotAt(index));
  }

  /**
   * Removes the first entry and returns its value.
   *
   * @throws NoSuchElementException if the map is empty
   */
  public V removeFirst() {
    return take(table.firstSlot());
  }

  /**
   * Removes the last entry and returns its value.
   *
   * @throws NoSuchElementException if the map is empty
   */
  public V removeLast() {
    return take(table.lastSlot());
  }

  /**
   * Removes the entry at a position in the order and returns its value.
   *
   * @throws IndexOutOfBoundsException unless the index is from 0 to size - 1
   */
  public V removeAt(int index) {
    return take(table.slotAt(index));
  }

  /** Returns an independent map of the same entries in the same order. Values are shared. */
  public OrderedLong2ObjectMap<V> copy() {
    OrderedLong2ObjectMap<V> copy = new OrderedLong2ObjectMap<>();
    copy.restoreFrom(this);
    return copy;
  }

  /** Becomes a {@link #copy} of the source, without allocating once this map is big enough. */
  public void restoreFrom(OrderedLong2ObjectMap<V> source) {
    table.restoreFrom(source.table);
    defaultReturnValue(source.defaultReturnValue());
  }

  @Override
  public boolean containsKey(long key) {
    return table.contains(key);
  }

  @Override
  public @Nullable V get(long key) {
    return valueIn(table.slotOf(key), defaultValue);
  }

  @Override
  public @Nullable V getOrDefault(long key, @Nullable V ifAbsent) {
    return valueIn(table.slotOf(key), ifAbsent);
  }

  @Override
  public @Nullable V put(long key, V value) {
    return store(table.add(key), value, defaultValue);
  }

  @Override
  public @Nullable V remove(long key) {
    return vacate(table.detach(key), defaultValue);
  }

  @Override
  public V computeIfAbsent(long key, LongFunction<? extends V> function) {
    Objects.requireNonNull(function);
    int slot = table.slotOf(key);
    if (slot >= 0) {
      return values.get(slot);
    }
    int version = table.version();
    V value = function.apply(key);
    table.requireVersion(version);
    put(key, value);
    return value;
  }

  @Override
  public @Nullable V computeIfAbsent(long key, Long2ObjectFunction<? extends V> function) {
    Objects.requireNonNull(function);
    int slot = table.slotOf(key);
    return slot < 0 && defines(() -> function.containsKey(key))
        ? computeIfAbsent(key, (LongFunction<? extends V>) function)
        : valueIn(slot, defaultValue);
  }

  @Override
  public @Nullable V computeIfPresent(
      long key, BiFunction<? super Long, ? super V, ? extends V> function) {
    return Long2ObjectMap.super.computeIfPresent(key, checked(function));
  }

  @Override
  public @Nullable V compute(long key, BiFunction<? super Long, ? super V, ? extends V> function) {
    return Long2ObjectMap.super.compute(key, checked(function));
  }

  @Override
  public @Nullable V merge(
      long key, V value, BiFunction<? super V, ? super V, ? extends V> function) {
    return Long2ObjectMap.super.merge(key, value, checked(function));
  }

  @Override
  public void forEach(LongObjectBiConsumer<? super V> action) {
    Objects.requireNonNull(action);
    for (Cursor cursor = new Cursor(table); cursor.hasNext(); ) {
      int slot = cursor.nextSlot();
      action.accept(table.keyIn(slot), values.get(slot));
    }
  }

  /** Returns a view of the keys, which can do all that a set can but gain keys. */
  @Override
  public OrderedLongSet keySet() {
    return new OrderedLongSet(table);
  }

  @Override
  public ObjectCollection<V> values() {
    return new ValueView<>(table, values);
  }

  @Override
  public FastEntrySet<V> long2ObjectEntrySet() {
    return new Entries();
  }

  @Override
  public @Nullable V defaultReturnValue() {
    return defaultValue;
  }

  @Override
  public void defaultReturnValue(@Nullable V value) {
    defaultValue = value;
  }

  @Override
  LongTable table() {
    return table;
  }

  @Override
  Column.OfObject<V> valueColumn() {
    return values;
  }

  private void allocate(int expectedSize) {
    values = new Column.OfObject<>();
    table = new LongTable(values, expectedSize);
  }

  private void writeObject(ObjectOutputStream out) throws IOException {
    out.defaultWriteObject();
    out.writeObject(defaultReturnValue());
    SerialForm.write(out, table, values);
  }

  private void readObject(ObjectInputStream in) throws IOException, ClassNotFoundException {
    in.defaultReadObject();
    allocate(0);
    defaultReturnValue(SerialForm.<V>readElement(in));
    SerialForm.read(in, table, values);
  }

  private final class Entries extends EntryView<Long2ObjectMap.Entry<V>>
      implements FastEntrySet<V> {
    Entries() {
      super(table, values);
    }

    @Override
    protected Long2ObjectMap.Entry<V> newEntry() {
      return new SlotEntry.LongKeyed<>(table, values);
    }
  }
}
