package dev.quire.redis;

import dev.quire.core.QuireException;
import dev.quire.redis.NoticeLog.Moment;
import dev.quire.redis.link.Command;
import dev.quire.redis.link.Link;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Reads the end of the change stream into a {@link NoticeLog}, and knows when it last did. */
final class Lookout {
  /** The most entries in one read of the stream. A client that is further behind starts anew. */
  private static final int MAX_NEWS = 2048;

  /** When a read of the stream began, and how many of this client's writes had ended by then. */
  private record Look(long nanos, long writes, Moment since) {}

  /** A look, and the moment that it found. */
  private static final class Sighting {
    final Look look;
    final Moment moment;

    /** Whether a read has gone by it. It is only a hint, so a race does no harm. */
    boolean used;

    Sighting(Look look, Moment moment) {
      this.look = look;
      this.moment = moment;
    }
  }

  /** A query's reply, and its moment if that is one in the history known here. */
  record Dated(Reply reply, @Nullable Moment moment) {}

  private final Link link;
  private final NoticeLog log;
  private final long maxStaleness;
  private final LongSupplier copies;
  private final SharedCall<Optional<Moment>> sharedLook;
  private final AtomicLong writes = new AtomicLong();

  /** The number of the latest write that has returned, which every read from now on must see. */
  private final AtomicLong returned = new AtomicLong();

  private volatile @Nullable Sighting last;

  /**
   * Makes a lookout that has seen nothing yet.
   *
   * @param copies how many copies depend on it
   */
  Lookout(Link link, NoticeLog log, Duration maxStaleness, LongSupplier copies) {
    this.link = link;
    this.log = log;
    this.maxStaleness = maxStaleness.toNanos();
    this.copies = copies;
    this.sharedLook = new SharedCall<>(() -> lookAlone(link));
  }

  /**
   * Tells whether the log is recent enough for a read to go by. A slow reply can restart the log at
   * an earlier moment, which a later look does not cover.
   */
  boolean lookedRecently() {
    Sighting sighting = last;
    if (sighting == null || !isRecent(sighting)) {
      return false;
    }
    if (!sighting.used) {
      sighting.used = true;
    }
    return true;
  }

  private boolean isRecent(Sighting sighting) {
    return sighting.look.writes >= returned.get()
        && System.nanoTime() - sighting.look.nanos < maxStaleness
        && log.hasReached(sighting.moment);
  }

  /** Returns a moment during this call, or null if that is in no history known here. */
  @Nullable Moment look() {
    return sharedLook.get().orElse(null);
  }

  /** Runs a query, and looks in the same step. */
  Dated run(Query<?> query) {
    Look look = begin();
    Reply reply = query.run(link, look.since.streamId(), newsLimit(look));
    return new Dated(reply, learn(look, reply.last()));
  }

  /**
   * Has every later read see a write that has ended. While reads are going by a recent look, the
   * writer takes the next one, so that they need not all stop for it.
   *
   * @param call the write's own, with the time that it has left; null if it is not to wait
   */
  void noteWrite(@Nullable Link call) {
    if (maxStaleness == 0) {
      return;
    }
    long number = writes.incrementAndGet();
    Sighting sighting = last;
    try {
      if (call != null && sighting != null && sighting.used && isRecent(sighting)) {
        lookAlone(call);
      }
    } catch (QuireException e) {
      // The write stands, and the next read looks for itself.
    } finally {
      returned.accumulateAndGet(number, Math::max);
    }
  }

  /** Returns the command that reads the stream from its end back to an entry. */
  static Command newsSince(Link link, byte[] streamId, long limit) {
    return Command.of("XREVRANGE", link.key("changes"), "+", streamId, "COUNT", limit);
  }

  private Optional<Moment> lookAlone(Link through) {
    Look look = begin();
    Command read = newsSince(link, look.since.streamId(), newsLimit(look));
    return Optional.ofNullable(learn(look, Reply.of(through.peek(read))));
  }

  private Look begin() {
    return new Look(System.nanoTime(), writes.get(), log.now());
  }

  private @Nullable Moment learn(Look look, Reply news) {
    Moment moment = log.learn(look.since, news);
    if (moment != null && maxStaleness > 0) {
      // A racing older look only brings the next one forward.
      last = new Sighting(look, moment);
    }
    return moment;
  }

  /** Catching up is worth a few entries for each copy that it saves. */
  private long newsLimit(Look look) {
    return look.since.known() ? Math.min(64 + 8 * copies.getAsLong(), MAX_NEWS) : 1;
  }
}
