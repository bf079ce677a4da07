package dev.quire.inmemory;

import dev.quire.core.Author;
import dev.quire.core.Id;
import dev.quire.core.StoreDamaged;
import dev.quire.core.Vote;
import dev.quire.inmemory.collect.Rank;
import dev.quire.inmemory.collect.Tree;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Changes the users in a draft, and their indexes of what they wrote and voted on. */
final class UserTable {
  private UserTable() {}

  static void name(State state, String id, String name) {
    UserRecord user = edit(state, id);
    Optional<Author> before = user.author;
    user.author = Optional.of(new Author(user.id, name));
    if (before.isPresent()) {
      state.renamed = state.renamed.put(user.id, user.author, state.owner);
    }
    if (state.weighs) {
      state.weight += Weights.of(user.author) - Weights.of(before);
    }
  }

  static void remove(State state, String id) {
    if (state.weighs) {
      state.weight -= Weights.of(state.user(id).author);
    }
    state.users = state.users.remove(id);
    state.renamed = state.renamed.remove(id, state.owner);
  }

  /** Returns the author for a new record, who must have a name by now. */
  static Optional<Author> author(State state, Optional<String> id) {
    Optional<Author> author = state.author(id.orElse(null));
    if (author.isPresent() != id.isPresent()) {
      throw new StoreDamaged("a record's author has no name");
    }
    return author;
  }

  /** Returns a user's record for this draft to change, making one if there is none. */
  @SuppressWarnings("ReferenceEquality")
  static UserRecord edit(State state, String id) {
    UserRecord user = state.users.get(id);
    if (user == null || user.owner != state.owner) {
      user = user == null ? new UserRecord(id, state.owner) : user.copy(state.owner);
      state.users = state.users.put(user);
    }
    return user;
  }

  /** Notes a record's request key and editor, and weighs it. */
  static void credit(State state, TextRecord<?> record) {
    String author = record.authorId();
    if (author != null && record.requestKey != null) {
      UserRecord user = edit(state, author);
      setKeys(user, record, keys(user, record).put(record.requestKey, record.id(), state.owner));
    }
    swapEdit(state, record.editor, null, record.versionKey(record.version()));
    if (state.weighs) {
      state.weight += record.weight();
    }
  }

  /** Undoes {@link #credit}. */
  static void uncredit(State state, TextRecord<?> record) {
    String author = record.authorId();
    if (author != null && record.requestKey != null) {
      UserRecord user = edit(state, author);
      // A deleted comment's key may have been used again before the comment is reclaimed.
      Id holder = keys(user, record).get(record.requestKey);
      if (holder != null && holder.value() == record.number) {
        setKeys(user, record, keys(user, record).remove(record.requestKey, state.owner));
      }
    }
    swapEdit(state, record.editor, record.versionKey(record.version()), null);
    if (state.weighs) {
      state.weight -= record.weight();
    }
  }

  /** Adds or replaces a past version in a fresh copy of a record. */
  static <T> void revise(State state, TextRecord<T> copy, TextRecord.Version<T> version) {
    Rank key = copy.versionKey(version.number());
    TextRecord.Version<T> before = copy.revisions.get(key);
    if (before != null) {
      dropRevision(state, key, before);
    }
    copy.revisions = copy.revisions.put(key, version, state.owner);
    swapEdit(state, version.editor(), null, key);
    if (state.weighs) {
      state.weight += Weights.of(version);
    }
  }

  static void dropRevision(State state, Rank key, TextRecord.Version<?> version) {
    swapEdit(state, version.editor(), key, null);
    if (state.weighs) {
      state.weight -= Weights.of(version);
    }
  }

  /** Sets a vote in a fresh copy of a record. */
  static void vote(State state, TextRecord<?> copy, String voter, Vote standing, Vote cast) {
    if (cast == Vote.NONE) {
      copy.votes = copy.votes.remove(voter, state.owner);
      dropVote(state, voter, copy.key(), copy instanceof PostRecord);
    } else if (standing != Vote.NONE) {
      copy.votes = copy.votes.put(voter, cast, state.owner);
    } else {
      UserRecord user = edit(state, voter);
      copy.votes = copy.votes.put(user.id, cast, state.owner);
      if (copy instanceof PostRecord) {
        user.postVotes = user.postVotes.add(copy.key());
      } else {
        user.commentVotes = user.commentVotes.add(copy.key());
      }
      if (state.weighs) {
        state.weight += Weights.ofVote(voter);
      }
    }
  }

  static void dropVote(State state, String voter, Rank key, boolean onPost) {
    UserRecord user = edit(state, voter);
    if (onPost) {
      user.postVotes = user.postVotes.remove(key);
    } else {
      user.commentVotes = user.commentVotes.remove(key);
    }
    if (user.isBlank()) {
      remove(state, voter);
    }
    if (state.weighs) {
      state.weight -= Weights.ofVote(voter);
    }
  }

  private static void swapEdit(
      State state, @Nullable String editor, @Nullable Rank out, @Nullable Rank in) {
    if (editor != null) {
      UserRecord user = edit(state, editor);
      user.edits = user.edits.swap(out, in);
    }
  }

  private static Tree<String, Id> keys(UserRecord user, TextRecord<?> record) {
    return record instanceof PostRecord ? user.postKeys : user.commentKeys;
  }

  private static void setKeys(UserRecord user, TextRecord<?> record, Tree<String, Id> keys) {
    if (record instanceof PostRecord) {
      user.postKeys = keys;
    } else {
      user.commentKeys = keys;
    }
  }
}
