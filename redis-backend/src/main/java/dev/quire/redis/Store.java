package dev.quire.redis;

import dev.quire.core.Checks;
import dev.quire.core.OutcomeUnknown;
import dev.quire.core.QuireException;
import dev.quire.core.User;
import dev.quire.post.Post;
import dev.quire.redis.link.Command;
import dev.quire.redis.link.Link;
import dev.quire.redis.link.Script;
import dev.quire.spi.Packer;
import java.time.Clock;
import java.time.Instant;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The way from the ports to one namespace: reads go by the cache, and writes tell it. */
final class Store implements AutoCloseable {
  final Link link;
  final Reclaimer reclaimer;

  private final Clock clock;
  private final @Nullable NearCache cache;

  /**
   * One more than the retention, since the oldest entry only anchors the earliest cursor. Empty
   * leaves it to the namespace.
   */
  private final byte[] keptEntries;

  Store(Link link, Clock clock, OptionalInt changeRetention, @Nullable NearCache cache) {
    this.link = link;
    this.clock = clock;
    this.cache = cache;
    this.keptEntries =
        changeRetention.isPresent()
            ? Keys.utf8(Long.toString(changeRetention.getAsInt() + 1L))
            : Keys.EMPTY;
    this.reclaimer = new Reclaimer(link);
  }

  Instant now() {
    return Instant.ofEpochMilli(clock.millis());
  }

  /** Returns the first argument of a write: its change entry's token, its time, and its user. */
  byte[] caller(Instant now, String userId, String name, boolean moderator) {
    Packer out = new Packer(64).fixed(ThreadLocalRandom.current().nextInt(), 4);
    Heads.putTime(out, now);
    out.flag(moderator).fixed(keptEntries.length, 1).raw(keptEntries);
    Heads.putString(out, Keys.utf8(userId));
    Heads.putString(out, Keys.utf8(name));
    return out.toBytes();
  }

  byte[] caller(Instant now, User user) {
    return caller(now, Checks.present("the user", user).id(), user.name(), user.moderator());
  }

  byte[] caller(User user) {
    return caller(now(), user);
  }

  /** For a write that takes no user. */
  byte[] caller() {
    return caller(now(), "", "", false);
  }

  Reply write(Script script, Object... arguments) {
    Link call = link.forOneCall();
    Reply reply;
    boolean answered = false;
    try {
      do {
        // A reply that names users is not kept for a retry. If it changed nothing, ask again.
        reply = Reply.of(call.write(script, arguments));
      } while (reply.is("again"));
      answered = true;
    } finally {
      if (cache != null) {
        cache.noteWrite(answered ? call : null);
      }
    }
    reclaimer.afterWrite(reply.is("left-trash"));
    return reply;
  }

  /** Reads the outcome of a write that says only whether it changed anything. */
  static boolean changed(Reply reply, Supplier<QuireException> refusal) {
    return switch (reply.code()) {
      case "ok", "left-trash" -> true;
      case "same" -> false;
      default -> throw refusal.get();
    };
  }

  /**
   * Reads what the reply to a retried write lacks. A failure must not say that it wrote nothing.
   */
  static <T> T lookUpAfterWrite(Supplier<T> read) {
    try {
      return read.get();
    } catch (QuireException e) {
      throw new OutcomeUnknown(
          "the write was accepted, but its result could not be read: " + e.getMessage(), e);
    }
  }

  /** Makes the next cached read look at the server, however stale it may otherwise be. */
  void noteWrite() {
    if (cache != null) {
      cache.noteWrite(null);
    }
  }

  <V> V read(Query<V> query) {
    return cache == null ? query.readUncached(link) : cache.read(query);
  }

  Optional<Post> readPost(long id, int seeHidden) {
    return cache != null && seeHidden == 0
        ? cache.readPost(id)
        : read(new PostQuery(id, seeHidden));
  }

  Reply read(Script script, Object... arguments) {
    return Reply.of(link.read(script, arguments));
  }

  /** Runs a plain command on one of the keys. */
  Reply command(String name, String key, Object... arguments) {
    return Reply.of(link.read(Command.of(name, link.key(key), arguments)).get(0));
  }

  CacheStats cacheStats() {
    return cache == null ? new CacheStats(0, 0, 0) : cache.stats();
  }

  @Override
  public void close() {
    reclaimer.finish();
    link.close();
    if (cache != null) {
      cache.close();
    }
  }
}
