package dev.quire.redis;

import dev.quire.post.Post;
import java.util.Optional;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The immutable result of a {@link Query}, which knows what later writes do to it. */
interface View<V> {
  V value();

  /** Returns the one of {@link Topics} under which every write that matters to it is listed. */
  int topic();

  /** Returns about how many bytes of heap the value takes. */
  long weight();

  /**
   * Returns what the query would give after a write, or null if only the server can tell. The write
   * may have nothing to do with the topic. The weight stays, unless the view takes in a post.
   */
  @Nullable View<V> after(Notice notice, Posts posts);

  /** The posts that a view can have without asking the server. */
  interface Posts {
    /**
     * Returns a public post as of the last write that the view is about to be given. After a null,
     * whatever the view makes of the writes is thrown away.
     */
    @Nullable Post find(long id);
  }

  /** A view that stays as it is until a write spoils it. */
  record Plain<V>(V value, int topic, LongSupplier weigher, Predicate<Notice> spoiledBy)
      implements View<V> {
    @Override
    public long weight() {
      return weigher.getAsLong();
    }

    @Override
    public @Nullable View<V> after(Notice notice, Posts posts) {
      return spoiledBy.test(notice) ? null : this;
    }
  }

  /** Returns the view of an absent result that is not kept, since no topic covers it. */
  static <T> View<Optional<T>> absent() {
    return new Plain<>(Optional.empty(), Topics.NONE, () -> 0, notice -> true);
  }
}
