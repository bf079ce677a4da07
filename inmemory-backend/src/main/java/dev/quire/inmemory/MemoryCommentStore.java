package dev.quire.inmemory;

import dev.quire.change.Change;
import dev.quire.comment.AnswerOrder;
import dev.quire.comment.Comment;
import dev.quire.comment.CommentDraft;
import dev.quire.comment.CommentStore;
import dev.quire.comment.CommentText;
import dev.quire.comment.PostThread;
import dev.quire.comment.ThreadRequest;
import dev.quire.core.Checks;
import dev.quire.core.CommentId;
import dev.quire.core.Id;
import dev.quire.core.Limits;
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
import dev.quire.maintenance.Fact.CommentFact;
import dev.quire.maintenance.Fact.Origin;
import dev.quire.spi.Listing;
import dev.quire.spi.Refusals;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The answers and replies. Each write checks its rules, and then makes its edits. */
final class MemoryCommentStore implements CommentStore {
  private final Engine engine;

  MemoryCommentStore(Engine engine) {
    this.engine = engine;
  }

  @Override
  public Comment answer(User user, PostId post, CommentDraft draft) {
    return create(user, Checks.present("the post id", post), Comment.Kind.ANSWER, draft);
  }

  @Override
  public Comment reply(User user, PostId post, CommentDraft draft) {
    return create(user, Checks.present("the post id", post), Comment.Kind.REPLY, draft);
  }

  @Override
  public Comment reply(User user, CommentId parent, CommentDraft draft) {
    return create(user, Checks.present("the comment id", parent), Comment.Kind.REPLY, draft);
  }

  private Comment create(User user, Id under, Comment.Kind kind, CommentDraft draft) {
    Checks.present("the user", user);
    Checks.present("the draft", draft);
    return engine.write(
        tx -> {
          CommentRecord earlier = repeated(tx.state, user, draft);
          if (earlier == null) {
            return create(tx, user, under, kind, draft);
          }
          TextRules.admit(tx.state, user);
          return earlier.read(tx.state, Visibility.INCLUDE_HIDDEN);
        });
  }

  private static Comment create(
      Transaction tx, User user, Id under, Comment.Kind kind, CommentDraft draft) {
    State state = tx.state;
    CommentRecord parent =
        under instanceof CommentId id ? written(state, id, Visibility.PUBLIC) : null;
    PostRecord post =
        parent == null
            ? MemoryPostStore.written(state, (PostId) under, Visibility.PUBLIC)
            : PostTable.stored(state, parent.view.post());
    TextRules.admit(state, user);
    if (parent != null && parent.depth >= Limits.REPLY_DEPTH) {
      throw Refusals.replyTooDeep(parent.id());
    }
    CommentId id = new CommentId(Transaction.next(state.lastComment, 1));
    Origin origin = TextRules.create(tx, user, draft.requestKey());
    tx.put(
        new CommentFact(
            post.id(),
            id,
            kind,
            parent == null ? Optional.empty() : Optional.of(parent.id()),
            Optional.of(draft.text()),
            origin,
            draft.hidden()));
    Comment comment = CommentTable.stored(state, id).view;
    countAsActivity(tx, comment);
    tx.log(Change.Kind.COMMENT_CREATED, post.id(), id);
    return comment;
  }

  private static @Nullable CommentRecord repeated(State state, User user, CommentDraft draft) {
    return draft.requestKey().isPresent()
            && state.user(user.id()).commentKeys.get(draft.requestKey().get())
                instanceof CommentId earlier
        ? state.comment(earlier, Visibility.INCLUDE_HIDDEN)
        : null;
  }

  private static void countAsActivity(Transaction tx, Comment comment) {
    if (comment.kind() == Comment.Kind.ANSWER && !comment.hidden()) {
      PostRecord post = PostTable.stored(tx.state, comment.post());
      if (comment.createdAt().isAfter(post.view.activeAt())) {
        tx.apply(post.head().activeBy(comment.createdAt()));
      }
    }
  }

  @Override
  public Optional<Comment> find(CommentId id, Visibility visibility) {
    State state = engine.read();
    CommentRecord comment = new ThreadReader(state, visibility).find(id);
    return comment == null ? Optional.empty() : Optional.of(comment.read(state, visibility));
  }

  @Override
  public Page<Comment> answers(
      PostId post, AnswerOrder order, PageRequest page, Visibility visibility) {
    return new ThreadReader(engine.read(), visibility).answers(post, order, page);
  }

  @Override
  public Page<Comment> replies(PostId post, PageRequest page, Visibility visibility) {
    return new ThreadReader(engine.read(), visibility)
        .replies(Checks.present("the post id", post), page);
  }

  @Override
  public Page<Comment> replies(CommentId parent, PageRequest page, Visibility visibility) {
    return new ThreadReader(engine.read(), visibility)
        .replies(Checks.present("the comment id", parent), page);
  }

  @Override
  public Optional<PostThread> thread(PostId post, ThreadRequest request) {
    Checks.present("the request", request);
    return new ThreadReader(engine.read(), request.visibility()).thread(post, request);
  }

