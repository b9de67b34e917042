package dev.samebits.bench.verify;

import static dev.samebits.bench.Inputs.COUNT;

import dev.samebits.bench.Inputs;
import dev.samebits.math.FP;
import dev.samebits.math.FPVector2;
import dev.samebits.math.state.Describable;
import dev.samebits.math.state.StateWriter;
import dev.samebits.verify.checksum.Checksum;
import dev.samebits.verify.dump.Dump;
import java.util.Arrays;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Checksums, timed for each 64-bit word that is hashed. */
@State(Scope.Thread)
@OperationsPerInvocation(COUNT)
public class ChecksumBench {
  private static final int WORDS_PER_BODY = 8;

  /** In a game that also dumps its state, the calls in a description meet two kinds of writer. */
  @Param({"false", "true"})
  public boolean alsoDumped;

  private final Checksum checksums = new Checksum();
  private Describable longArray;
  private Describable byteArray;
  private Describable text;
  private Describable fields;
  private Describable nestedFields;
  private Describable list;

  private record Body(long id, FPVector2 position, FPVector2 velocity, FP mass, int health)
      implements Describable {
    @Override
    public void describe(StateWriter out) {
      out.write("id", id);
      out.write("position", position);
      out.write("velocity", velocity);
      out.write("mass", mass);
      out.write("health", health);
      out.write("alive", health > 0);
    }
  }

  @Setup
  public void setUp() {
    Inputs inputs = new Inputs();
    long[] words = inputs.rawsOfEverySize();
    byte[] bytes = new byte[COUNT * Long.BYTES];
    inputs.random().nextBytes(bytes);
    String letters = new String(inputs.ints('a', 'z'), 0, COUNT).repeat(4);
    // Each element of a list is two words: its tag and its value.
    List<FP> numbers = Arrays.stream(words, 0, COUNT / 2).mapToObj(FP::ofRaw).toList();
    Body[] bodies = new Body[COUNT / WORDS_PER_BODY];
    Arrays.setAll(bodies, i -> body(words, i * WORDS_PER_BODY));

    longArray = out -> out.write("words", words);
    byteArray = out -> out.write("bytes", bytes);
    text = out -> out.write("text", letters);
    list = out -> out.writeList("numbers", numbers);
    fields =
        out -> {
          for (long word : words) {
            out.write("word", word);
          }
        };
    nestedFields =
        out -> {
          for (Body body : bodies) {
            out.write("body", body);
          }
        };
    for (int i = 0; alsoDumped && i < 20; i++) {
      List.of(fields, nestedFields, list).forEach(Dump::of);
    }
  }

  private static Body body(long[] words, int at) {
    return new Body(
        words[at],
        FPVector2.ofRaw(words[at + 1], words[at + 2]),
        FPVector2.ofRaw(words[at + 3], words[at + 4]),
        FP.ofRaw(words[at + 5]),
        (int) words[at + 6]);
  }

  @Benchmark
  public long longArray() {
    return checksums.compute(longArray);
  }

  @Benchmark
  public long byteArray() {
    return checksums.compute(byteArray);
  }

  @Benchmark
  public long text() {
    return checksums.compute(text);
  }

  @Benchmark
  public long fields() {
    return checksums.compute(fields);
  }

  @Benchmark
  public long nestedFields() {
    return checksums.compute(nestedFields);
  }

  @Benchmark
  public long list() {
    return checksums.compute(list);
  }
}
