package dev.samebits.collections;

import dev.samebits.collections.internal.Cursor;
import dev.samebits.collections.internal.IntTable;
import dev.samebits.collections.internal.view.EntryView;
import dev.samebits.collections.internal.view.SlotEntry;
import dev.samebits.collections.internal.view.ValueView;
import it.unimi.dsi.fastutil.ints.Int2ObjectFunction;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.IntObjectBiConsumer;
import it.unimi.dsi.fastutil.objects.ObjectCollection;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import org.jspecify.annotations.NullUnmarked;
import org.jspecify.annotations.Nullable;

/** The typed face of both int-keyed maps, which differ in how they store values. */
@SuppressWarnings("deprecation") // fastutil deprecates the boxed methods that are inherited here.
@NullUnmarked // Else Kotlin cannot tell the boxed overloads from the primitive ones.
abstract class IntKeyedMap<V extends @Nullable Object> extends AbstractOrderedMap<Integer, V>
    implements Int2ObjectMap<V> {
  private @Nullable V defaultValue;

  @Override
  abstract IntTable table();

  /**
   * Returns the key at a position in the order.
   *
   * @throws IndexOutOfBoundsException unless the index is from 0 to size - 1
   */
  public int keyAt(int index) {
    return table().keyIn(table().slotAt(index));
  }

  /**
   * Returns the first key.
   *
   * @throws NoSuchElementException if the map is empty
   */
  public int firstKey() {
    return table().keyIn(table().firstSlot());
  }

  /**
   * Returns the last key.
   *
   * @throws NoSuchElementException if the map is empty
   */
  public int lastKey() {
    return table().keyIn(table().lastSlot());
  }

  /**
   * Returns the value at a position in the order.
   *
   * @throws IndexOutOfBoundsException unless the index is from 0 to size - 1
   */
  public V valueAt(int index) {
    return valueColumn().get(table().slotAt(index));
  }

  /**
   * Removes the first entry and returns its value.
   *
   * @throws NoSuchElementException if the map is empty
   */
  public V removeFirst() {
    return take(table().firstSlot());
  }

  /**
   * Removes the last entry and returns its value.
   *
   * @throws NoSuchElementException if the map is empty
   */
  public V removeLast() {
    return take(table().lastSlot());
  }

  /**
   * Removes the entry at a position in the order and returns its value.
   *
   * @throws IndexOutOfBoundsException unless the index is from 0 to size - 1
   */
  public V removeAt(int index) {
    return take(table().slotAt(index));
  }

  @Override
  public boolean containsKey(int key) {
    return table().contains(key);
  }

  @Override
  public @Nullable V get(int key) {
    return valueIn(table().slotOf(key), defaultValue);
  }

  @Override
  public @Nullable V getOrDefault(int key, @Nullable V ifAbsent) {
    return valueIn(table().slotOf(key), ifAbsent);
  }

  @Override
  public @Nullable V put(int key, V value) {
    valueColumn().requireStorable(value);
    return store(table().add(key), value, defaultValue);
  }

  @Override
  public @Nullable V remove(int key) {
    return vacate(table().detach(key), defaultValue);
  }

  @Override
  public V computeIfAbsent(int key, IntFunction<? extends V> function) {
    Objects.requireNonNull(function);
    int slot = table().slotOf(key);
    if (slot >= 0) {
      return valueColumn().get(slot);
    }
    int version = table().version();
    V value = function.apply(key);
    table().requireVersion(version);
    put(key, value);
    return value;
  }

  @Override
  public @Nullable V computeIfAbsent(int key, Int2ObjectFunction<? extends V> function) {
    Objects.requireNonNull(function);
    int slot = table().slotOf(key);
    return slot < 0 && defines(() -> function.containsKey(key))
        ? computeIfAbsent(key, (IntFunction<? extends V>) function)
        : valueIn(slot, defaultValue);
  }

  @Override
  public @Nullable V computeIfPresent(
      int key, BiFunction<? super Integer, ? super V, ? extends V> function) {
    return Int2ObjectMap.super.computeIfPresent(key, checked(function));
  }

  @Override
  public @Nullable V compute(
      int key, BiFunction<? super Integer, ? super V, ? extends V> function) {
    return Int2ObjectMap.super.compute(key, checked(function));
  }

  @Override
  public @Nullable V merge(
      int key, V value, BiFunction<? super V, ? super V, ? extends V> function) {
    return Int2ObjectMap.super.merge(key, value, checked(function));
  }

  @Override
  public void forEach(IntObjectBiConsumer<? super V> action) {
    Objects.requireNonNull(action);
    for (Cursor cursor = new Cursor(table()); cursor.hasNext(); ) {
      int slot = cursor.nextSlot();
      action.accept(table().keyIn(slot), valueColumn().get(slot));
    }
  }

  /** Returns a view of the keys, which can do all that a set can but gain keys. */
  @Override
  public OrderedIntSet keySet() {
    return new OrderedIntSet(table());
  }

  @Override
  public ObjectCollection<V> values() {
    return new ValueView<>(table(), valueColumn());
  }

  @Override
  public FastEntrySet<V> int2ObjectEntrySet() {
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

  private final class Entries extends EntryView<Int2ObjectMap.Entry<V>> implements FastEntrySet<V> {
    Entries() {
      super(table(), valueColumn());
    }

    @Override
    protected Int2ObjectMap.Entry<V> newEntry() {
      return new SlotEntry.IntKeyed<>(table(), valueColumn());
    }
  }
}