  @Override
  public Page<Comment> by(String userId, PageRequest page) {
    Listing<Comment> listing = Listing.commentsBy(userId);
    State state = engine.read();
    return newestFirst(state, listing, state.user(userId).comments, page, Visibility.PUBLIC);
  }

  @Override
  public Page<Comment> hidden(PageRequest page) {
    State state = engine.read();
    return newestFirst(
        state, Listing.hiddenComments(), state.hiddenComments, page, Visibility.INCLUDE_HIDDEN);
  }

  private static Page<Comment> newestFirst(
      State state,
      Listing<Comment> listing,
      RankSet index,
      PageRequest page,
      Visibility visibility) {
    return Pages.read(
        listing,
        index,
        Rank.of(Pages.start(listing, page)),
        false,
        page.limit(),
        (key, none) -> {
          CommentRecord comment = whole(state, new CommentId(key.id()), visibility);
          return comment == null ? null : comment.read(state, visibility);
        });
  }

  @Override
  public Comment edit(User user, CommentId id, long version, CommentText text) {
    Checks.present("the text", text);
    return engine.write(
        tx -> {
          CommentRecord comment = written(tx.state, id, TextRules.reach(user));
          if (TextRules.edit(tx, user, comment, version, text)) {
            tx.log(Change.Kind.COMMENT_EDITED, comment.view.post(), id);
          }
          return CommentTable.stored(tx.state, id).read(tx.state, Visibility.INCLUDE_HIDDEN);
        });
  }

  @Override
  public boolean delete(User user, CommentId id) {
    return engine.delete(
        tx -> {
          CommentRecord comment = whole(tx.state, id, TextRules.reach(user));
          if (comment == null) {
            return false;
          }
          TextRules.checkOwner(tx.state, user, comment, "delete");
          delete(tx, comment);
          return true;
        });
  }

  static void delete(Transaction tx, CommentRecord comment) {
    PostRecord post = PostTable.stored(tx.state, comment.view.post());
    if (comment.id().equals(post.accepted)) {
      tx.apply(post.head().accepting(Optional.empty()));
    }
    if (comment.replies.stored().isEmpty()) {
      for (CommentRecord gone = comment; gone != null; gone = bareTombstoneAbove(tx.state, gone)) {
        tx.apply(new Edit.Remove(gone.id()));
      }
    } else {
      tx.put(comment.fact(Optional.empty(), Origin.ofTombstone(comment.createdAt())));
    }
    tx.log(Change.Kind.COMMENT_DELETED, post.id(), comment.id());
  }

  private static @Nullable CommentRecord bareTombstoneAbove(State state, CommentRecord gone) {
    CommentRecord parent = state.comments.get(History.number(gone.view.parent()));
    return parent != null && parent.isTombstone() && parent.replies.stored().isEmpty()
        ? parent
        : null;
  }

  @Override
  public Tally vote(User user, CommentId id, Vote vote) {
    Checks.present("the user", user);
    Checks.present("the vote", vote);
    return engine.write(
        tx -> TextRules.vote(tx, user, written(tx.state, id, Visibility.PUBLIC), vote));
  }

  @Override
  public Map<CommentId, Vote> votesOf(String userId, Collection<CommentId> ids) {
    State state = engine.read();
    return TextRules.votesOf(userId, ids, id -> whole(state, id, Visibility.PUBLIC));
  }

  @Override
  public Page<Revision<CommentText>> revisions(
      CommentId id, PageRequest page, Visibility visibility) {
    State state = engine.read();
    Checks.present("the visibility", visibility);
    return TextRules.revisions(state, id, whole(state, id, visibility), page);
  }

  @Override
  public boolean hide(User user, CommentId id) {
    return setHidden(user, id, true);
  }

  @Override
  public boolean restore(User user, CommentId id) {
    return setHidden(user, id, false);
  }

  private boolean setHidden(User user, CommentId id, boolean hidden) {
    return engine.write(
        tx -> {
          CommentRecord comment = written(tx.state, id, TextRules.reach(user));
          TextRules.checkModerator(tx.state, user, id);
          if (comment.view.hidden() == hidden) {
            return false;
          }
          Origin origin = comment.origin(comment.authorId(), comment.editor);
          tx.put(comment.fact(Optional.of(comment.text()), origin, hidden));
          countAsActivity(tx, CommentTable.stored(tx.state, id).view);
          Change.Kind kind = hidden ? Change.Kind.COMMENT_HIDDEN : Change.Kind.COMMENT_RESTORED;
          tx.log(kind, comment.view.post(), id);
          return true;
        });
  }

  /** Returns a comment whose text is to be seen, or throws. */
  static CommentRecord written(State state, CommentId id, Visibility visibility) {
    CommentRecord comment = whole(state, id, visibility);
    if (comment == null) {
      throw Refusals.absent(id);
    }
    return comment;
  }

  private static @Nullable CommentRecord whole(State state, CommentId id, Visibility visibility) {
    CommentRecord comment = state.comment(id, visibility);
    return comment == null || comment.isTombstone() || comment.isMasked(visibility)
        ? null
        : comment;
  }
}
