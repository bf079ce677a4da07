package dev.quire.redis;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** The results that the {@link NearCache} holds, within a bound on their weight. */
final class Copies {
  private static final int SLOT_BYTES = 400;

  /** A view, with what a hit needs of it close at hand. */
  static final class Copy<V> {
    final View<V> view;
    final V value;
    final int topic;
    final long weight;

    /** The view is right at every moment from this number to {@link #number}. */
    final long since;

    /** Racing readers may set it back, but never below {@link #since}. */
    volatile long number;

    Copy(View<V> view, long weight, long number) {
      this.view = view;
      this.value = view.value();
      this.topic = view.topic();
      this.weight = weight;
      this.since = number;
      this.number = number;
    }
  }

  private final Cache<Query<?>, Copy<?>> cache;
  private final AtomicBoolean evicted = new AtomicBoolean();

  Copies(long bytes) {
    cache =
        Caffeine.newBuilder()
            .maximumWeight(bytes)
            .weigher(
                (Query<?> query, Copy<?> copy) ->
                    (int) Math.min(SLOT_BYTES + copy.weight, Integer.MAX_VALUE))
            .evictionListener((query, copy, cause) -> evicted.set(true))
            .executor(Runnable::run)
            .build();
  }

  @SuppressWarnings("unchecked") // A query is only ever stored with its own view.
  <V> @Nullable Copy<V> find(Query<V> query) {
    return (Copy<V>) cache.getIfPresent(query);
  }

  <V> void put(Query<V> query, Copy<V> copy) {
    cache.put(query, copy);
  }

  <V> void remove(Query<V> query, Copy<V> copy) {
    cache.asMap().remove(query, copy);
  }

  void clear() {
    cache.invalidateAll();
  }

  /** Tells whether a copy has made way for another since this was last asked. */
  boolean wasFull() {
    return evicted.getAndSet(false);
  }

  long count() {
    return cache.estimatedSize();
  }

  long bytes() {
    cache.cleanUp();
    return cache.policy().eviction().orElseThrow().weightedSize().orElseThrow();
  }
}
