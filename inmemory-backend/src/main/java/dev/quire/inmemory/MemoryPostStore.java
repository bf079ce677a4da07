package dev.quire.inmemory;

import dev.quire.change.Change;
import dev.quire.comment.Comment;
import dev.quire.core.Checks;
import dev.quire.core.CommentId;
import dev.quire.core.NodeId;
import dev.quire.core.Page;
import dev.quire.core.PageRequest;
import dev.quire.core.PostId;
import dev.quire.core.Revision;
import dev.quire.core.Tally;
import dev.quire.core.User;
import dev.quire.core.Visibility;
import dev.quire.core.Vote;
import dev.quire.inmemory.collect.Rank;
import dev.quire.inmemory.collect.RankSet;
import dev.quire.inmemory.collect.Tree;
import dev.quire.maintenance.Fact.Origin;
import dev.quire.maintenance.Fact.PostFact;
import dev.quire.post.Feed;
import dev.quire.post.Post;
import dev.quire.post.PostDraft;
import dev.quire.post.PostStore;
import dev.quire.post.PostText;
import dev.quire.post.TagCount;
import dev.quire.spi.Listing;
import dev.quire.spi.Position;
import dev.quire.spi.Refusals;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The posts. Each write checks its rules, and then makes its edits. */
final class MemoryPostStore implements PostStore {
  private final Engine engine;

  MemoryPostStore(Engine engine) {
    this.engine = engine;
  }

  @Override
  public Post create(User user, PostDraft draft) {
    Checks.present("the user", user);
    Checks.present("the draft", draft);
    return engine.write(tx -> create(tx, user, draft));
  }

  private static Post create(Transaction tx, User user, PostDraft draft) {
    State state = tx.state;
    if (draft.requestKey().isPresent()
        && state.user(user.id()).postKeys.get(draft.requestKey().get()) instanceof PostId earlier) {
      TextRules.admit(state, user);
      return PostTable.stored(state, earlier).read(state);
    }
    NodeRecord directory = existing(state, draft.directory());
    TextRules.admit(state, user);
    checkIsDirectory(directory);
    PostId id = new PostId(Transaction.next(state.lastPost, 1));
    Origin origin = TextRules.create(tx, user, draft.requestKey());
    tx.put(
        new PostFact(
            id,
            Optional.of(draft.text()),
            origin,
            tx.now(),
            Optional.empty(),
            draft.directory(),
            draft.hidden()));
    Post post = PostTable.stored(state, id).view;
    tx.log(Change.Kind.POST_CREATED, post);
    return post;
  }

  @Override
  public Optional<Post> find(PostId id, Visibility visibility) {
    State state = engine.read();
    PostRecord post = state.post(id, visibility);
    return post == null ? Optional.empty() : Optional.of(post.read(state));
  }

  @Override
  public List<Post> findAll(Collection<PostId> ids) {
    State state = engine.read();
    List<Post> posts = new ArrayList<>();
    for (PostId id : Checks.ids(ids)) {
      PostRecord post = state.post(id, Visibility.PUBLIC);
      if (post != null) {
        posts.add(post.read(state));
      }
    }
    return Collections.unmodifiableList(posts);
  }

  @Override
  public Page<Post> list(Feed feed, PageRequest page) {
    Listing<Post> listing = Listing.feed(Checks.present("the feed", feed));
    Rank after = Rank.of(Pages.start(listing, page));
    State state = engine.read();
    return Pages.read(
        listing,
        index(state, feed),
        after,
        false,
        page.limit(),
        (key, none) -> {
          PostRecord post = state.posts.get(key.id());
          return post != null && belongs(post, feed) ? post.read(state) : null;
        });
  }

  @Override
  public long count(Feed feed) {
    State state = engine.read();
    RankSet index = index(state, Checks.present("the feed", feed));
    if (feed.kind() != Feed.Kind.VOTED_BY) {
      return index.size();
    }
    return index.keys().stream()
        .map(key -> state.posts.get(key.id()))
        .filter(post -> post != null && belongs(post, feed))
        .count();
  }

