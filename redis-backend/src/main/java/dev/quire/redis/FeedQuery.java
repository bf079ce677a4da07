package dev.quire.redis;

import dev.quire.core.Page;
import dev.quire.core.PageRequest;
import dev.quire.post.Feed;
import dev.quire.post.Order;
import dev.quire.post.Post;
import dev.quire.redis.PostRecord.Summary;
import dev.quire.redis.link.Link;
import dev.quire.redis.link.Script;
import dev.quire.spi.Listing;
import dev.quire.spi.Position;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A page of a feed that has a list in the index. */
record FeedQuery(Feed feed, PageRequest page) implements Query<Page<Post>> {
  private static final Script LIST = Keys.LAYOUT.read("post/list.lua");

  private static final Comparator<Position> ASCENDING =
      Comparator.comparingLong(Position::rank).thenComparingLong(Position::id);

  @Override
  public Script script() {
    return LIST;
  }

  @Override
  public Object[] arguments() {
    Position start = Listing.feed(feed).start(page);
    byte[] below = start == null ? Keys.LAST : Keys.place(start, 'p', ranked());
    return new Object[] {Keys.feed(feed), below, page.limit() + 1};
  }

  /** A long page is read in two steps or, if a write comes between them, again in one. */
  @Override
  public Reply run(Link link, byte[] since, long newsLimit) {
    Link steps = link.forOneCall();
    Object[] arguments = arguments();
    if (page.limit() > PageRest.MOST_IN_SCRIPT) {
      byte[] from = since.length == 0 ? NoticeLog.START_OF_STREAM : since;
      Reply reply =
          Reply.of(steps.read(script(), from, newsLimit, arguments, PageRest.MOST_IN_SCRIPT));
      Reply records = reply.list(0);
      records = records.size() > 1 ? records : PageRest.read(steps, records.list(0), reply.last());
      if (records != null) {
        return reply.with(0, records);
      }
    }
    return Reply.of(steps.read(script(), since, newsLimit, arguments, page.limit()));
  }

  @Override
  public View<Page<Post>> view(Reply reply) {
    byte[] next = reply.optional(1);
    return new Window(
        this,
        Listing.feed(feed).start(page),
        reply.list(0).records(PostRecord::post),
        next == null ? null : Keys.position(next, ranked()));
  }

  private boolean ranked() {
    return feed.order() != Order.NEWEST;
  }

  private Position position(long id, long activeAt, long score) {
    return Position.of(feed.order() == Order.TOP ? score : ranked() ? activeAt : 0, id);
  }

  private Position position(Post post) {
    return position(post.id().value(), post.activeAt().toEpochMilli(), post.score());
  }

  private Comparator<Post> order() {
    return Comparator.comparing(this::position, ASCENDING.reversed());
  }

  /**
   * All the posts of the feed that lie strictly between two positions. It follows counts, and takes
   * in a post that enters. It needs the server when a post leaves, or one of its own is edited.
   */
  private static final class Window implements View<Page<Post>> {
    private final FeedQuery query;

    /** Null on the first page. */
    private final @Nullable Position start;

    /** The position of the post that follows, or null on the last page. */
    private final @Nullable Position end;

    private final Page<Post> value;

    /** The tag's mark, or the directory's id. */
    private final long scope;

    Window(FeedQuery query, @Nullable Position start, List<Post> posts, @Nullable Position end) {
      this.query = query;
      this.start = start;
      this.end = end;
      this.value = Listing.feed(query.feed).page(posts, end != null);
      this.scope =
          switch (query.feed.kind()) {
            case TAGGED -> Keys.mark(query.feed.key());
            case IN -> Long.parseLong(query.feed.key());
            default -> 0;
          };
    }

    @Override
    public Page<Post> value() {
      return value;
    }

    @Override
    public int topic() {
      return switch (query.feed.kind()) {
        case ALL -> Topics.POSTS;
        case TAGGED -> Topics.tag((int) scope);
        case IN -> Topics.directory(scope);
        case BY, VOTED_BY, HIDDEN -> Topics.NONE;
      };
    }

    @Override
    public long weight() {
      return Weights.sum(value.items(), Weights::of);
    }

    @Override
    public @Nullable View<Page<Post>> after(Notice notice, Posts posts) {
      Summary post = notice.summary;
      if (post == null) {
        return this;
      }
      Position now = query.position(post.id(), post.activeAt(), post.up() - post.down());
      boolean listed = mayList(notice, post);
      boolean inside =
          listed
              && (start == null || ASCENDING.compare(now, start) < 0)
              && (end == null || ASCENDING.compare(now, end) > 0);
      List<Post> items = value.items();
      for (int i = 0; i < items.size(); i++) {
        if (items.get(i).id().value() == post.id()) {
          return inside && notice.changedOnlyCounts() ? with(i, post.patch(items.get(i))) : null;
        }
      }
      if (end != null && end.id() == post.id()) {
        // Unless it stays or enters the window, nothing is known to follow the window any more.
        if (!notice.changedOnlyCounts() || !listed || !(inside || now.equals(end))) {
          return null;
        }
      }
      return inside ? entered(post, posts.find(post.id())) : this;
    }

    /**
     * The copy may be from after this write. If more than its counts changed in between, that
     * change is still to come, and finds the post in the window or at its end.
     */
    private @Nullable Window entered(Summary post, @Nullable Post copy) {
      if (copy == null) {
        return this;
      }
      if (query.feed.kind() == Feed.Kind.TAGGED && !copy.tags().contains(query.feed.key())) {
        return null;
      }
      List<Post> items = new ArrayList<>(value.items());
      items.add(post.patch(copy));
      items.sort(query.order());
      boolean full = items.size() > query.page.limit();
      return new Window(
          query, start, items, full ? query.position(items.remove(items.size() - 1)) : end);
    }

    /** It errs towards yes: marks collide, and an edit gives the old ones too. */
    private boolean mayList(Notice notice, Summary post) {
      if (post.hidden() || (query.feed.unansweredOnly() && post.answers() > 0)) {
        return false;
      }
      if (query.feed.kind() != Feed.Kind.TAGGED) {
        return query.feed.kind() == Feed.Kind.ALL || post.directory() == scope;
      }
      for (char mark : notice.marks) {
        if (mark == scope) {
          return true;
        }
      }
      return false;
    }

    private Window with(int index, Post patched) {
      List<Post> items = new ArrayList<>(value.items());
      if (!query.position(items.set(index, patched)).equals(query.position(patched))) {
        items.sort(query.order());
      }
      return new Window(query, start, items, end);
    }
  }
}
