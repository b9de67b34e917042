package dev.samebits.verify.architecture;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Weighs every array of numbers that the three libraries' static fields lead to. */
class TableBudgetTest {
  private static final Map<Class<?>, Integer> ELEMENT_BYTES =
      Map.of(long[].class, 8, int[].class, 4, char[].class, 2, short[].class, 2, byte[].class, 1);

  private final Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());

  @Test
  void tablesTakeUnder96KibInAll() throws IOException, ReflectiveOperationException {
    long bytes = 0;
    for (String module : List.of("fp-math", "fp-rng", "fp-collections")) {
      for (String name : classNames(Path.of("..", module, "target", "classes"))) {
        bytes += bytesInFields(Class.forName(name), null);
      }
    }
    assertTrue(bytes > 64 * 1024 && bytes < 96 * 1024, bytes + " bytes");
  }

  @Test
  void anArrayCountsOnceHoweverItIsReached() throws ReflectiveOperationException {
    record Tables(Object first, Object others) {}
    long[] shared = new long[10];
    assertEquals(80 + 12, bytesIn(new Tables(shared, new Object[] {shared, new int[3], null})));
  }

  private static List<String> classNames(Path root) throws IOException {
    try (Stream<Path> files = Files.walk(root.resolve("dev"))) {
      return files
          .map(file -> root.relativize(file).toString().replace(File.separatorChar, '.'))
          .filter(name -> name.endsWith(".class") && !name.contains(".teavm."))
          .map(name -> name.substring(0, name.length() - ".class".length()))
          .toList();
    }
  }

  private long bytesIn(Object value) throws ReflectiveOperationException {
    if (value == null || !seen.add(value)) {
      return 0;
    }
    if (ELEMENT_BYTES.containsKey(value.getClass())) {
      return (long) Array.getLength(value) * ELEMENT_BYTES.get(value.getClass());
    }
    long bytes = 0;
    if (value instanceof Object[] elements) {
      for (Object element : elements) {
        bytes += bytesIn(element);
      }
    }
    Class<?> type = value.getClass();
    for (; type.getName().startsWith("dev.samebits."); type = type.getSuperclass()) {
      bytes += bytesInFields(type, value);
    }
    return bytes;
  }

  /** Takes the static fields if there is no owner, and otherwise the owner's. */
  private long bytesInFields(Class<?> type, Object owner) throws ReflectiveOperationException {
    long bytes = 0;
    for (Field field : type.getDeclaredFields()) {
      if (Modifier.isStatic(field.getModifiers()) == (owner == null)) {
        field.setAccessible(true);
        bytes += bytesIn(field.get(owner));
      }
    }
    return bytes;
  }
}
