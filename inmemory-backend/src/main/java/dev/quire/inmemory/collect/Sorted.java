package dev.quire.inmemory.collect;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Entries that can be read in the order of their keys.
 *
 * @param <K> the kind of key
 * @param <V> the kind of value; {@link Void} for a set
 */
public interface Sorted<K, V> {
  /** Returns the number of entries. */
  int size();

  /** Tells whether a key is there. */
  boolean contains(K key);

  /**
   * Visits the entries that come strictly after a key in one direction, until the visitor returns
   * false. A set gives it null values.
   *
   * @param after where to start, or null for the very first entry
   * @param rising whether to go from the least key towards the greatest
   * @param visitor tells whether to go on
   * @return false if the visitor stopped the scan
   */
  boolean scan(@Nullable K after, boolean rising, BiPredicate<K, V> visitor);

  /** Tells whether there is no entry. */
  default boolean isEmpty() {
    return size() == 0;
  }

  /** Returns what a function makes of each entry, in rising order. */
  default <T> List<T> map(BiFunction<K, V, T> function) {
    List<T> all = new ArrayList<>(size());
    scan(null, true, (key, value) -> all.add(function.apply(key, value)));
    return all;
  }

  /** Returns the keys in rising order. */
  default List<K> keys() {
    return map((key, value) -> key);
  }
}
