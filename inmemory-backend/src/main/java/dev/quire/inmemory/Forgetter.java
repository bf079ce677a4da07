package dev.quire.inmemory;

import dev.quire.change.Change;
import dev.quire.core.CommentId;
import dev.quire.core.PostId;
import dev.quire.core.Vote;
import dev.quire.inmemory.collect.Rank;
import dev.quire.inmemory.collect.RankSet;
import dev.quire.maintenance.Fact.Origin;
import dev.quire.maintenance.Maintenance;
import dev.quire.maintenance.Texts;
import java.util.Optional;

/** Takes one user out of a store, in short atomic steps. */
final class Forgetter {
  private static final int BATCH = 100;

  private final String userId;
  private final Texts texts;
  private boolean started;

  Forgetter(String userId, Texts texts) {
    this.userId = userId;
    this.texts = texts;
  }

  /** See {@link Maintenance#forget}. */
  static boolean run(Engine engine, String userId, Texts texts) {
    Forgetter forgetter = new Forgetter(userId, texts);
    while (engine.write(forgetter::step)) {
      engine.yieldToWriters();
    }
    // Even with nothing to forget, a journal may hold a vote that was withdrawn.
    engine.purge();
    return forgetter.started;
  }

  /** Does some of the work, and tells whether more is left. */
  boolean step(Transaction tx) {
    // With nothing left to reclaim, the user's indexes name only records that exist.
    for (int i = 0; i < BATCH && !tx.reclaim(); i++) {
      UserRecord user = tx.state.user(userId);
      if (started ? !user.forgetting : user.isBlank()) {
        return false;
      }
      started = true;
      if (user.forgetting) {
        forgetOne(tx, user);
      } else {
        tx.apply(new Edit.StartForgetting(userId));
      }
    }
    return true;
  }

  private void forgetOne(Transaction tx, UserRecord user) {
    State state = tx.state;
    long post = Math.max(newest(user.posts), newest(user.hiddenPosts));
    Rank edit = user.edits.last();
    if (!user.postVotes.isEmpty()) {
      TextRules.setVote(tx, post(state, newest(user.postVotes)), userId, Vote.NONE);
    } else if (!user.commentVotes.isEmpty()) {
      TextRules.setVote(tx, comment(state, newest(user.commentVotes)), userId, Vote.NONE);
    } else if (!user.comments.isEmpty()) {
      forget(tx, comment(state, newest(user.comments)));
    } else if (post != 0) {
      forget(tx, post(state, post));
    } else if (edit != null && edit.rank() > 0) {
      dropEditor(tx, post(state, edit.rank()), edit);
    } else if (edit != null) {
      dropEditor(tx, comment(state, -edit.rank()), edit);
    } else {
      tx.apply(new Edit.RemoveUser(userId));
      tx.log(Change.Kind.USER_FORGOTTEN);
    }
  }

  private void forget(Transaction tx, CommentRecord comment) {
    if (texts == Texts.KEEP) {
      anonymize(tx, comment);
    } else {
      MemoryCommentStore.delete(tx, comment);
    }
  }

  private void forget(Transaction tx, PostRecord post) {
    if (texts == Texts.KEEP) {
      anonymize(tx, post);
    } else if (post.discussion.isEmpty()) {
      MemoryPostStore.delete(tx, post);
    } else {
      tx.put(post.fact(Optional.empty(), Origin.ofTombstone(post.createdAt())));
      tx.log(Change.Kind.POST_ANONYMIZED, post.view);
    }
  }

  private static <T> void anonymize(Transaction tx, TextRecord<T> record) {
    tx.put(record.fact(Optional.of(record.text()), record.origin(null, record.editor)));
    TextRules.log(tx, record, Change.Kind.POST_ANONYMIZED, Change.Kind.COMMENT_ANONYMIZED);
  }

  private static <T> void dropEditor(Transaction tx, TextRecord<T> record, Rank versionKey) {
    TextRecord.Version<T> past = record.revisions.get(versionKey);
    tx.put(
        past == null
            ? record.fact(Optional.of(record.text()), record.origin(record.authorId(), null))
            : record.fact(new TextRecord.Version<>(past.number(), null, past.time(), past.text())));
  }

  private static long newest(RankSet index) {
    Rank last = index.last();
    return last == null ? 0 : last.id();
  }

  private static PostRecord post(State state, long id) {
    return PostTable.stored(state, new PostId(id));
  }

  private static CommentRecord comment(State state, long id) {
    return CommentTable.stored(state, new CommentId(id));
  }
}
