package dev.samebits.verify.contract;

import dev.samebits.collections.AbstractOrderedMap;
import dev.samebits.collections.OrderedMap;
import dev.samebits.math.FP;
import dev.samebits.math.state.Describable;
import dev.samebits.rng.Domain;
import dev.samebits.rng.RandomContext;
import dev.samebits.rng.RandomIdentity;
import dev.samebits.rng.RandomSource;
import dev.samebits.rng.RandomStream;
import dev.samebits.rng.ShuffleBag;
import dev.samebits.testing.Transcript;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.lang.invoke.MethodType;
import java.lang.reflect.Array;
import java.lang.reflect.Proxy;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The receivers and arguments to try for a type. A supplier makes its value anew at each call. */
final class Samples {
  private static final List<Supplier<?>> STATEFUL =
      List.of(
          () -> RandomStream.restore(1, 0),
          () -> RandomStream.restore(0, Long.MAX_VALUE - 1),
          () -> RandomStream.restore(Long.MIN_VALUE, Long.MAX_VALUE),
          () -> ShuffleBag.restore(List.of("a", "b", "c"), 2),
          () -> ShuffleBag.of(List.of("a")),
          Samples::identity,
          Transcript::new);

  private Samples() {}

  static List<Supplier<?>> of(Type type, Generics outer) {
    Generics generics = outer.within(type);
    Class<?> raw = outer.erase(type);
    if (raw == Object.class) {
      return constants(List.of("1", 1, 1L, FP.EPSILON, 0.5, List.of(), Map.of(1, 2, 3, 4)));
    } else if (raw.isArray()) {
      return arrays(raw.getComponentType());
    } else if (Collection.class.isAssignableFrom(raw)) {
      return collections(raw, generics);
    } else if (Map.class.isAssignableFrom(raw)) {
      return maps(raw, generics);
    } else if (raw == Comparator.class) {
      return constants(
          List.<Comparator<Object>>of(
              Collections.reverseOrder(), Comparator.comparingInt(unused -> 0)));
    } else if (raw.isInterface() && raw != Describable.class) {
      return callbacks(raw, generics);
    }
    Class<?> boxed = MethodType.methodType(raw).wrap().returnType();
    return Stream.concat(constants(Values.ALL).stream(), STATEFUL.stream())
        .filter(sample -> boxed.isInstance(sample.get()))
        .toList();
  }

  static List<Supplier<?>> constants(List<?> values) {
    return values.stream().<Supplier<?>>map(value -> () -> value).toList();
  }

  /** Returns rows of several lengths: empty, ordinary, all alike, and with every sample. */
  private static List<List<Object>> rows(Class<?> element) {
    List<Object> all =
        of(element, new Generics()).stream().<Object>map(Supplier::get).limit(20).toList();
    Object last = all.get(all.size() - 1);
    List<List<Object>> rows = new ArrayList<>();
    for (int length : new int[] {2, 0, 1, 3, all.size()}) {
      rows.add(all.subList(0, Math.min(length, all.size())));
    }
    rows.add(Collections.nCopies(3, last));
    rows.add(List.of(all.get(0), all.get(0), last));
    if (!element.isPrimitive()) {
      List<Object> endingInNull = new ArrayList<>(rows.get(0));
      endingInNull.add(null);
      rows.add(endingInNull);
    }
    return rows;
  }

  private static List<Supplier<?>> arrays(Class<?> element) {
    List<Supplier<?>> arrays = new ArrayList<>();
    for (List<Object> row : rows(element)) {
      arrays.add(
          () -> {
            Object array = Array.newInstance(element, row.size());
            for (int i = 0; i < row.size(); i++) {
              Array.set(array, i, row.get(i));
            }
            return array;
          });
    }
    return arrays;
  }

  private static List<Supplier<?>> collections(Class<?> type, Generics generics) {
    Class<?> element = generics.erase(Collection.class.getTypeParameters()[0]);
    List<Supplier<?>> samples = new ArrayList<>();
    List<Class<?>> foreign =
        List.of(
            ArrayList.class,
            HashSet.class,
            IntArrayList.class,
            IntOpenHashSet.class,
            LongArrayList.class,
            LongOpenHashSet.class);
    for (Class<?> kind : kinds(type, foreign)) {
      for (List<Object> row : rows(element)) {
        if (kind == ArrayList.class || row.stream().allMatch(Objects::nonNull)) {
          samples.add(
              () -> {
                @SuppressWarnings("unchecked") // The row has the element type.
                Collection<Object> collection = (Collection<Object>) create(kind);
                row.forEach(collection::add);
                return collection;
              });
        }
      }
    }
    return samples;
  }

  private static List<Supplier<?>> maps(Class<?> type, Generics generics) {
    List<Object> values = rows(generics.erase(Map.class.getTypeParameters()[1])).get(4);
    List<Supplier<?>> samples = new ArrayList<>();
    for (Class<?> kind : kinds(type, List.of(LinkedHashMap.class, HashMap.class))) {
      for (List<Object> keys : rows(generics.erase(Map.class.getTypeParameters()[0]))) {
        if (kind == LinkedHashMap.class || keys.stream().allMatch(Objects::nonNull)) {
          samples.add(
              () -> {
                @SuppressWarnings("unchecked") // The rows have the key and value types.
                Map<Object, Object> map = (Map<Object, Object>) create(kind);
                keys.forEach(key -> map.put(key, values.get(values.size() - 1 - map.size() % 3)));
                return map;
              });
        }
      }
    }
    return samples;
  }

  /** Returns the classes that stand for a type: ours for ours, and others' for an interface. */
  private static List<Class<?>> kinds(Class<?> type, List<Class<?>> foreign) {
    if (type.isInterface()) {
      boolean general = type.getPackageName().equals("java.util");
      return foreign.stream()
          .filter(kind -> type.isAssignableFrom(kind))
          .filter(kind -> !general || kind.getPackageName().equals("java.util"))
          .toList();
    }
    return List.of(type == AbstractOrderedMap.class ? OrderedMap.class : type);
  }

  private static Object create(Class<?> kind) {
    try {
      return kind.getConstructor().newInstance();
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(kind + " needs a constructor without arguments", e);
    }
  }

  /** Returns callbacks that each give one constant of the type that is asked of them. */
  private static List<Supplier<?>> callbacks(Class<?> type, Generics generics) {
    if (type == IntFunction.class && generics.erase(type.getTypeParameters()[0]).isArray()) {
      return constants(List.<IntFunction<Object[]>>of(Object[]::new));
    } else if (type == RandomContext.class) {
      return constants(List.<RandomContext>of(identity -> identity.add(1), identity -> {}));
    }
    List<Object> callbacks = new ArrayList<>();
    for (int i = 0; i < 2; i++) {
      int choice = i;
      Map<Type, Object> results = new HashMap<>();
      callbacks.add(
          Proxy.newProxyInstance(
              Samples.class.getClassLoader(),
              new Class<?>[] {type},
              (proxy, method, arguments) ->
                  method.getReturnType() == void.class
                      ? null
                      : results.computeIfAbsent(
                          method.getGenericReturnType(),
                          result -> of(result, generics).get(choice).get())));
    }
    return constants(callbacks);
  }

  private static RandomIdentity identity() {
    List<RandomIdentity> given = new ArrayList<>();
    RandomContext context = given::add;
    RandomSource.of(1).stream(Domain.ofId(0), context);
    return given.get(0);
  }
}
