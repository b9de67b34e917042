package dev.samebits.collections;

import dev.samebits.collections.internal.Bulk;
import dev.samebits.collections.internal.Cursor;
import dev.samebits.collections.internal.IntTable;
import dev.samebits.collections.internal.SerialForm;
import dev.samebits.math.state.Describable;
import dev.samebits.math.state.StateWriter;
import it.unimi.dsi.fastutil.ints.AbstractIntSet;
import it.unimi.dsi.fastutil.ints.IntCollection;
import it.unimi.dsi.fastutil.ints.IntIterator;
import it.unimi.dsi.fastutil.ints.IntSpliterator;
import it.unimi.dsi.fastutil.ints.IntSpliterators;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.util.Collection;
import java.util.Comparator;
import java.util.NoSuchElementException;
import java.util.Spliterator;
import org.jspecify.annotations.NullUnmarked;
import org.jspecify.annotations.Nullable;

/**
 * An insertion-ordered set of ints. The {@linkplain dev.samebits.collections package} lists its
 * rules.
 *
 * <p>A map's key set is one of these too. It throws {@link UnsupportedOperationException} from the
 * methods that add and from {@link #restoreFrom}; copied or serialised, it is an ordinary set.
 */
@SuppressWarnings("exports") // JSpecify is not passed on, so that users need not have it.
@NullUnmarked // Else Kotlin cannot tell the boxed overloads from the primitive ones.
public final class OrderedIntSet extends AbstractIntSet implements Describable, Serializable {
  private static final long serialVersionUID = 1;

  private transient IntTable table;

  /** Makes an empty set. */
  public OrderedIntSet() {
    this(0);
  }

  /**
   * Makes an empty set that keeps room for {@code expectedSize} elements.
   *
   * @throws IllegalArgumentException if that is negative or over 2^29
   */
  public OrderedIntSet(int expectedSize) {
    this(new IntTable(null, expectedSize));
  }

  /**
   * Makes a set of the source's elements, in its order.
   *
   * @throws IllegalArgumentException if it has several and no defined order; see {@link
   *     #addAllSorted(Collection)}
   */
  public OrderedIntSet(Collection<? extends Integer> source) {
    this();
    addAll(source);
  }

  OrderedIntSet(IntTable table) {
    this.table = table;
  }

  /** Returns a set of the elements in the given order. A repeated element keeps its first place. */
  public static OrderedIntSet of(int... elements) {
    OrderedIntSet set = new OrderedIntSet();
    for (int element : elements) {
      set.add(element);
    }
    return set;
  }

  /**
   * Returns the element at a position in the order.
   *
   * @throws IndexOutOfBoundsException unless the index is from 0 to size - 1
   */
  public int elementAt(int index) {
    return table.keyIn(table.slotAt(index));
  }

  /**
   * Returns the first element.
   *
   * @throws NoSuchElementException if the set is empty
   */
  public int first() {
    return table.keyIn(table.firstSlot());
  }

  /**
   * Returns the last element.
   *
   * @throws NoSuchElementException if the set is empty
   */
  public int last() {
    return table.keyIn(table.lastSlot());
  }

  /**
   * Removes and returns the first element.
   *
   * @throws NoSuchElementException if the set is empty
   */
  public int removeFirst() {
    return table.takeKey(table.firstSlot());
  }

  /**
   * Removes and returns the last element.
   *
   * @throws NoSuchElementException if the set is empty
   */
  public int removeLast() {
    return table.takeKey(table.lastSlot());
  }

  /**
   * Removes and returns the element at a position in the order.
   *
   * @throws IndexOutOfBoundsException unless the index is from 0 to size - 1
   */
  public int removeAt(int index) {
    return table.takeKey(table.slotAt(index));
  }

  /** Sorts the elements into their natural order. Those added later still go last. */
  public void sort() {
    table.sort(table::compareKeys);
  }

  /** Sorts the elements stably. If the comparator throws, the order stays as it was. */
  public void sort(Comparator<? super Integer> order) {
    Bulk.sort(table, table.keys(), order);
  }

  /** Returns an independent set of the same elements in the same order. */
  public OrderedIntSet copy() {
    OrderedIntSet copy = new OrderedIntSet();
    copy.restoreFrom(this);
    return copy;
  }

  /** Becomes a {@link #copy} of the source, without allocating once this set is big enough. */
  public void restoreFrom(OrderedIntSet source) {
    table.requireKeysOnly();
    table.restoreFrom(source.table);
  }

  /** Returns whether the other set has equal elements in the same order, unlike {@code equals}. */
  public boolean equalsInOrder(OrderedIntSet other) {
    return Bulk.equalInOrder(this, other);
  }

  /** Adds the elements of any collection in rising order, and returns whether any was new. */
  public boolean addAllSorted(Collection<? extends Integer> source) {
    return addAll(Bulk.<Integer>sorted(source, Integer::compare));
  }

  /**
   * Adds the source's elements, in its order, and returns whether any was new.
   *
   * @throws IllegalArgumentException if it has several and no defined order; see {@link
   *     #addAllSorted(Collection)}
   */
  @Override
  public boolean addAll(Collection<? extends Integer> source) {
    return Bulk.addAll(table, source);
  }

  /**
   * As {@link #addAll(Collection)}.
   *
   * @throws IllegalArgumentException if the source has several elements and no defined order
   */
  @Override
  public boolean addAll(IntCollection source) {
    return Bulk.addAll(table, source);
  }

  @Override
  public boolean add(int element) {
    table.requireKeysOnly();
    return table.add(element) < 0;
  }

  @Override
  public boolean contains(int element) {
    return table.contains(element);
  }

  /**
   * Answers false for an object of another type, where fastutil would throw.
   *
   * @deprecated it boxes; use {@link #contains(int)}
   */
  @Deprecated
  @Override
  public boolean contains(@Nullable Object element) {
    return table.containsBoxed(element);
  }

  @Override
  public boolean remove(int element) {
    return table.vacateIfAny(table.detach(element));
  }

  @Override
  public boolean removeAll(IntCollection others) {
    return Bulk.removeKeys(table, others);
  }

  @Override
  public boolean retainAll(IntCollection others) {
    return Bulk.retainAll(this, others);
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
  public IntIterator iterator() {
    return new Cursor.OfInt(table);
  }

  @Override
  public IntSpliterator spliterator() {
    return IntSpliterators.asSpliterator(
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
    table = new IntTable(null, 0);
    SerialForm.read(in, table, null);
  }
}
