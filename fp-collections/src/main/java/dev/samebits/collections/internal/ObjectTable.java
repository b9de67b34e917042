package dev.samebits.collections.internal;

import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A table whose keys are objects, told apart by {@code equals}. */
public final class ObjectTable<K extends @Nullable Object> extends SlotTable<K> {
  private final Column.OfObject<K> keys;
  private Index<K> index;

  /** Makes an empty table: a map's if it has a column of values, else a set's. */
  public ObjectTable(@Nullable Column<?> values, int expectedSize) {
    this(new Column.OfObject<K>(), values, expectedSize);
  }

  private ObjectTable(Column.OfObject<K> keys, @Nullable Column<?> values, int expectedSize) {
    super(keys, values, expectedSize);
    this.keys = keys;
    index = new Index<>(expectedSize);
  }

  /** Returns the key in a live slot. */
  public K keyIn(int slot) {
    return keys.get(slot);
  }

  /** Spares reading the key's slot. */
  @Override
  public boolean containsBoxed(@Nullable Object key) {
    return index.containsKey(key);
  }

  /** Takes the key out of the index and returns its slot, if any, which the caller must vacate. */
  public int detach(@Nullable Object key) {
    return index.removeInt(key);
  }

  /** Removes the entry in a live slot, and returns its key. */
  public K takeKey(int slot) {
    K key = keyIn(slot);
    removeSlot(slot);
    return key;
  }

  @Override
  public int slotOfBoxed(@Nullable Object key) {
    return index.getInt(key);
  }

  @Override
  public int addBoxed(K key) {
    int slot = index.putIfAbsent(key, end());
    if (slot != ABSENT) {
      return slot;
    }
    keys.set(end(), key);
    return ~append();
  }

  @Override
  public int compareKeys(int slot, int otherSlot) {
    return Bulk.compareNaturally(keyIn(slot), keyIn(otherSlot));
  }

  @Override
  void unindex(int slot) {
    if (!index.remove(keyIn(slot), slot)) {
      throw new IllegalStateException(
          "The hashCode or equals of key " + keyIn(slot) + " changed after it was added");
    }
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
  void copyIndexFrom(SlotTable<K> source) {
    index.copyFrom(((ObjectTable<K>) source).index);
  }

  @Override
  void clearIndex() {
    index.clear();
  }

  @Override
  void rebuildIndex() {
    index = new Index<>(Math.max(size(), expectedSize));
    for (int slot = 0; slot < size(); slot++) {
      index.put(keyIn(slot), slot);
    }
  }

  /** Opens fastutil's arrays to bulk work, which is many times faster than hashing each key. */
  private static final class Index<K extends @Nullable Object> extends Object2IntOpenHashMap<K> {
    private static final long serialVersionUID = 1;

    Index(int expectedSize) {
      super(Math.max(expectedSize, LEAST_INDEXED));
      defRetValue = ABSENT;
    }

    int[] slots() {
      return value;
    }

    /** The extra bucket is that of null. The arrays may be longer, after {@link #copyFrom}. */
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

    void copyFrom(Index<K> source) {
      int buckets = source.bucketCount();
      if (key.length < buckets) {
        key = Arrays.copyOf(source.key, buckets);
        value = Arrays.copyOf(source.value, buckets);
      } else {
        System.arraycopy(source.key, 0, key, 0, buckets);
        System.arraycopy(source.value, 0, value, 0, buckets);
        Arrays.fill(key, buckets, Math.max(buckets, n), null);
      }
      n = source.n;
      mask = source.mask;
      maxFill = source.maxFill;
      size = source.size;
      containsNullKey = source.containsNullKey;
    }
  }
}
