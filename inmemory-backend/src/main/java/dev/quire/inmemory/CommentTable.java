package dev.quire.inmemory;

import static java.util.Objects.requireNonNull;

import dev.quire.comment.Comment;
import dev.quire.core.CommentId;
import dev.quire.core.StoreDamaged;
import dev.quire.core.Vote;
import dev.quire.inmemory.collect.Rank;
import dev.quire.maintenance.Fact.CommentFact;
import dev.quire.maintenance.Fact.CommentRevision;
import org.jspecify.annotations.Nullable;

/** Changes the comments in a draft, and every index and count that follows from them. */
final class CommentTable {
  private CommentTable() {}

  /** Returns a comment that an edit names. Only a damaged journal names one that is absent. */
  static CommentRecord stored(State state, CommentId id) {
    CommentRecord comment = state.comments.get(id.value());
    if (comment == null) {
      throw new StoreDamaged("a record refers to comment " + id + ", which is absent");
    }
    return comment;
  }

  /** Returns the comment that an index of siblings lists. */
  static CommentRecord stored(State state, Rank key) {
    return requireNonNull(state.comments.get(key.id()));
  }

  static void put(State state, CommentFact fact) {
    CommentRecord before = state.comments.get(fact.id().value());
    CommentRecord after = CommentRecord.of(fact, before, state);
    if (before != null) {
      index(state, before, false);
      if (after.isTombstone()) {
        Reclaimer.discardVotesAndRevisions(state, before);
        after.clearVotes();
        after.clearRevisions();
      }
    }
    index(state, after, true);
    state.lastComment = Math.max(state.lastComment, after.number);
    replace(state, before, after);
  }

  static void put(State state, CommentRevision fact) {
    CommentRecord before = stored(state, fact.comment());
    CommentRecord after = before.copy();
    String editor = fact.editor().orElse(null);
    UserTable.revise(
        state, after, new TextRecord.Version<>(fact.version(), editor, fact.time(), fact.text()));
    replace(state, before, after);
  }

  static void vote(State state, CommentId id, String voter, Vote cast) {
    CommentRecord before = stored(state, id);
    Vote standing = before.voteOf(voter);
    CommentRecord after = before.withTally(before.tallyWith(standing, cast));
    UserTable.vote(state, after, voter, standing, cast);
    replace(state, before, after);
  }

  /** Removes a comment that has no replies. */
  static void remove(State state, CommentId id) {
    CommentRecord comment = stored(state, id);
    replace(state, comment, null);
    release(state, comment);
  }

  /** Removes a comment of a deleted post, and returns it. */
  static CommentRecord sweep(State state, Rank key) {
    CommentRecord comment = stored(state, key);
    state.comments = state.comments.with(key.id(), null, state.owner);
    release(state, comment);
    return comment;
  }

  private static void release(State state, CommentRecord comment) {
    index(state, comment, false);
    Reclaimer.discardVotesAndRevisions(state, comment);
  }

  /** Adds a comment to, or takes it from, the indexes that lie outside its thread. */
  private static void index(State state, CommentRecord comment, boolean add) {
    Rank out = add ? null : comment.key();
    Rank in = add ? comment.key() : null;
    if (comment.view.hidden()) {
      state.hiddenComments = state.hiddenComments.swap(out, in);
    }
    String author = comment.authorId();
    if (author != null) {
      UserRecord user = UserTable.edit(state, author);
      user.comments = user.comments.swap(out, in);
    }
    if (add) {
      UserTable.credit(state, comment);
    } else {
      UserTable.uncredit(state, comment);
    }
  }

  /**
   * Stores a comment in place of its earlier record, one of which may be null, and brings what
   * holds it up to date. That goes on upwards while it changes the number of a parent's replies.
   */
  @SuppressWarnings("ReferenceEquality")
  private static void replace(
      State state, @Nullable CommentRecord before, @Nullable CommentRecord after) {
    Comment comment = requireNonNull(after == null ? before : after).view;
    state.comments = state.comments.with(comment.id().value(), after, state.owner);
    if (comment.parent().isPresent()) {
      CommentRecord parent = stored(state, comment.parent().get());
      Siblings replies = parent.replies.replacing(before, after, false);
      if (replies != parent.replies) {
        replace(state, parent, parent.withReplies(replies));
      }
    }
    PostRecord post = PostTable.stored(state, comment.post());
    Discussion discussion = post.discussion.replacing(before, after);
    if (discussion != post.discussion) {
      PostTable.replace(state, post, post.withDiscussion(discussion, state));
    }
  }
}
