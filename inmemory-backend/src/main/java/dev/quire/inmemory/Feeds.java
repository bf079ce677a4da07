package dev.quire.inmemory;

import dev.quire.inmemory.collect.Rank;
import dev.quire.inmemory.collect.RankSet;
import dev.quire.post.Feed;
import dev.quire.post.Order;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The indexes of one set of posts that are not hidden: all of them, a tag's or a directory's. The
 * greatest key is listed first.
 */
record Feeds(RankSet newest, RankSet active, RankSet top, RankSet unanswered) {
  static final Feeds NONE = new Feeds(RankSet.EMPTY, RankSet.EMPTY, RankSet.EMPTY, RankSet.EMPTY);

  /** A post's key in each of the indexes that hold it. */
  record Place(
      @Nullable Rank newest, @Nullable Rank active, @Nullable Rank top, @Nullable Rank unanswered) {
    static final Place NOWHERE = new Place(null, null, null, null);

    static Place of(@Nullable PostRecord post) {
      if (post == null || post.view.hidden()) {
        return NOWHERE;
      }
      return new Place(
          post.key(),
          post.key().at(post.view.activeAt().toEpochMilli()),
          post.key().at(post.view.score()),
          post.view.answerCount() == 0 ? post.key() : null);
    }

    boolean sameAs(Place other) {
      return Objects.equals(top, other.top)
          && Objects.equals(active, other.active)
          && Objects.equals(unanswered, other.unanswered);
    }
  }

  static Feeds orNone(@Nullable Feeds feeds) {
    return feeds == null ? NONE : feeds;
  }

  int size() {
    return newest.size();
  }

  RankSet index(Feed feed) {
    if (feed.unansweredOnly()) {
      return unanswered;
    }
    return feed.order() == Order.NEWEST ? newest : feed.order() == Order.TOP ? top : active;
  }

  Feeds moving(Place from, Place to) {
    return new Feeds(
        newest.swap(from.newest, to.newest),
        active.swap(from.active, to.active),
        top.swap(from.top, to.top),
        unanswered.swap(from.unanswered, to.unanswered));
  }
}
