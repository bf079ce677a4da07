package dev.quire.redis;

import dev.quire.core.StoreUnavailable;
import dev.quire.post.Post;
import dev.quire.redis.Copies.Copy;
import dev.quire.redis.Lookout.Dated;
import dev.quire.redis.NoticeLog.Moment;
import dev.quire.redis.link.Link;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.LongAdder;
import org.jspecify.annotations.Nullable;

/**
 * Whole results of reads, served as fresh as the primary would give them.
 *
 * <p>Every write appends a change entry in its own atomic step, so the stream names each moment of
 * the store. A script that fills the cache reads the end of the stream in the same step, which
 * stamps the copy with its exact moment and leaves no race between a read and its fill. A hit first
 * takes the copy, then waits for a read of the stream that began afterwards, and applies the
 * entries between the two moments. So it returns what the server held during the call.
 *
 * <p>Each read of the stream goes back to the last entry seen. If that is gone or has another
 * token, then the client is far behind, or a failover, restore, flush, drop or load has changed the
 * history, and all copies are void.
 */
final class NearCache {
  private static final int REVIEW_EVERY = 256;
  private static final int MIN_NOTICES = 16;
  private static final int MAX_NOTICES = 1 << 16;

  private final Link link;
  private final Copies copies;
  private final NoticeLog log;
  private final Lookout lookout;
  private final Map<Query<?>, CompletableFuture<?>> fills = new ConcurrentHashMap<>();
  private final LongAdder hits = new LongAdder();
  private final AtomicLong misses = new AtomicLong();
  private final AtomicLong hitsAtReview = new AtomicLong();
  private final AtomicLong evictionsAtReview = new AtomicLong();
  private volatile boolean thrashing;

  NearCache(Link link, long bytes, Duration maxStaleness) {
    this.link = link;
    long affordable = Long.highestOneBit(bytes / 8 / NoticeLog.BYTES_PER_ENTRY);
    int notices = (int) Math.max(MIN_NOTICES, Math.min(affordable, MAX_NOTICES));
    this.copies =
        new Copies(bytes - Math.min(bytes / 8, (long) notices * NoticeLog.BYTES_PER_ENTRY));
    this.log = new NoticeLog(notices, copies::clear);
    this.lookout = new Lookout(link, log, maxStaleness, copies::count);
  }

  <V> V read(Query<V> query) {
    Copy<V> copy = copies.find(query);
    return copy != null && servesAsItIs(copy) ? copy.value : read(query, copy, true);
  }

  /** Reads a public post. It is the shortest hit, of which finding the copy would be the most. */
  Optional<Post> readPost(long id) {
    Copy<Optional<Post>> copy = copies.shortcut(id);
    return copy != null && servesAsItIs(copy) ? copy.value : read(new PostQuery(id, 0));
  }

  /** Counts a hit if no write has to be looked for or at. */
  private boolean servesAsItIs(Copy<?> copy) {
    boolean current = lookout.lookedRecently() && copy.number == log.now().number;
    if (current) {
      hits.increment();
    }
    return current;
  }

  /**
   * Reads from a copy that may be behind or absent.
   *
   * @param patient whether to wait for a fill that another reader has begun, and then start over
   */
  private <V> V read(Query<V> query, @Nullable Copy<V> found, boolean patient) {
    Copy<V> copy = found;
    if (copy != null) {
      boolean recent = lookout.lookedRecently();
      Replay replay = replay(log.now());
      Copy<V> current = replay.run(copy);
      if (current != null && !recent) {
        copy = keep(query, copy, current);
        replay = replay(lookout.look());
        current = replay.run(copy);
      }
      PostQuery lacked = replay.onlyLack();
      if (current != null) {
        hits.increment();
      } else if (lacked != null) {
        // One post costs less than a page, and serves every other feed that it has entered.
        if (patient && awaitFill(lacked)) {
          return read(query, copies.find(query), false);
        }
        current = replay(fill(lacked).moment).run(copy);
      }
      if (current != null) {
        return keep(query, copy, current).value;
      }
      copies.remove(query, copy);
    }
    if (!isWorthFilling()) {
      misses.incrementAndGet();
      return query.readUncached(link);
    }
    return patient && awaitFill(query)
        ? read(query, copies.find(query), false)
        : fill(query).view.value();
  }

  private Replay replay(@Nullable Moment moment) {
    return new Replay(copies, log, moment);
  }

  private <V> Copy<V> keep(Query<V> query, Copy<V> old, Copy<V> current) {
    if (current != old) {
      copies.put(query, current);
    }
    return current;
  }

  /**
   * A fill costs over a tenth of a read. So while the cache is full and hardly ever hits, only one
   * miss in sixteen fills it, which is enough to notice when reads start to repeat.
   */
  private boolean isWorthFilling() {
    long count = misses.get();
    if (count % REVIEW_EVERY == 0) {
      long hitsNow = hits.sum();
      long recentHits = hitsNow - hitsAtReview.getAndSet(hitsNow);
      long evictions = copies.evictions();
      thrashing =
          evictionsAtReview.getAndSet(evictions) != evictions && recentHits < REVIEW_EVERY / 16;
    }
    return !thrashing || count % 16 == 0;
  }

  /** A result from the server, and its moment if that is one in the history known here. */
  private record Fetched<V>(View<V> view, @Nullable Moment moment) {}

  private <V> Fetched<V> fill(Query<V> query) {
    misses.incrementAndGet();
    CompletableFuture<?> filled = new CompletableFuture<>();
    fills.putIfAbsent(query, filled);
    try {
      Dated read = lookout.run(query);
      View<V> view = query.view(read.reply());
      if (read.moment() != null && view.topic() != Topics.NONE) {
        copies.put(query, new Copy<>(view, view.weight(), read.moment().number));
      }
      return new Fetched<>(view, read.moment());
    } catch (StoreUnavailable e) {
      if (e.getCause() != null) {
        // The server was out of reach, and nobody is to wait for two timeouts. A mere refusal may
        // be older than the calls that wait.
        filled.completeExceptionally(e);
      }
      throw e;
    } finally {
      fills.remove(query, filled);
      filled.complete(null);
    }
  }

  /**
   * Waits for a fill that is under way, so that a write to something popular costs the server one
   * read and not one for each reader. Its result may be too old for this call, like any copy.
   */
  private boolean awaitFill(Query<?> query) {
    CompletableFuture<?> filled = fills.get(query);
    if (filled != null) {
      SharedCall.await(filled);
    }
    return filled != null;
  }

  /** See {@link Lookout#noteWrite}. */
  void noteWrite(@Nullable Link call) {
    lookout.noteWrite(call);
  }

  CacheStats stats() {
    return new CacheStats(hits.sum(), misses.get(), copies.bytes());
  }

  /** The link is closed by now, so every later read fails there. */
  void close() {
    noteWrite(null);
    copies.clear();
  }
}
