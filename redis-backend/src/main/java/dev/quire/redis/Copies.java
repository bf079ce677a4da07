package dev.quire.redis;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.Policy;
import com.github.benmanes.caffeine.cache.RemovalCause;
import dev.quire.post.Post;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/**
 * The results that the {@link NearCache} holds, within a bound on their weight.
 *
 * <p>Telling Caffeine of a use costs more than the rest of a hit, and it needs to know only to
 * choose what to evict. So it hears of a copy once in a round, which lasts until new copies have
 * filled a small part of the cache.
 */
final class Copies {
  private static final int SLOT_BYTES = 400;
  private static final int ROUNDS_PER_FILLING = 256;
  private static final int BYTES_PER_SHORTCUT = 4096;
  private static final int MAX_SHORTCUTS = 1 << 17;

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

    /** The id under which it has a shortcut, or 0. */
    private long post;

    /** The round of its last reported use. A race only adds or spares a report. */
    private long reportedIn = -1;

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
  private final Policy<Query<?>, Copy<?>> policy;
  private final AtomicLong evictions = new AtomicLong();
  private final AtomicLong bytesAdded = new AtomicLong();
  private final long roundBytes;
  private volatile long round;

  /** Some of the cache's copies of public posts, by the low bits of their ids. */
  private final AtomicReferenceArray<@Nullable Copy<?>> shortcuts;

  Copies(long bytes) {
    roundBytes = Math.max(1, bytes / ROUNDS_PER_FILLING);
    long affordable = Math.max(1, Math.min(bytes / BYTES_PER_SHORTCUT, MAX_SHORTCUTS));
    shortcuts = new AtomicReferenceArray<>((int) Long.highestOneBit(affordable));
    cache =
        Caffeine.newBuilder()
            .maximumWeight(bytes)
            .weigher(
                (Query<?> query, Copy<?> copy) ->
                    (int) Math.min(SLOT_BYTES + copy.weight, Integer.MAX_VALUE))
            .removalListener((query, copy, cause) -> removed(copy, cause))
            .executor(Runnable::run)
            .build();
    policy = cache.policy();
  }

  @SuppressWarnings("unchecked") // A query is only ever stored with its own view.
  <V> @Nullable Copy<V> find(Query<V> query) {
    Copy<?> copy = policy.getIfPresentQuietly(query);
    if (copy != null && copy.reportedIn != round) {
      copy.reportedIn = round;
      copy = cache.getIfPresent(query);
    }
    return (Copy<V>) copy;
  }

  /** Returns the copy of a public post with no hashing, or null if that takes {@link #find}. */
  @SuppressWarnings("unchecked") // Only the copy of a PostQuery has a post.
  @Nullable Copy<Optional<Post>> shortcut(long post) {
    Copy<?> copy = shortcuts.get(slot(post));
    boolean serves = copy != null && copy.post == post && copy.reportedIn == round;
    return serves ? (Copy<Optional<Post>>) copy : null;
  }

  /** Takes a new copy. Its shortcut comes first, so that its removal always finds that. */
  <V> void put(Query<V> query, Copy<V> copy) {
    if (query instanceof PostQuery find && find.seeHidden() == 0) {
      copy.post = find.id();
      shortcuts.set(slot(copy.post), copy);
    }
    if (cache.asMap().put(query, copy) == null) {
      round = bytesAdded.addAndGet(SLOT_BYTES + copy.weight) / roundBytes;
    }
  }

  <V> void remove(Query<V> query, Copy<V> copy) {
    cache.asMap().remove(query, copy);
  }

  void clear() {
    cache.invalidateAll();
  }

  /** Returns how many copies have made way for others. */
  long evictions() {
    return evictions.get();
  }

  long count() {
    return cache.estimatedSize();
  }

  long bytes() {
    cache.cleanUp();
    return policy.eviction().orElseThrow().weightedSize().orElseThrow();
  }

  private void removed(@Nullable Copy<?> copy, RemovalCause cause) {
    if (copy != null && copy.post != 0) {
      shortcuts.compareAndSet(slot(copy.post), copy, null);
    }
    if (cause.wasEvicted()) {
      evictions.incrementAndGet();
    }
  }

  private int slot(long post) {
    return (int) post & (shortcuts.length() - 1);
  }
}
