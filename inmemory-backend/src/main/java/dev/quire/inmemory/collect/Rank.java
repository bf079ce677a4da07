package dev.quire.inmemory.collect;

import dev.quire.core.Id;
import dev.quire.spi.Position;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/**
 * A key in an index of posts, comments or versions.
 *
 * @param rank the score or the activity time; 0 in an order by id
 * @param id breaks ties
 */
public record Rank(long rank, long id) {
  /** By rank, and then by id. */
  public static final Comparator<Rank> ORDER = new Ascending();

  /** Returns a record's key in an order by id. */
  public static Rank of(Id id) {
    return new Rank(0, id.value());
  }

  /** Returns the key that a cursor holds, if there is one. */
  public static @Nullable Rank of(@Nullable Position position) {
    return position == null ? null : new Rank(position.rank(), position.id());
  }

  /** Returns the key of the same id at another rank. */
  public Rank at(long newRank) {
    return new Rank(newRank, id);
  }

  // A record's own equals and hashCode are linked at first use, which slows a program's start.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Rank that && rank == that.rank && id == that.id;
  }

  @Override
  public int hashCode() {
    return Long.hashCode(31 * rank + id);
  }

  private static final class Ascending implements Comparator<Rank> {
    @Override
    public int compare(Rank a, Rank b) {
      return a.rank == b.rank ? Long.compare(a.id, b.id) : Long.compare(a.rank, b.rank);
    }
  }
}
