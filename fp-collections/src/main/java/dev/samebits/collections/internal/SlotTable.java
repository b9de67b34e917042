package dev.samebits.collections.internal;

import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.ints.IntComparator;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/**
 * Entries in dense columns, in insertion order. A subclass adds the hash index from key to slot.
 *
 * <p>A removal leaves a hole. Holes are squeezed out when the columns are full or three quarters
 * empty, which takes amortised constant time. Slots move only in a structural change, and no slot
 * number ever reaches a user.
 */
public abstract class SlotTable<K extends @Nullable Object> {
  /** The slot of a key that is not there. */
  static final int ABSENT = -1;

  /** The keys that a new index has room for. */
  static final int LEAST_INDEXED = 6;

  private static final int LEAST_CAPACITY = 8;
  private static final int MOST_EXPECTED = 1 << 29;

  private final Column<K> keys;
  private final @Nullable Column<?> values;

  /** The size that the user asked room for. The arrays never shrink below it. */
  final int expectedSize;

  Holes holes;
  private int capacity;
  private int size;

  /** The first live slot, or 0 if there is none. */
  private int head;

  /** One past the last live slot. Always below the capacity, so that a new key has its slot. */
  private int end;

  private int version;

  SlotTable(Column<K> keys, @Nullable Column<?> values, int expectedSize) {
    if (expectedSize < 0 || expectedSize > MOST_EXPECTED) {
      throw new IllegalArgumentException(
          "The expected size must be from 0 to " + MOST_EXPECTED + ", not " + expectedSize);
    }
    this.keys = keys;
    this.values = values;
    this.expectedSize = expectedSize;
    resize(leastCapacity());
  }

  /** Returns the slot of a key of any type, or a negative number if it is absent. */
  public abstract int slotOfBoxed(@Nullable Object key);

  /** Returns whether a key of any type is present. */
  public boolean containsBoxed(@Nullable Object key) {
    return slotOfBoxed(key) >= 0;
  }

  /** Returns the slot of a key that was present; else appends it and returns {@code ~slot}. */
  public abstract int addBoxed(K key);

  /** Compares the keys of two slots by their natural order. */
  public abstract int compareKeys(int slot, int otherSlot);

  abstract void unindex(int slot);

  /** Returns the index's own array of slots. Empty buckets hold stale, non-negative numbers. */
  abstract int[] bucketSlots();

  abstract int bucketCount();

  abstract void copyIndexFrom(SlotTable<K> source);

  abstract void clearIndex();

  /**
   * Replaces the index by one that fits a table without holes. Only this shrinks it: reading the
   * dense keys is several times faster than fastutil's own search through sparse buckets.
   */
  abstract void rebuildIndex();

  /** Returns the column of keys. */
  public Column<K> keys() {
    return keys;
  }

  /** Returns the number of entries. */
  public final int size() {
    return size;
  }

  /** Returns a number that every structural change alters. */
  public final int version() {
    return version;
  }

  /** Throws if there was a structural change since {@link #version} returned {@code expected}. */
  public final void requireVersion(int expected) {
    Checks.unchanged(version, expected);
  }

  /** Throws if this is a map's table, which cannot gain a key without a value. */
  public final void requireKeysOnly() {
    if (values != null) {
      throw new UnsupportedOperationException("Keys cannot be added through a map's key set");
    }
  }

  /** Returns the slot of the entry at a position in the order. */
  public final int slotAt(int index) {
    Checks.index(index, size);
    return end - head == size ? head + index : holes.liveSlot(index);
  }

  /** Returns the slot of the first entry. */
  public final int firstSlot() {
    requireEntry();
    return head;
  }

  /** Returns the slot of the last entry. */
  public final int lastSlot() {
    requireEntry();
    return end - 1;
  }

  /** Removes the entry in a live slot. */
  public final void removeSlot(int slot) {
    unindex(slot);
    vacate(slot);
  }

  /** Removes a key of any type, and returns whether it was present. */
  public final boolean removeBoxed(@Nullable Object key) {
    int slot = slotOfBoxed(key);
    if (slot >= 0) {
      removeSlot(slot);
    }
    return slot >= 0;
  }

  /** Vacates the slot that detaching a key gave, and returns whether there was one. */
  public final boolean vacateIfAny(int detached) {
    if (detached >= 0) {
      vacate(detached);
    }
    return detached >= 0;
  }

  /** Removes the entry in a slot whose key has already left the index. */
  public final void vacate(int slot) {
    version++;
    size--;
    keys.release(slot);
    if (values != null) {
      values.release(slot);
    }
    if (slot == end - 1) {
      dropTail();
    } else {
      holes.add(slot);
      while (holes.contains(head)) {
        head++;
      }
    }
    if (Capacity.isOversized(capacity, Math.max(size, expectedSize))) {
      shrink();
    }
  }

