package dev.samebits.verify.checksum;

import dev.samebits.math.state.Describable;
import dev.samebits.math.state.FlatValue;
import dev.samebits.math.state.StateWriter;
import dev.samebits.verify.internal.Fields;
import dev.samebits.verify.internal.Nesting;

/** Turns a description into the words of checksum format 1, and hashes them. */
final class ChecksumWriter extends StateWriter {
  private final Xxh64 hash = new Xxh64();
  private final Nesting nesting = new Nesting();

  long checksumOf(Describable state) {
    hash.reset();
    nesting.reset();
    state.describe(this);
    nesting.leave(0, state);
    return hash.digest();
  }

  @Override
  public void write(String name, long value) {
    nesting.leaf();
    hash.add(value);
  }

  @Override
  public void write(String name, boolean value) {
    write(name, value ? 1 : 0);
  }

  @Override
  @SuppressWarnings("EnumOrdinal") // Peers run one build, and an ordinal is a single word.
  public void write(String name, Enum<?> constant) {
    write(name, Fields.present(name, constant).ordinal());
  }

  @Override
  public void write(String name, FlatValue value) {
    // Small and not recursive, so it inlines where the class is known and the vector is never made.
    long mark = nesting.mark();
    Fields.present(name, value).describe(this);
    nesting.countAsOneChild(mark);
  }

  @Override
  public void write(String name, Describable value) {
    long mark = nesting.mark();
    int depth = nesting.enter(name);
    Fields.present(name, value).describe(this);
    nesting.leave(depth, value);
    nesting.countAsOneChild(mark);
  }

  @Override
  public void write(String name, long[] values) {
    write(name, values.length);
    hash.add(values);
  }

  // Text and narrower arrays fill each word from its low end, and pad the last one with zeros.

  @Override
  public void write(String name, String text) {
    int length = Fields.present(name, text).length();
    write(name, length);
    int i = 0;
    for (; i < length - 3; i += 4) {
      hash.add(
          text.charAt(i)
              | ((long) text.charAt(i + 1) << 16)
              | ((long) text.charAt(i + 2) << 32)
              | ((long) text.charAt(i + 3) << 48));
    }
    while (i < length) {
      long word = 0;
      for (int shift = 0; shift < Long.SIZE && i < length; shift += Character.SIZE) {
        word |= (long) text.charAt(i++) << shift;
      }
      hash.add(word);
    }
  }

  @Override
  public void write(String name, int[] values) {
    write(name, values.length);
    for (int i = 0; i < values.length; i += 2) {
      long high = i + 1 < values.length ? values[i + 1] : 0;
      hash.add((values[i] & 0xFFFFFFFFL) | (high << Integer.SIZE));
    }
  }

  @Override
  public void write(String name, short[] values) {
    write(name, values.length);
    for (int i = 0; i < values.length; ) {
      long word = 0;
      for (int shift = 0; shift < Long.SIZE && i < values.length; shift += Short.SIZE) {
        word |= (values[i++] & 0xFFFFL) << shift;
      }
      hash.add(word);
    }
  }

  @Override
  public void write(String name, char[] values) {
    write(name, values.length);
    for (int i = 0; i < values.length; ) {
      long word = 0;
      for (int shift = 0; shift < Long.SIZE && i < values.length; shift += Character.SIZE) {
        word |= (long) values[i++] << shift;
      }
      hash.add(word);
    }
  }

  @Override
  public void write(String name, byte[] values) {
    write(name, values.length);
    int i = 0;
    for (; i < values.length - 7; i += 8) {
      hash.add(fourBytes(values, i) | (fourBytes(values, i + 4) << 32));
    }
    while (i < values.length) {
      long word = 0;
      for (int shift = 0; shift < Long.SIZE && i < values.length; shift += Byte.SIZE) {
        word |= (values[i++] & 0xFFL) << shift;
      }
      hash.add(word);
    }
  }

  @Override
  public void write(String name, boolean[] values) {
    write(name, values.length);
    for (int i = 0; i < values.length; ) {
      long word = 0;
      for (int shift = 0; shift < Long.SIZE && i < values.length; shift++) {
        word |= (values[i++] ? 1L : 0L) << shift;
      }
      hash.add(word);
    }
  }

  @Override
  public void writeRaw(String name, long raw) {
    write(name, raw);
  }

  @Override
  public void writeRaw(String name, long[] raws) {
    write(name, raws);
  }

  @Override
  protected void writeTag(long tag) {
    hash.add(tag);
  }

  @Override
  public void beginObject(String name) {
    nesting.beginObject(name);
  }

  @Override
  public void beginList(String name, int size) {
    nesting.beginCounted(name, size);
    hash.add(size);
  }

  @Override
  public void beginSet(String name, int size) {
    beginList(name, size);
  }

  @Override
  public void beginMap(String name, int size) {
    nesting.beginCounted(name, 2L * size);
    hash.add(size);
  }

  @Override
  public void end() {
    nesting.end();
  }

  private static long fourBytes(byte[] bytes, int at) {
    return (bytes[at] & 0xFFL)
        | ((bytes[at + 1] & 0xFFL) << 8)
        | ((bytes[at + 2] & 0xFFL) << 16)
        | ((bytes[at + 3] & 0xFFL) << 24);
  }
}
