package dev.quire.inmemory;

import dev.quire.core.Author;
import dev.quire.core.Checks;
import dev.quire.core.CommentId;
import dev.quire.core.PostId;
import dev.quire.core.Utf8;
import dev.quire.core.Visibility;
import dev.quire.directory.Node;
import dev.quire.inmemory.collect.IdMap;
import dev.quire.inmemory.collect.RankSet;
import dev.quire.inmemory.collect.TextMap;
import dev.quire.inmemory.collect.Tree;
import dev.quire.maintenance.Stats;
import dev.quire.post.TagCount;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * All that a store holds at one moment.
 *
 * <p>A write works on a {@link #draft} that shares all unchanged parts with the state before it,
 * and then publishes the draft, which never changes again. So a read takes no lock and sees one
 * moment; an export, a check or a snapshot can take its time; and a write that is refused, or does
 * not reach the disk, is undone by dropping its draft. Only {@link Edit}s and the {@link Reclaimer}
 * change a draft, through {@link PostTable}, {@link CommentTable}, {@link NodeTable} and {@link
 * UserTable}, which keep the indexes.
 */
final class State implements Cloneable {
  /** Marks the parts that this draft made, and so may change in place. */
  Object owner = new Object();

  IdMap<PostRecord> posts = IdMap.empty();
  Feeds all = Feeds.NONE;
  Tree<String, Feeds> tagged = Tree.ofText();
  IdMap<Feeds> filed = IdMap.empty();
  Tree<TagCount, Void> tagsByUse = Tree.empty(new MostUsedFirst());
  RankSet hiddenPosts = RankSet.EMPTY;

  /** Set only in a draft that is being filled, and whose feeds are left for the end. */
  @Nullable FeedBuilder feedBuilder;

  /** Holds the comments of a deleted post until they are reclaimed. */
  IdMap<CommentRecord> comments = IdMap.empty();

  RankSet hiddenComments = RankSet.EMPTY;
  long answers;
  long replies;

  TextMap<UserRecord> users = TextMap.empty(user -> user.id);

  /** The users whose records may carry an earlier name, with their present one. */
  Tree<String, Optional<Author>> renamed = Tree.ofText();

  NodeRecord root = NodeRecord.INITIAL_ROOT;

  /** Every node below the root, and those below a deleted directory until they are reclaimed. */
  IdMap<Node> nodes = IdMap.empty();

  long lastPost;
  long lastComment;
  long lastNode = 1;
  long lastNodeVersion = 1;

  History history;
  Reclaimer.@Nullable Garbage<?, ?> garbage;

  /** Whether to keep {@link #weight}, which only a store on disk needs. */
  boolean weighs;

  /** Rises and falls by about the bytes that a snapshot would gain and lose. */
  long weight;

  /** Makes the state of a new store. */
  State(History history) {
    this.history = history;
  }

  /** Returns a copy to change. This one must not change afterwards. */
  State draft() {
    try {
      State draft = (State) super.clone();
      draft.owner = new Object();
      return draft;
    } catch (CloneNotSupportedException e) {
      throw new AssertionError(e);
    }
  }

  /** Returns a post if it is there to be seen. */
  @Nullable PostRecord post(PostId id, Visibility visibility) {
    PostRecord post = posts.get(Checks.present("the post id", id).value());
    boolean seesHidden = Checks.present("the visibility", visibility) != Visibility.PUBLIC;
    return post != null && (seesHidden || !post.view.hidden()) ? post : null;
  }

  /** Returns a stored comment, even a hidden one or a tombstone, if its post is to be seen. */
  @Nullable CommentRecord comment(CommentId id, Visibility visibility) {
    CommentRecord comment = comments.get(Checks.present("the comment id", id).value());
    return comment != null && post(comment.view.post(), visibility) != null ? comment : null;
  }

  /** Returns the author that a record names, with the name that they have now. */
  Optional<Author> current(Optional<Author> author) {
    Optional<Author> now =
        renamed.isEmpty() || author.isEmpty() ? null : renamed.get(author.get().id());
    return now == null ? author : now;
  }

  /** Returns a user with their name, or nothing if there is no id. */
  Optional<Author> author(@Nullable String userId) {
    UserRecord user = userId == null ? null : users.get(userId);
    return user == null ? Optional.empty() : user.author;
  }

  /** Returns what is held of a user, which may be nothing. */
  UserRecord user(String userId) {
    UserRecord user = users.get(userId);
    return user == null ? UserRecord.STRANGER : user;
  }

  /** Returns the ids of the users who are being forgotten. It visits every user. */
  List<String> beingForgotten() {
    return users
        .values()
        .filter(user -> user.forgetting)
        .map(user -> user.id)
        .sorted(Utf8.ORDER)
        .toList();
  }

  Stats stats() {
    return new Stats(
        all.size(),
        answers,
        replies,
        hiddenPosts.size(),
        root.directories(),
        root.files(),
        root.bytes());
  }

  private static final class MostUsedFirst implements Comparator<TagCount> {
    @Override
    public int compare(TagCount a, TagCount b) {
      return a.count() == b.count()
          ? Utf8.ORDER.compare(a.name(), b.name())
          : Long.compare(b.count(), a.count());
    }
  }
}
