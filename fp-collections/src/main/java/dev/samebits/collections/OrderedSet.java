package dev.samebits.collections;

import dev.samebits.collections.internal.Bulk;
import dev.samebits.collections.internal.Cursor;
import dev.samebits.collections.internal.ObjectTable;
import dev.samebits.collections.internal.SerialForm;
import dev.samebits.math.state.Describable;
import dev.samebits.math.state.StateWriter;
import it.unimi.dsi.fastutil.objects.AbstractObjectSet;
import it.unimi.dsi.fastutil.objects.ObjectIterator;
import it.unimi.dsi.fastutil.objects.ObjectSpliterator;
import it.unimi.dsi.fastutil.objects.ObjectSpliterators;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.util.Collection;
import java.util.Comparator;
import java.util.NoSuchElementException;
import java.util.Spliterator;
import org.jspecify.annotations.Nullable;

/**
 * An insertion-ordered set of objects, which may be null. Hash codes affect only speed, so enums
 * and objects with identity hashes are safe elements. The {@linkplain dev.samebits.collections
 * package} lists its rules.
 *
 * <p>A map's key set is one of these too. It throws {@link UnsupportedOperationException} from the
 * methods that add and from {@link #restoreFrom}; copied or serialised, it is an ordinary set.
 */
@SuppressWarnings("exports") // JSpecify is not passed on, so that users need not have it.
public final class OrderedSet<E extends @Nullable Object> extends AbstractObjectSet<E>
    implements Describable, Serializable {
  private static final long serialVersionUID = 1;

  private transient ObjectTable<E> table;

  /** Makes an empty set. */
  public OrderedSet() {
    this(0);
  }

  /**
   * Makes an empty set that keeps room for {@code expectedSize} elements.
   *
   * @throws IllegalArgumentException if that is negative or over 2^29
   */
  public OrderedSet(int expectedSize) {
    this(new ObjectTable<>(null, expectedSize));
  }

  /**
   * Makes a set of the source's elements, in its order.
   *
   * @throws IllegalArgumentException if it has several and no defined order; see {@link
   *     #addAllSorted(Collection)}
   */
  public OrderedSet(Collection<? extends E> source) {
    this();
    addAll(source);
  }

  OrderedSet(ObjectTable<E> table) {
    this.table = table;
  }

  /** Returns a set of the elements in the given order. A repeated element keeps its first place. */
  @SafeVarargs
  public static <E extends @Nullable Object> OrderedSet<E> of(E... elements) {
    OrderedSet<E> set = new OrderedSet<>();
    for (E element : elements) {
      set.add(element);
    }
    return set;
  }

  /**
   * Returns the element at a position in the order.
   *
   * @throws IndexOutOfBoundsException unless the index is from 0 to size - 1
   */
  public E elementAt(int index) {
    return table.keyIn(table.slotAt(index));
  }

  /**
   * Returns the first element.
   *
   * @throws NoSuchElementException if the set is empty
   */
  public E first() {
    return table.keyIn(table.firstSlot());
  }

  /**
   * Returns the last element.
   *
   * @throws NoSuchElementException if the set is empty
   */
  public E last() {
    return table.keyIn(table.lastSlot());
  }

  /**
   * Removes and returns the first element.
   *
   * @throws NoSuchElementException if the set is empty
   */
  public E removeFirst() {
    return table.takeKey(table.firstSlot());
  }

  /**
   * Removes and returns the last element.
   *
   * @throws NoSuchElementException if the set is empty
   */
  public E removeLast() {
    return table.takeKey(table.lastSlot());
  }

  /**
   * Removes and returns the element at a position in the order.
   *
   * @throws IndexOutOfBoundsException unless the index is from 0 to size - 1
   */
  public E removeAt(int index) {
    return table.takeKey(table.slotAt(index));
  }

  /**
   * Sorts the elements into their natural order. Those added later still go last.
   *
   * @throws ClassCastException if they are not comparable
   */
  public void sort() {
    table.sort(table::compareKeys);
  }

  /** Sorts the elements stably. If the comparator throws, the order stays as it was. */
  public void sort(Comparator<? super E> order) {
    Bulk.sort(table, table.keys(), order);
  }

  /** Returns an independent set of the same elements in the same order. */
  public OrderedSet<E> copy() {
    OrderedSet<E> copy = new OrderedSet<>();
    copy.restoreFrom(this);
    return copy;
  }

  /** Becomes a {@link #copy} of the source, without allocating once this set is big enough. */
  public void restoreFrom(OrderedSet<E> source) {
    table.requireKeysOnly();
    table.restoreFrom(source.table);
  }

  /** Returns whether the other set has equal elements in the same order, unlike {@code equals}. */
  public boolean equalsInOrder(OrderedSet<E> other) {
    return Bulk.equalInOrder(this, other);
  }

  /**
   * Adds the elements of any collection in their natural order, and returns whether any was new.
   *
   * @throws ClassCastException if they are not comparable
   * @throws IllegalArgumentException if two unequal elements compare as equal
   */
  public boolean addAllSorted(Collection<? extends E> source) {
    return addAllSorted(source, Bulk::compareNaturally);
  }

  /**
   * Adds the elements of any collection in the given order, and returns whether any was new.
   *
   * @throws IllegalArgumentException if two unequal elements compare as equal
   */
  public boolean addAllSorted(Collection<? extends E> source, Comparator<? super E> order) {
    int version = table.version();
    Collection<E> sorted = Bulk.<E>sorted(source, order);
    table.requireVersion(version);
    return addAll(sorted);
  }

  /**
   * Adds the source's elements, in its order, and returns whether any was new.
   *
   * @throws IllegalArgumentException if it has several and no defined order; see {@link
   *     #addAllSorted(Collection)}
   */
  @Override
  public boolean addAll(Collection<? extends E> source) {
    return Bulk.addAll(table, source);
  }

  @Override
  public boolean add(E element) {
    table.requireKeysOnly();
    return table.addBoxed(element) < 0;
  }

  @Override
  public boolean contains(@Nullable Object element) {
    return table.containsBoxed(element);
  }

  @Override
  public boolean remove(@Nullable Object element) {
    return table.vacateIfAny(table.detach(element));
  }

  @Override
  public boolean removeAll(Collection<?> others) {
    return Bulk.removeKeys(table, others);
  }

  @Override
  public boolean retainAll(Collection<?> others) {
    return Bulk.retainAll(this, others);
  }

  @Override
  public int size() {
    return table.size();
  }

  @Override
  public void clear() {
    table.clear();
  }

  @Override
  public ObjectIterator<E> iterator() {
    return new Cursor.OfObject<>(table, table.keys());
  }

  @Override
  public ObjectSpliterator<E> spliterator() {
    return ObjectSpliterators.asSpliterator(
        iterator(), size(), Spliterator.ORDERED | Spliterator.DISTINCT);
  }

  /** Writes the size, then each element in order. */
  @Override
  public void describe(StateWriter out) {
    Bulk.describeKeys(out, table);
  }

  @Override
  public String toString() {
    return Bulk.toString(this);
  }

  private void writeObject(ObjectOutputStream out) throws IOException {
    out.defaultWriteObject();
    SerialForm.write(out, table, null);
  }

  private void readObject(ObjectInputStream in) throws IOException, ClassNotFoundException {
    in.defaultReadObject();
    table = new ObjectTable<>(null, 0);
    SerialForm.read(in, table, null);
  }
}
