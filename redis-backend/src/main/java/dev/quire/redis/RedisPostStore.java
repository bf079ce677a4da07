package dev.quire.redis;

import dev.quire.core.Author;
import dev.quire.core.Checks;
import dev.quire.core.CommentId;
import dev.quire.core.NodeId;
import dev.quire.core.Page;
import dev.quire.core.PageRequest;
import dev.quire.core.PostId;
import dev.quire.core.QuireException;
import dev.quire.core.Revision;
import dev.quire.core.Tally;
import dev.quire.core.User;
import dev.quire.core.Visibility;
import dev.quire.core.Vote;
import dev.quire.maintenance.Fact.PostFact;
import dev.quire.post.Feed;
import dev.quire.post.Post;
import dev.quire.post.PostDraft;
import dev.quire.post.PostStore;
import dev.quire.post.PostText;
import dev.quire.post.TagCount;
import dev.quire.redis.link.Script;
import dev.quire.spi.Derivation.PostCounts;
import dev.quire.spi.Listing;
import dev.quire.spi.Refusals;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** The posts. Each write is the script of its name in {@code post/}. */
final class RedisPostStore implements PostStore {
  private static final Script CREATE = Keys.LAYOUT.write("post/create.lua");
  private static final Script EDIT = Keys.LAYOUT.write("post/edit.lua");
  private static final Script DELETE = Keys.LAYOUT.write("post/delete.lua");
  private static final Script VOTE = Keys.LAYOUT.write("post/vote.lua");
  private static final Script ACCEPT = Keys.LAYOUT.write("post/accept.lua");
  private static final Script FILE = Keys.LAYOUT.write("post/file.lua");
  private static final Script HIDE = Keys.LAYOUT.write("post/hide.lua");
  private static final Script VOTED_BY = Keys.LAYOUT.read("post/voted-by.lua");

  private static final PostId UNASSIGNED = PostId.of(1);
  private static final PostCounts NO_COUNTS = new PostCounts(0, 0, 0, 0, false);

  private final Store store;
  private final RecordCalls records;

  RedisPostStore(Store store) {
    this.store = store;
    this.records = new RecordCalls(store);
  }

  @Override
  public Post create(User user, PostDraft draft) {
    Instant now = store.now();
    byte[] caller = store.caller(now, user);
    PostFact fact =
        new PostFact(
            UNASSIGNED,
            Optional.of(draft.text()),
            Heads.newOrigin(user, draft.requestKey(), now),
            now,
            Optional.empty(),
            draft.directory(),
            draft.hidden());
    byte[] head = PostRecord.packHead(fact, NO_COUNTS);
    byte[] text = PostRecord.packText(draft.text());
    Reply reply = store.write(CREATE, caller, head, text);
    if (reply.is("repeated")) {
      return PostRecord.post(reply.bytes(1), reply.optional(2), reply.optional(3));
    }
    if (!reply.is("ok")) {
      throw filingRefusal(reply, UNASSIGNED, draft.directory());
    }
    System.arraycopy(Keys.ref('p', reply.number(1)), 0, head, 0, Keys.REF_SIZE);
    return PostRecord.read(head).toPost(text, Optional.of(new Author(user.id(), user.name())));
  }

  @Override
  public Optional<Post> find(PostId id, Visibility visibility) {
    return store.readPost(id.value(), RecordCalls.seeHidden(visibility));
  }

  @Override
  public List<Post> findAll(Collection<PostId> ids) {
    List<byte[]> refs = Checks.ids(ids).stream().map(Keys::ref).toList();
    // The ref of no post keeps HMGET from having no field.
    Reply reply = store.read(PostQuery.FIND, Keys.EMPTY, Keys.EMPTY, 0, refs, Keys.NO_REF);
    return List.copyOf(reply.list(0).records(PostRecord::post));
  }

  @Override
  public Page<Post> list(Feed feed, PageRequest page) {
    return switch (feed.kind()) {
      case ALL, TAGGED, IN -> store.read(new FeedQuery(feed, page));
      case BY, HIDDEN -> new FeedQuery(feed, page).readUncached(store.link);
      case VOTED_BY ->
          records.sift(Listing.feed(feed), page, PostRecord::post, VOTED_BY, feed.key(), 0);
    };
  }

