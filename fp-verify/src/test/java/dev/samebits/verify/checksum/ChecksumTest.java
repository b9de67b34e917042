package dev.samebits.verify.checksum;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.samebits.math.FP;
import dev.samebits.math.FPVector2;
import dev.samebits.math.FPVector3;
import dev.samebits.math.state.Describable;
import dev.samebits.testing.Allocation;
import java.math.RoundingMode;
import java.nio.ByteBuffer;
import java.time.DayOfWeek;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.TreeMap;
import java.util.TreeSet;
import net.jpountz.xxhash.XXHashFactory;
import org.junit.jupiter.api.Test;

class ChecksumTest {
  private final Random random = new Random(1);

  @Test
  void agreesWithAnotherXxh64AtEveryLength() {
    Xxh64 hash = new Xxh64();
    long[] words = random.longs(300).toArray();
    for (int length = 0; length < words.length; length++) {
      assertEquals(reference(Arrays.copyOf(words, length)), hash.digest());
      hash.add(words[length]);
    }
  }

  @Test
  void arraysMayFollowAnyNumberOfWords() {
    Xxh64 hash = new Xxh64();
    for (int before = 0; before < 70; before++) {
      for (int length : new int[] {0, 3, 63, 64, 65, 66, 67, 200}) {
        long[] words = random.longs(before + length + 1).toArray();
        hash.reset();
        Arrays.stream(words, 0, before).forEach(hash::add);
        hash.add(Arrays.copyOfRange(words, before, before + length));
        hash.add(words[before + length]);
        assertEquals(reference(words), hash.digest());
      }
    }
  }

  @Test
  void aStripeMayEndInAnotherObject() {
    for (int length : new int[] {0, 1, 2, 3, 4, 5, 6, 7, 5000}) {
      long[] words = random.longs(length + 1).toArray();
      Describable run = out -> Arrays.stream(words, 0, length).forEach(w -> out.write("word", w));
      Describable state =
          out -> {
            out.write("run", run);
            out.write("last", words[length]);
          };
      assertEquals(reference(words), Checksum.of(state));
    }
  }

  @Test
  void aVectorIsOneChild() {
    List<Describable> values = List.of(FPVector2.ofRaw(1, 2), FPVector3.ofRaw(3, 4, 5));
    long tag = 0xA5A5A50500000000L;
    assertEquals(
        reference(2, tag, 1, 2, tag, 3, 4, 5), Checksum.of(out -> out.writeList("list", values)));
  }

  @Test
  void fieldsGiveTheDocumentedWords() {
    Describable state =
        out -> {
          out.write("whole", -5);
          out.write("yes", true);
          out.write("no", false);
          out.write("constant", DayOfWeek.THURSDAY);
          out.write("number", FP.of(2));
          out.writeRaw("raws", new long[] {8, 9});
          out.writeList("list", List.of(7));
          out.beginSet("set", 1);
          out.write("", 11);
          out.end();
          out.beginMap("map", 1);
          out.write("", 12);
          out.beginObject("");
          out.writeAny("nothing", null);
          out.end();
          out.end();
        };
    long whole = 0xA5A5A50100000000L;
    long nothing = 0xA5A5A50000000000L;
    assertEquals(
        reference(-5, 1, 0, 3, 2L << 32, 2, 8, 9, 1, whole, 7, 1, 11, 1, 12, nothing),
        Checksum.of(state));
  }

  @Test
  void textAndNarrowArraysAreTheirLengthThenTheirPaddedBytes() {
    for (int length = 0; length < 140; length++) {
      byte[] bytes = new byte[4 * length];
      random.nextBytes(bytes);
      ByteBuffer view = ByteBuffer.wrap(bytes).order(LITTLE_ENDIAN);
      int[] ints = new int[length];
      short[] shorts = new short[length];
      char[] chars = new char[length];
      view.asIntBuffer().get(ints);
      view.asShortBuffer().get(shorts);
      view.asCharBuffer().get(chars);
      BitSet bits = BitSet.valueOf(bytes).get(0, length);
      boolean[] flags = new boolean[length];
      bits.stream().forEach(i -> flags[i] = true);
      byte[] firstBytes = Arrays.copyOf(bytes, length);
      byte[] halfOfBytes = Arrays.copyOf(bytes, 2 * length);

      assertPacked(length, bytes, out -> out.write("a", ints));
      assertPacked(length, halfOfBytes, out -> out.write("a", shorts));
      assertPacked(length, halfOfBytes, out -> out.write("a", chars));
      assertPacked(length, halfOfBytes, out -> out.write("a", new String(chars)));
      assertPacked(length, firstBytes, out -> out.write("a", firstBytes));
      assertPacked(
          length,
          Arrays.copyOf(bits.toByteArray(), (length + 7) / 8),
          out -> out.write("a", flags));
    }
  }

