package dev.quire.inmemory;

import dev.quire.core.Author;
import dev.quire.core.Id;
import dev.quire.inmemory.collect.RankSet;
import dev.quire.inmemory.collect.Tree;
import java.util.Optional;

/**
 * A user's name, and indexes of everything that holds their id. The indexes keep entries for
 * deleted records until those are reclaimed. Only the draft that made a record changes it.
 */
final class UserRecord {
  private static final Tree<String, Id> NO_KEYS = Tree.ofText();

  /** A user of whom the store holds nothing. */
  static final UserRecord STRANGER = new UserRecord("", new Object());

  final String id;
  final Object owner;

  /** Their id and name, which all their records share; empty for one who has only voted. */
  Optional<Author> author = Optional.empty();

  boolean forgetting;
  RankSet posts = RankSet.EMPTY;
  RankSet hiddenPosts = RankSet.EMPTY;
  RankSet comments = RankSet.EMPTY;
  RankSet postVotes = RankSet.EMPTY;
  RankSet commentVotes = RankSet.EMPTY;

  /** The versions that name them as editor, by {@link TextRecord#versionKey}. */
  RankSet edits = RankSet.EMPTY;

  Tree<String, Id> postKeys = NO_KEYS;
  Tree<String, Id> commentKeys = NO_KEYS;

  UserRecord(String id, Object owner) {
    this.id = id;
    this.owner = owner;
  }

  UserRecord copy(Object newOwner) {
    UserRecord copy = new UserRecord(id, newOwner);
    copy.author = author;
    copy.forgetting = forgetting;
    copy.posts = posts;
    copy.hiddenPosts = hiddenPosts;
    copy.comments = comments;
    copy.postVotes = postVotes;
    copy.commentVotes = commentVotes;
    copy.edits = edits;
    copy.postKeys = postKeys;
    copy.commentKeys = commentKeys;
    return copy;
  }

  /** Tells whether there is nothing to keep. Whoever has written has a name. */
  boolean isBlank() {
    return author.isEmpty() && !forgetting && postVotes.isEmpty() && commentVotes.isEmpty();
  }

  boolean isNamed(String name) {
    return author.isPresent() && author.get().name().equals(name);
  }
}
