package dev.samebits.bench.verify;

import dev.samebits.bench.Area;
import dev.samebits.bench.Case;
import dev.samebits.bench.Row;
import java.util.List;

/** The report's rows for checksums, dumps and match files. */
public final class VerifyRows implements Area {
  @Override
  public List<Row> rows() {
    Case array = checksum("longArray", true);
    Case fields = checksum("fields", true);
    Case nested = checksum("nestedFields", true);
    return List.of(
        Row.nanos("Checksum of a long[], for each word", array).floor(1),
        Row.nanos("Checksum of single fields, for each word", fields).floor(2),
        Row.nanos("Checksum of fields in nested objects, for each word", nested).floor(2),
        Row.nanos("The same, in a program that makes no dump", checksum("nestedFields", false))
            .floor(2),
        Row.bytes("Checksum", array, fields, nested).floor(0),
        Row.nanos("Checksum of a skirmish of 1,000 units", skirmish("checksum")),
        Row.nanos("The same, also kept in a history", skirmish("recordInHistory")),
        Row.nanos("Read one tick of a match file", Case.of(MatchBench.class, "read")));
  }

  private static Case checksum(String method, boolean alsoDumped) {
    return Case.of(ChecksumBench.class, method).with("alsoDumped", alsoDumped);
  }

  private static Case skirmish(String method) {
    return Case.of(DumpBench.class, method).with("units", 1000);
  }
}
