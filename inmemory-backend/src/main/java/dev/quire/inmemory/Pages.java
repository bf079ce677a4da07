package dev.quire.inmemory;

import dev.quire.core.Checks;
import dev.quire.core.Page;
import dev.quire.core.PageRequest;
import dev.quire.inmemory.collect.Sorted;
import dev.quire.inmemory.collect.Tree;
import dev.quire.spi.Listing;
import dev.quire.spi.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Reads pages out of indexes. */
final class Pages {
  private Pages() {}

  /** Returns the position that a page starts after, or null for the first page. */
  static @Nullable Position start(Listing<?> listing, PageRequest page) {
    return listing.start(Checks.present("the page", page));
  }

  /** Returns the items of the entries after a key. Entries whose item is null are stepped over. */
  static <K, V, T> Page<T> read(
      Listing<T> listing,
      Sorted<K, V> index,
      @Nullable K after,
      boolean rising,
      int limit,
      BiFunction<K, V, @Nullable T> item) {
    List<T> items = new ArrayList<>(Math.min(limit, index.size()));
    boolean ended =
        index.scan(
            after,
            rising,
            (key, value) -> {
              T next = item.apply(key, value);
              return next == null || (items.size() < limit && items.add(next));
            });
    return listing.page(items, !ended);
  }

  /** Returns the values after a key, in rising order, without looking at any of them. */
  static <K, V> Page<V> values(Listing<V> listing, Tree<K, V> index, @Nullable K after, int limit) {
    return after == null && index.size() <= limit
        ? listing.page(index.values(), false)
        : read(listing, index, after, true, limit, (key, value) -> value);
  }
}