  /** Removes every entry. */
  public final void clear() {
    version++;
    size = 0;
    forgetHoles();
    if (Math.max(capacity, indexRoom()) > Math.max(Capacity.KEPT_BY_CLEAR, 2 * expectedSize)) {
      shrink();
    } else {
      clearIndex();
    }
  }

  /** Sorts stably by a comparator of slots. If that throws, the order stays as it was. */
  public final void sort(IntComparator slotOrder) {
    int[] order = new int[size];
    Cursor cursor = new Cursor(this);
    for (int i = 0; i < order.length; i++) {
      order[i] = cursor.nextSlot();
    }
    int expected = version;
    IntArrays.mergeSort(
        order,
        (slot, otherSlot) -> {
          int sign = slotOrder.compare(slot, otherSlot);
          requireVersion(expected);
          return sign;
        });
    permute(order);
  }

  /** Becomes equal to a table of the same types, reusing the arrays where they are big enough. */
  public final void restoreFrom(SlotTable<K> source) {
    version++;
    if (source == this) {
      return;
    }
    // A first copy gets no spare room, since most are only ever read. One that is outgrown gets
    // all that the source has, so that it is not outgrown again at the next tick.
    int needed = capacity > source.end ? capacity : size == 0 ? source.end + 1 : source.capacity;
    copyColumn(source.keys, keys, source.end, needed);
    if (values != null && source.values != null) {
      copyColumn(source.values, values, source.end, needed);
    }
    if (needed == capacity) {
      holes.clear(end);
    } else {
      holes = new Holes(needed);
    }
    holes.copyFrom(source.holes, source.end);
    copyIndexFrom(source);
    capacity = needed;
    size = source.size;
    head = source.head;
    end = source.end;
  }

  final int head() {
    return head;
  }

  /** Returns the slot that the next new key takes. */
  final int end() {
    return end;
  }

  /** Counts the key just stored at {@link #end}, and returns its slot, which may have moved. */
  final int append() {
    version++;
    size++;
    if (++end == capacity) {
      makeRoom();
    }
    return end - 1;
  }

  private void requireEntry() {
    if (size == 0) {
      throw new NoSuchElementException("The collection is empty");
    }
  }

  private void dropTail() {
    end--;
    while (end > 0 && holes.contains(end - 1)) {
      holes.remove(--end);
    }
    head = Math.min(head, end);
  }

  private void shrink() {
    pack();
    resize(Math.max(2 * size, leastCapacity()));
    rebuildIndex();
  }

  /** Leaves at least a third of the slots free, which pays for the next compaction. */
  private void makeRoom() {
    if (Capacity.isOversized(indexRoom(), Math.max(size, expectedSize))) {
      // A restore has left an index too large to sweep at every compaction.
      shrink();
      return;
    }
    if (end != size) {
      holes.renumber(bucketSlots(), bucketCount(), end);
      pack();
    }
    if (size + size / 2 >= capacity) {
      resize(2 * size);
    }
  }

  /** Returns a number of keys that the index's arrays would not be too large for. */
  private int indexRoom() {
    return bucketSlots().length / 4;
  }

  private void pack() {
    int target = 0;
    for (int base = 0; base < end; base += Long.SIZE) {
      long live = holes.liveBits(base);
      if (end - base < Long.SIZE) {
        live &= (1L << (end - base)) - 1;
      }
      keys.pack(base, live, target);
      if (values != null) {
        values.pack(base, live, target);
      }
      target += Long.bitCount(live);
    }
    forgetHoles();
  }

  private void permute(int[] order) {
    version++;
    int[] newSlots = new int[end + 1];
    for (int i = 0; i < order.length; i++) {
      newSlots[order[i]] = i;
    }
    int[] bucketSlots = bucketSlots();
    for (int bucket = bucketCount() - 1; bucket >= 0; bucket--) {
      bucketSlots[bucket] = newSlots[Math.min(bucketSlots[bucket], end)];
    }
    keys.permute(order, capacity);
    if (values != null) {
      values.permute(order, capacity);
    }
    forgetHoles();
  }

  /** Records that the entries now fill the lowest slots. */
  private void forgetHoles() {
    keys.release(size, end);
    if (values != null) {
      values.release(size, end);
    }
    holes.clear(end);
    head = 0;
    end = size;
  }

  /** Needs a table without holes. */
  private void resize(int newCapacity) {
    keys.adoptCopy(keys.array(), newCapacity);
    if (values != null) {
      values.adoptCopy(values.array(), newCapacity);
    }
    holes = new Holes(newCapacity);
    capacity = newCapacity;
  }

  private void copyColumn(Column<?> source, Column<?> target, int sourceEnd, int newCapacity) {
    if (newCapacity == capacity) {
      System.arraycopy(source.array(), 0, target.array(), 0, sourceEnd);
      target.release(sourceEnd, Math.max(sourceEnd, end));
    } else {
      target.adoptCopy(source.array(), newCapacity);
    }
  }

  private int leastCapacity() {
    return Math.max(LEAST_CAPACITY, expectedSize + 1);
  }
}
