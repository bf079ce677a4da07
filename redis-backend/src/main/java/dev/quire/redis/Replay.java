package dev.quire.redis;

import dev.quire.post.Post;
import dev.quire.redis.Copies.Copy;
import dev.quire.redis.NoticeLog.Moment;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Brings a copy up to one moment, and notes the posts that it lacked for that. */
final class Replay implements View.Posts {
  private final Copies copies;
  private final NoticeLog log;
  private final @Nullable Moment moment;
  private @Nullable PostQuery lacked;
  private int lacking;
  private boolean tookPost;

  /** Without a moment, every copy is spoiled. */
  Replay(Copies copies, NoticeLog log, @Nullable Moment moment) {
    this.copies = copies;
    this.log = log;
    this.moment = moment;
  }

  /**
   * Returns the same copy if no write has changed it, and null if it is spoiled or lacked a post.
   */
  <V> @Nullable Copy<V> run(Copy<V> copy) {
    long number = copy.number;
    List<Notice> missed = moment == null ? null : log.between(number, moment, copy.topic);
    if (moment == null || missed == null) {
      return null;
    }
    View<V> view = copy.view;
    for (int i = missed.size() - 1; i >= 0 && view != null && lacking < 2; i--) {
      view = view.after(missed.get(i), this);
    }
    if (view == null) {
      lacking = 0;
      return null;
    } else if (lacking > 0) {
      return null;
    } else if (view != copy.view) {
      return new Copy<>(view, tookPost ? view.weight() : copy.weight, moment.number);
    }
    if (number < moment.number) {
      copy.number = moment.number;
    }
    return copy;
  }

  /** Returns the post that the copy lacked, if that was all that stood in its way. */
  @Nullable PostQuery onlyLack() {
    return lacking == 1 ? lacked : null;
  }

  @Override
  public @Nullable Post find(long id) {
    PostQuery query = new PostQuery(id, 0);
    Copy<Optional<Post>> copy = copies.find(query);
    if (copy != null && moment != null && copy.since <= moment.number) {
      copy = new Replay(copies, log, moment).run(copy);
      if (copy != null && copy.value.isPresent()) {
        tookPost = true;
        return copy.value.get();
      }
    }
    lacking += query.equals(lacked) ? 0 : 1;
    lacked = query;
    return null;
  }
}
