package dev.samebits.collections;

import dev.samebits.collections.internal.Bulk;
import dev.samebits.collections.internal.Column;
import dev.samebits.collections.internal.Cursor;
import dev.samebits.collections.internal.SlotTable;
import dev.samebits.collections.internal.SourceOrder;
import dev.samebits.math.state.Describable;
import dev.samebits.math.state.StateWriter;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * What all the insertion-ordered maps share. The {@linkplain dev.samebits.collections package}
 * lists their rules.
 *
 * <p>An entry that was handed out keeps its key, and reads and writes that key's value for as long
 * as the map has it. Only fastutil's {@code fastIterator} and {@code fastForEach} reuse an entry.
 */
@SuppressWarnings("exports") // JSpecify is not passed on, so that users need not have it.
public abstract class AbstractOrderedMap<K extends @Nullable Object, V extends @Nullable Object>
    implements Map<K, V>, Describable {
  AbstractOrderedMap() {}

  abstract SlotTable<K> table();

  abstract Column<V> valueColumn();

  /** Returns what the methods of {@link Map} answer for a missing key. */
  @Nullable V missing() {
    return null;
  }

  @Override
  public int size() {
    return table().size();
  }

  @Override
  public boolean isEmpty() {
    return size() == 0;
  }

  @Override
  public void clear() {
    table().clear();
  }

  @Override
  public boolean containsKey(@Nullable Object key) {
    return table().containsBoxed(key);
  }

  @Override
  public boolean containsValue(@Nullable Object value) {
    for (Cursor cursor = new Cursor(table()); cursor.hasNext(); ) {
      if (Objects.equals(value, valueColumn().get(cursor.nextSlot()))) {
        return true;
      }
    }
    return false;
  }

  @Override
  public @Nullable V get(@Nullable Object key) {
    return getOrDefault(key, missing());
  }

  @Override
  public @Nullable V getOrDefault(@Nullable Object key, @Nullable V defaultValue) {
    return valueIn(table().slotOfBoxed(key), defaultValue);
  }

  @Override
  public @Nullable V put(K key, V value) {
    valueColumn().requireStorable(value);
    return store(table().addBoxed(key), value, missing());
  }

  @Override
  public @Nullable V remove(@Nullable Object key) {
    int slot = table().slotOfBoxed(key);
    return slot < 0 ? missing() : take(slot);
  }

  /**
   * Puts the source's entries, in its order.
   *
   * @throws IllegalArgumentException if it has several entries and no defined order; see {@link
   *     #putAllSorted(Map)}
   */
  @Override
  public void putAll(Map<? extends K, ? extends V> source) {
    SourceOrder.require(source);
    requireStorable(source);
    for (Map.Entry<? extends K, ? extends V> entry : source.entrySet()) {
      put(entry.getKey(), entry.getValue());
    }
  }

  /**
   * Puts the entries of any map, in the natural order of their keys.
   *
   * @throws ClassCastException if the keys are not comparable
   * @throws IllegalArgumentException if two keys compare as equal
   */
  public void putAllSorted(Map<? extends K, ? extends V> source) {
    putAllSorted(source, Bulk::compareNaturally);
  }

  /**
   * Puts the entries of any map, in the given order of their keys.
   *
   * @throws IllegalArgumentException if two keys compare as equal
   */
  @SuppressWarnings("NullAway") // The source has each key, so get returns a V.
  public void putAllSorted(Map<? extends K, ? extends V> source, Comparator<? super K> keyOrder) {
    requireStorable(source);
    int version = table().version();
    List<K> keys = Bulk.<K>sorted(source.keySet(), keyOrder);
    table().requireVersion(version);
    for (K key : keys) {
      put(key, source.get(key));
    }
  }

  @Override
  public @Nullable V computeIfAbsent(K key, Function<? super K, ? extends @Nullable V> function) {
    Objects.requireNonNull(function);
    V present = getOrDefault(key, null);
    if (present != null) {
      return present;
    }
    int version = table().version();
    V value = function.apply(key);
    table().requireVersion(version);
    return value == null ? missing() : putOrRemove(key, value);
  }

  @Override
  public @Nullable V computeIfPresent(
      K key, BiFunction<? super K, ? super V, ? extends @Nullable V> function) {
    Objects.requireNonNull(function);
    V present = getOrDefault(key, null);
    return present == null ? missing() : putOrRemove(key, call(function, key, present));
  }

  @Override
  @SuppressWarnings("NullAway") // It does not see that the function takes null.
  public @Nullable V compute(
      K key, BiFunction<? super K, ? super @Nullable V, ? extends @Nullable V> function) {
    return putOrRemove(key, call(function, key, getOrDefault(key, null)));
  }

  @Override
  public @Nullable V merge(
      K key, V value, BiFunction<? super V, ? super V, ? extends @Nullable V> function) {
    Objects.requireNonNull(value);
    Objects.requireNonNull(function);
    V present = getOrDefault(key, null);
    return putOrRemove(key, present == null ? value : call(function, present, value));
  }

  @Override
  public void forEach(BiConsumer<? super K, ? super V> action) {
    Objects.requireNonNull(action);
    Column<K> keys = table().keys();
    Column<V> values = valueColumn();
    for (Cursor cursor = new Cursor(table()); cursor.hasNext(); ) {
      int slot = cursor.nextSlot();
      action.accept(keys.get(slot), values.get(slot));
    }
  }

  @Override
  public void replaceAll(BiFunction<? super K, ? super V, ? extends V> function) {
    Objects.requireNonNull(function);
    Column<K> keys = table().keys();
    Column<V> values = valueColumn();
    for (Cursor cursor = new Cursor(table()); cursor.hasNext(); ) {
      int slot = cursor.nextSlot();
      replaceIn(slot, call(function, keys.get(slot), values.get(slot)));
    }
  }

  /**
   * Replaces each value by the function's result for it, in order. With a function that copies a
   * value, this makes a snapshot of mutable values deep.
   */
  public void replaceValues(UnaryOperator<V> function) {
    Objects.requireNonNull(function);
    int version = table().version();
    for (Cursor cursor = new Cursor(table()); cursor.hasNext(); ) {
      int slot = cursor.nextSlot();
      V value = function.apply(valueColumn().get(slot));
      table().requireVersion(version);
      replaceIn(slot, value);
    }
  }

  /**
   * Sorts the entries by the natural order of their keys. Keys added later still go last.
   *
   * @throws ClassCastException if the keys are not comparable
   */
  public void sortByKey() {
    table().sort(table()::compareKeys);
  }

  /** Sorts the entries by key, stably. If the comparator throws, the order stays as it was. */
  public void sortByKey(Comparator<? super K> order) {
    Bulk.sort(table(), table().keys(), order);
  }

  /** Sorts the entries by value, stably. If the comparator throws, the order stays as it was. */
  public void sortByValue(Comparator<? super V> order) {
    Bulk.sort(table(), valueColumn(), order);
  }

  /** Returns whether the other map has equal keys and values in the same order. */
  public boolean equalsInOrder(AbstractOrderedMap<K, V> other) {
    return Bulk.equalInOrder(entrySet(), other.entrySet());
  }

  /** Writes the size, then each key and value in order. The default return value is left out. */
  @Override
  public void describe(StateWriter out) {
    out.beginMap(StateWriter.UNNAMED, size());
    Column<K> keys = table().keys();
    Column<V> values = valueColumn();
    for (Cursor cursor = new Cursor(table()); cursor.hasNext(); ) {
      int slot = cursor.nextSlot();
      keys.describe(out, slot);
      values.describe(out, slot);
    }
    out.end();
  }

  /** Ignores order, as {@link Map} requires; see {@link #equalsInOrder}. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Map && entrySet().equals(((Map<?, ?>) other).entrySet());
  }

  @Override
  public int hashCode() {
    return entrySet().hashCode();
  }

  @Override
  public String toString() {
    StringBuilder text = new StringBuilder("{");
    String separator = "";
    for (Map.Entry<K, V> entry : entrySet()) {
      text.append(separator).append(entry);
      separator = ", ";
    }
    return text.append('}').toString();
  }

  final @Nullable V valueIn(int slot, @Nullable V ifAbsent) {
    return slot < 0 ? ifAbsent : valueColumn().get(slot);
  }

  /** Stores a value for a key just given to the table's add, and returns what it replaces. */
  final @Nullable V store(int added, V value, @Nullable V ifNew) {
    V previous = valueIn(added, ifNew);
    valueColumn().set(added < 0 ? ~added : added, value);
    return previous;
  }

  /** Finishes removing a key just given to the table's detach, and returns its value. */
  final @Nullable V vacate(int detached, @Nullable V ifAbsent) {
    if (detached < 0) {
      return ifAbsent;
    }
    V value = valueColumn().get(detached);
    table().vacate(detached);
    return value;
  }

  /** Removes the entry in a live slot, and returns its value. */
  final V take(int slot) {
    V value = valueColumn().get(slot);
    table().removeSlot(slot);
    return value;
  }

  /** Wraps a callback for one of fastutil's default methods, which do not check for changes. */
  final <A extends @Nullable Object, B extends @Nullable Object, R extends @Nullable Object>
      BiFunction<A, B, R> checked(BiFunction<A, B, R> function) {
    Objects.requireNonNull(function);
    return (first, second) -> call(function, first, second);
  }

  /** Asks whether a user's partial function has a key, which is a callback like any other. */
  final boolean defines(BooleanSupplier functionHasKey) {
    int version = table().version();
    boolean defined = functionHasKey.getAsBoolean();
    table().requireVersion(version);
    return defined;
  }

  private <A extends @Nullable Object, B extends @Nullable Object, R extends @Nullable Object>
      R call(BiFunction<A, B, R> function, A first, B second) {
    int version = table().version();
    R result = function.apply(first, second);
    table().requireVersion(version);
    return result;
  }

  private @Nullable V putOrRemove(K key, @Nullable V value) {
    if (value == null) {
      table().removeBoxed(key);
      return missing();
    }
    put(key, value);
    return value;
  }

  private void replaceIn(int slot, V value) {
    valueColumn().requireStorable(value);
    valueColumn().set(slot, value);
  }

  private void requireStorable(Map<? extends K, ? extends V> source) {
    for (Map.Entry<? extends K, ? extends V> entry : source.entrySet()) {
      table().keys().requireStorable(entry.getKey());
      valueColumn().requireStorable(entry.getValue());
    }
  }
}
