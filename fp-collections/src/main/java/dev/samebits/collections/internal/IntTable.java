package dev.samebits.collections.internal;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A table with int keys. */
public final class IntTable extends SlotTable<Integer> {
  private final Column.OfInt keys;
  private Index index;

  /** Makes an empty table: a map's if it has a column of values, else a set's. */
  public IntTable(@Nullable Column<?> values, int expectedSize) {
    this(new Column.OfInt(), values, expectedSize);
  }

  private IntTable(Column.OfInt keys, @Nullable Column<?> values, int expectedSize) {
    super(keys, values, expectedSize);
    this.keys = keys;
    index = new Index(expectedSize);
  }

  /** Returns the key in a live slot. */
  public int keyIn(int slot) {
    return keys.elements[slot];
  }

  /** Returns whether the key is present, which spares reading its slot. */
  public boolean contains(int key) {
    return index.containsKey(key);
  }

  /** Returns the key's slot, or a negative number if it is absent. */
  public int slotOf(int key) {
    return index.get(key);
  }

  /** Returns the slot of a key that was present; else appends it and returns {@code ~slot}. */
  public int add(int key) {
    int slot = index.putIfAbsent(key, end());
    if (slot != ABSENT) {
      return slot;
    }
    keys.elements[end()] = key;
    return ~append();
  }

  /** As {@link #slotOf}, but takes the key out of the index. The caller must vacate the slot. */
  public int detach(int key) {
    return index.remove(key);
  }

  /** Removes the entry in a live slot, and returns its key. */
  public int takeKey(int slot) {
    int key = keyIn(slot);
    removeSlot(slot);
    return key;
  }

  @Override
  public int slotOfBoxed(@Nullable Object key) {
    return key instanceof Integer ? slotOf((Integer) key) : ABSENT;
  }

  @Override
  public int addBoxed(Integer key) {
    keys.requireStorable(key);
    return add(key);
  }

  @Override
  public int compareKeys(int slot, int otherSlot) {
    return Integer.compare(keyIn(slot), keyIn(otherSlot));
  }

  @Override
  void unindex(int slot) {
    index.remove(keyIn(slot));
  }

  @Override
  int[] bucketSlots() {
    return index.slots();
  }

  @Override
  int bucketCount() {
    return index.bucketCount();
  }

  @Override
  void copyIndexFrom(SlotTable<Integer> source) {
    index.copyFrom(((IntTable) source).index);
  }

  @Override
  void clearIndex() {
    index.clear();
  }

  @Override
  void rebuildIndex() {
    index = new Index(Math.max(size(), expectedSize));
    for (int slot = 0; slot < size(); slot++) {
      index.put(keyIn(slot), slot);
    }
  }

  /** Opens fastutil's arrays to bulk work, which is many times faster than hashing each key. */
  private static final class Index extends Int2IntOpenHashMap {
    private static final long serialVersionUID = 1;

    Index(int expectedSize) {
      super(Math.max(expectedSize, LEAST_INDEXED));
      defRetValue = ABSENT;
    }

    int[] slots() {
      return value;
    }

    /** The extra bucket is that of key 0. The arrays may be longer, after {@link #copyFrom}. */
    int bucketCount() {
      return n + 1;
    }

    /** Only grows; see {@link SlotTable#rebuildIndex}. */
    @Override
    protected void rehash(int buckets) {
      if (buckets > n) {
        super.rehash(buckets);
      }
    }

    void copyFrom(Index source) {
      int buckets = source.bucketCount();
      if (key.length < buckets) {
        key = Arrays.copyOf(source.key, buckets);
        value = Arrays.copyOf(source.value, buckets);
      } else {
        System.arraycopy(source.key, 0, key, 0, buckets);
        System.arraycopy(source.value, 0, value, 0, buckets);
      }
      n = source.n;
      mask = source.mask;
      maxFill = source.maxFill;
      size = source.size;
      containsNullKey = source.containsNullKey;
    }
  }
}