  private static RankSet index(State state, Feed feed) {
    return switch (feed.kind()) {
      case ALL -> state.all.index(feed);
      case TAGGED -> Feeds.orNone(state.tagged.get(feed.key())).index(feed);
      case IN -> Feeds.orNone(state.filed.get(Long.parseLong(feed.key()))).index(feed);
      case BY -> state.user(feed.key()).posts;
      case VOTED_BY -> state.user(feed.key()).postVotes;
      case HIDDEN -> state.hiddenPosts;
    };
  }

  private static boolean belongs(PostRecord post, Feed feed) {
    return !post.view.hidden() || feed.kind() == Feed.Kind.HIDDEN;
  }

  @Override
  public Post edit(User user, PostId id, long version, PostText text) {
    Checks.present("the text", text);
    return engine.write(
        tx -> {
          PostRecord post = written(tx.state, id, TextRules.reach(user));
          if (TextRules.edit(tx, user, post, version, text)) {
            tx.apply(post.head().activeBy(tx.now()));
            tx.log(Change.Kind.POST_EDITED, post.view);
          }
          return PostTable.stored(tx.state, id).read(tx.state);
        });
  }

  @Override
  public boolean delete(User user, PostId id) {
    return engine.delete(
        tx -> {
          PostRecord post = tx.state.post(id, TextRules.reach(user));
          if (post == null) {
            return false;
          }
          TextRules.checkOwner(tx.state, user, post, "delete");
          delete(tx, post);
          return true;
        });
  }

  static void delete(Transaction tx, PostRecord post) {
    tx.apply(new Edit.Remove(post.id()));
    tx.log(Change.Kind.POST_DELETED, post.view);
  }

  @Override
  public Tally vote(User user, PostId id, Vote vote) {
    Checks.present("the user", user);
    Checks.present("the vote", vote);
    return engine.write(
        tx -> TextRules.vote(tx, user, written(tx.state, id, Visibility.PUBLIC), vote));
  }

  @Override
  public Map<PostId, Vote> votesOf(String userId, Collection<PostId> ids) {
    State state = engine.read();
    return TextRules.votesOf(userId, ids, id -> state.post(id, Visibility.PUBLIC));
  }

  @Override
  public boolean accept(User user, PostId id, CommentId answer) {
    Checks.present("the user", user);
    Checks.present("the comment id", answer);
    return engine.write(
        tx -> {
          PostRecord post = existing(tx.state, id, Visibility.PUBLIC);
          Comment comment = MemoryCommentStore.written(tx.state, answer, Visibility.PUBLIC).view;
          checkAsker(tx.state, user, post);
          if (comment.kind() != Comment.Kind.ANSWER || !comment.post().equals(id)) {
            throw Refusals.notAnAnswer(id, answer);
          }
          if (answer.equals(post.accepted)) {
            return false;
          }
          tx.apply(post.head().accepting(Optional.of(answer)));
          tx.log(Change.Kind.ANSWER_ACCEPTED, id, answer);
          return true;
        });
  }

  @Override
  public boolean unaccept(User user, PostId id) {
    Checks.present("the user", user);
    return engine.write(
        tx -> {
          PostRecord post = existing(tx.state, id, Visibility.PUBLIC);
          checkAsker(tx.state, user, post);
          if (post.view.acceptedAnswer().isEmpty()) {
            return false;
          }
          tx.apply(post.head().accepting(Optional.empty()));
          tx.log(Change.Kind.ANSWER_UNACCEPTED, id, post.view.acceptedAnswer().get());
          return true;
        });
  }

  @Override
  public boolean file(User user, PostId id, NodeId directory) {
    return refile(user, id, Optional.of(Checks.present("the directory", directory)));
  }

  @Override
  public boolean unfile(User user, PostId id) {
    return refile(user, id, Optional.empty());
  }

