package dev.samebits.verify.dump;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A described state as a tree in flat arrays, so that recording one at every tick makes no garbage.
 * A node is an index, and a group's children follow it directly. Node 0 is the root.
 */
final class Tape {
  static final byte NULL = 0;
  static final byte WHOLE = 1;
  static final byte FIXED = 2;
  static final byte FLAG = 3;
  static final byte TEXT = 4;
  static final byte CONSTANT = 5;
  static final byte OBJECT = 6;
  static final byte LIST = 7;
  static final byte SET = 8;
  static final byte MAP = 9;

  private byte[] kinds = new byte[16];
  private String[] names = new String[16];
  // A number itself; a text's index; the node after a closed group; an open group's parent.
  private long[] values = new long[16];
  private final List<String> texts = new ArrayList<>();
  private int size;
  private int openGroup;

  void clear() {
    size = 0;
    texts.clear();
  }

  @SuppressWarnings("ReferenceEquality") // It only spares a store.
  void add(byte kind, String name, long value) {
    int node = size;
    if (node == kinds.length) {
      resize(2 * node);
    }
    kinds[node] = kind;
    // A reused tape mostly holds the name already, and storing a reference costs a GC barrier.
    if (names[node] != name) {
      names[node] = name;
    }
    values[node] = value;
    size = node + 1;
  }

  void addText(byte kind, String name, String text) {
    add(kind, name, texts.size());
    texts.add(text);
  }

  void begin(byte kind, String name) {
    add(kind, name, openGroup);
    openGroup = size - 1;
  }

  void end() {
    int group = openGroup;
    openGroup = (int) values[group];
    values[group] = size;
  }

  Tape copy() {
    Tape copy = new Tape();
    copy.kinds = kinds;
    copy.names = names;
    copy.values = values;
    copy.resize(size);
    copy.texts.addAll(texts);
    copy.size = size;
    return copy;
  }

  int size() {
    return size;
  }

  byte kind(int node) {
    return kinds[node];
  }

  String name(int node) {
    return names[node];
  }

  long number(int node) {
    return values[node];
  }

  String text(int node) {
    return texts.get((int) values[node]);
  }

  boolean isGroup(int node) {
    return kinds[node] >= OBJECT;
  }

  /** Returns the first node after this one and all that it holds. */
  int after(int node) {
    return isGroup(node) ? (int) values[node] : node + 1;
  }

  /** Looks through objects that only wrap one unnamed value, as an {@code FP} does. */
  int unwrap(int node) {
    int inner = node;
    while (kinds[inner] == OBJECT
        && after(inner) > inner + 1
        && after(inner + 1) == after(inner)
        && names[inner + 1].isEmpty()) {
      inner++;
    }
    return inner;
  }

  int childCount(int group) {
    int count = 0;
    for (int child = group + 1; child < after(group); child = after(child)) {
      count++;
    }
    return count;
  }

  int[] children(int group) {
    int[] children = new int[childCount(group)];
    for (int i = 0, child = group + 1; i < children.length; i++, child = after(child)) {
      children[i] = child;
    }
    return children;
  }

  /** Returns whether a node would print just as one of another tape does. */
  boolean isSame(int node, Tape other, int otherNode) {
    int mine = unwrap(node);
    int theirs = other.unwrap(otherNode);
    byte kind = kinds[mine];
    if (kind != other.kinds[theirs]) {
      return false;
    } else if (kind == TEXT || kind == CONSTANT) {
      return text(mine).equals(other.text(theirs));
    } else if (!isGroup(mine)) {
      return values[mine] == other.values[theirs];
    }
    int child = mine + 1;
    int otherChild = theirs + 1;
    while (child < after(mine) && otherChild < other.after(theirs)) {
      if ((kind == OBJECT && !names[child].equals(other.names[otherChild]))
          || !isSame(child, other, otherChild)) {
        return false;
      }
      child = after(child);
      otherChild = other.after(otherChild);
    }
    return child == after(mine) && otherChild == other.after(theirs);
  }

  private void resize(int capacity) {
    kinds = Arrays.copyOf(kinds, capacity);
    names = Arrays.copyOf(names, capacity);
    values = Arrays.copyOf(values, capacity);
  }
}