  @Override
  public long count(Feed feed) {
    if (feed.kind() != Feed.Kind.VOTED_BY) {
      byte[] list = Keys.feed(feed);
      byte[] from = Keys.name('[').raw(list).toBytes();
      byte[] to = Keys.name('(').raw(list).raw(Keys.LAST).toBytes();
      return store.command("ZLEXCOUNT", "index", from, to).number(0);
    }
    long count = 0;
    for (long before = RecordCalls.below(null); before > 0; ) {
      Reply step = store.read(VOTED_BY, before, RecordCalls.STEP, RecordCalls.STEP, feed.key(), 1);
      before = step.number(0);
      count += step.number(1);
    }
    return count;
  }

  @Override
  public Post edit(User user, PostId id, long version, PostText text) {
    byte[] packed = PostRecord.packText(text);
    byte[] scopes = PostRecord.packScopes(text.tags());
    Reply reply =
        records.edit(EDIT, user, id, version, packed, scopes, PostRecord.packMarks(text.tags()));
    PostRecord post = PostRecord.read(reply.bytes(1));
    Supplier<Optional<Author>> lookUp =
        () -> find(id, Visibility.INCLUDE_HIDDEN).flatMap(Post::author);
    return post.toPost(packed, RecordCalls.authorAfterEdit(reply, post.origin().author(), lookUp));
  }

  @Override
  public boolean delete(User user, PostId id) {
    return records.delete(DELETE, user, id);
  }

  @Override
  public Tally vote(User user, PostId id, Vote vote) {
    return records.vote(VOTE, user, id, vote);
  }

  @Override
  public Map<PostId, Vote> votesOf(String userId, Collection<PostId> ids) {
    return records.votesOf(userId, ids);
  }

  @Override
  public boolean accept(User user, PostId id, CommentId answer) {
    return setAccepted(user, id, Optional.of(answer));
  }

  @Override
  public boolean unaccept(User user, PostId id) {
    return setAccepted(user, id, Optional.empty());
  }

  private boolean setAccepted(User user, PostId id, Optional<CommentId> answer) {
    Reply reply = store.write(ACCEPT, store.caller(user), Keys.ref(id), Keys.ref(answer));
    return Store.changed(
        reply,
        () ->
            switch (reply.code()) {
              case "no-comment" -> Refusals.absent(answer.orElseThrow());
              case "not-asker" -> Refusals.notAsker(id);
              case "not-an-answer" -> Refusals.notAnAnswer(id, answer.orElseThrow());
              default -> RecordCalls.refusal(reply, id, "choose the answer to");
            });
  }

  @Override
  public boolean file(User user, PostId id, NodeId directory) {
    return setDirectory(user, id, Optional.of(directory));
  }

  @Override
  public boolean unfile(User user, PostId id) {
    return setDirectory(user, id, Optional.empty());
  }

  private boolean setDirectory(User user, PostId id, Optional<NodeId> directory) {
    Reply reply = store.write(FILE, store.caller(user), Keys.ref(id), Keys.ref(directory));
    return Store.changed(reply, () -> filingRefusal(reply, id, directory));
  }

  private static QuireException filingRefusal(Reply reply, PostId id, Optional<NodeId> directory) {
    return switch (reply.code()) {
      case "no-directory" -> Refusals.absent(directory.orElseThrow());
      case "not-a-directory" -> Refusals.notADirectory(directory.orElseThrow());
      default -> RecordCalls.refusal(reply, id, directory.isPresent() ? "file" : "unfile");
    };
  }

  @Override
  public Page<TagCount> tags(PageRequest page) {
    return store.read(new TagsQuery(Optional.empty(), page));
  }

  @Override
  public Page<TagCount> tags(String prefix, PageRequest page) {
    return store.read(new TagsQuery(Optional.of(Checks.tagPrefix(prefix)), page));
  }

  @Override
  public Page<Revision<PostText>> revisions(PostId id, PageRequest page, Visibility visibility) {
    return records.revisions(id, page, visibility, PostRecord::readText);
  }

  @Override
  public boolean hide(User user, PostId id) {
    return records.setHidden(HIDE, user, id, true);
  }

  @Override
  public boolean restore(User user, PostId id) {
    return records.setHidden(HIDE, user, id, false);
  }
}