  private boolean refile(User user, PostId id, Optional<NodeId> directory) {
    return engine.write(
        tx -> {
          PostRecord post = existing(tx.state, id, TextRules.reach(user));
          NodeRecord node = existing(tx.state, directory);
          TextRules.checkOwner(tx.state, user, post, "file");
          checkIsDirectory(node);
          long from = History.number(post.view.directory());
          long to = History.number(directory);
          if (from != to) {
            tx.apply(post.head().filedIn(directory));
            tx.log(Change.Kind.POST_FILED, id.value(), 0, 0, from, to);
          }
          return from != to;
        });
  }

  @Override
  public Page<TagCount> tags(PageRequest page) {
    Listing<TagCount> listing = Listing.tagsByUse();
    Position start = Pages.start(listing, page);
    TagCount after = start == null ? null : new TagCount(start.name(), start.rank());
    return Pages.read(
        listing, engine.read().tagsByUse, after, true, page.limit(), (tag, none) -> tag);
  }

  @Override
  public Page<TagCount> tags(String prefix, PageRequest page) {
    String normal = Checks.tagPrefix(prefix);
    Listing<TagCount> listing = Listing.tagsByPrefix(normal);
    Position start = Pages.start(listing, page);
    Tree<String, Feeds> tagged = engine.read().tagged;
    List<TagCount> read = new ArrayList<>();
    Feeds exact = start == null ? tagged.get(normal) : null;
    if (exact != null) {
      read.add(new TagCount(normal, exact.size()));
    }
    tagged.scan(
        start == null ? normal : start.name(),
        true,
        (tag, feeds) ->
            read.size() <= page.limit()
                && tag.startsWith(normal)
                && read.add(new TagCount(tag, feeds.size())));
    return listing.page(read, page.limit());
  }

  @Override
  public Page<Revision<PostText>> revisions(PostId id, PageRequest page, Visibility visibility) {
    State state = engine.read();
    return TextRules.revisions(state, id, state.post(id, visibility), page);
  }

  @Override
  public boolean hide(User user, PostId id) {
    return setHidden(user, id, true);
  }

  @Override
  public boolean restore(User user, PostId id) {
    return setHidden(user, id, false);
  }

  private boolean setHidden(User user, PostId id, boolean hidden) {
    return engine.write(
        tx -> {
          PostRecord post = existing(tx.state, id, TextRules.reach(user));
          TextRules.checkModerator(tx.state, user, id);
          if (post.view.hidden() == hidden) {
            return false;
          }
          tx.apply(post.head().withHidden(hidden));
          tx.log(hidden ? Change.Kind.POST_HIDDEN : Change.Kind.POST_RESTORED, post.view);
          return true;
        });
  }

  /** Returns a post or its tombstone, or throws. */
  static PostRecord existing(State state, PostId id, Visibility visibility) {
    PostRecord post = state.post(id, visibility);
    if (post == null) {
      throw Refusals.absent(id);
    }
    return post;
  }

  /** Returns a post that has a text, or throws. */
  static PostRecord written(State state, PostId id, Visibility visibility) {
    PostRecord post = existing(state, id, visibility);
    if (post.isTombstone()) {
      throw Refusals.absent(id);
    }
    return post;
  }

  private static @Nullable NodeRecord existing(State state, Optional<NodeId> directory) {
    NodeRecord node = directory.isEmpty() ? null : NodeTable.find(state, directory.get());
    if (node == null && directory.isPresent()) {
      throw Refusals.absent(directory.get());
    }
    return node;
  }

  private static void checkIsDirectory(@Nullable NodeRecord node) {
    if (node != null && node.isFile()) {
      throw Refusals.notADirectory(node.view().id());
    }
  }

  private static void checkAsker(State state, User user, PostRecord post) {
    TextRules.admit(state, user);
    if (!TextRules.owns(user, post)) {
      throw Refusals.notAsker(post.id());
    }
  }
}