  @Test
  void lookalikeStatesDiffer() {
    List<Object> values =
        Arrays.asList(
            null,
            0,
            1,
            false,
            true,
            "",
            "\0",
            FP.ZERO,
            FP.EPSILON,
            RoundingMode.UP,
            DayOfWeek.MONDAY,
            List.of(),
            List.of(List.of()),
            List.of(1, 2),
            List.of(2, 1),
            List.of("a", "bc"),
            List.of("ab", "c"),
            List.of(List.of(1), List.of()),
            List.of(List.of(), List.of(1)),
            Arrays.asList(null, 0),
            Arrays.asList(0, null),
            new TreeSet<Integer>(),
            new TreeMap<Integer, Integer>(),
            new int[] {1, 1},
            new int[] {257, 0},
            new byte[] {1, 1});
    assertEquals(
        values.size(),
        values.stream()
            .map(value -> Checksum.of(out -> out.writeAny("v", value)))
            .distinct()
            .count());
  }

  @Test
  void allocatesNothing() {
    List<Object> list = List.of(FP.ONE, "text", 1000L, DayOfWeek.FRIDAY, new int[100]);
    long[] array = new long[1000];
    Describable state =
        out -> {
          out.writeList("list", list);
          out.write("array", array);
        };
    Checksum checksums = new Checksum();
    assertEquals(0, Allocation.bytesOf(() -> checksums.compute(state)));
  }

  @Test
  void refusesGroupsThatDoNotAddUp() {
    assertRefused("end() has no matching begin", out -> out.end());
    assertRefused("begins a group that it does not end", out -> out.beginObject("a"));
    assertRefused(
        "begins a group that it does not end", out -> out.write("a", in -> in.beginList("b", 0)));
    assertRefused("ends a group that it did not begin", out -> out.write("a", in -> in.end()));
    assertRefused(
        "got 1 fewer",
        out -> {
          out.beginMap("map", 1);
          out.write("", new long[2]);
          out.end();
        });
    assertRefused(
        "got 1 more",
        out -> {
          out.beginList("list", 0);
          out.write("", FP.ONE);
          out.end();
        });
    assertThrows(IllegalArgumentException.class, () -> Checksum.of(out -> out.beginSet("a", -1)));
  }

  @Test
  void nestingHasALimit() {
    assertEquals(reference(), Checksum.of(nested(200)));
    assertRefused("more than 200 deep at \"inner\"", nested(201));
  }

  @Test
  void printsSixteenDigits() {
    assertEquals("00000000000000ab", Checksum.toHex(0xAB));
    assertEquals("ffffffffffffffff", Checksum.toHex(-1));
  }

  private static Describable nested(int depth) {
    return depth == 0 ? out -> {} : out -> out.write("inner", nested(depth - 1));
  }

  private static void assertRefused(String cause, Describable state) {
    Checksum checksums = new Checksum();
    String message =
        assertThrows(IllegalStateException.class, () -> checksums.compute(state)).getMessage();
    assertTrue(message.contains(cause), message);
    assertEquals(reference(1), checksums.compute(out -> out.write("usable", true)));
  }

  private static void assertPacked(int length, byte[] bytes, Describable state) {
    ByteBuffer expected = ByteBuffer.allocate(8 + (bytes.length + 7) / 8 * 8).order(LITTLE_ENDIAN);
    assertEquals(reference(expected.putLong(length).put(bytes).array()), Checksum.of(state));
  }

  private static long reference(long... words) {
    ByteBuffer bytes = ByteBuffer.allocate(8 * words.length).order(LITTLE_ENDIAN);
    bytes.asLongBuffer().put(words);
    return reference(bytes.array());
  }

  private static long reference(byte[] bytes) {
    return XXHashFactory.safeInstance().hash64().hash(bytes, 0, bytes.length, 0);
  }
}
