package dev.quire.inmemory;

import dev.quire.core.Author;
import dev.quire.core.Id;
import dev.quire.core.Tally;
import dev.quire.core.Vote;
import dev.quire.inmemory.collect.Rank;
import dev.quire.inmemory.collect.Tree;
import dev.quire.maintenance.Fact;
import dev.quire.maintenance.Fact.Origin;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What posts and comments have in common. A table sets the fields of a fresh copy, which never
 * changes once it is stored.
 *
 * @param <T> the kind of text
 */
abstract sealed class TextRecord<T> permits PostRecord, CommentRecord {
  private static final Tree<String, Vote> NO_VOTES = Tree.ofText();
  private static final Tree<Rank, ?> NO_REVISIONS = Tree.empty(Rank.ORDER);

  /** One version, with its editor as an id. */
  record Version<T>(long number, @Nullable String editor, Instant time, T text) {}

  /** The value of its id. */
  final long number;

  @Nullable String requestKey;
  @Nullable String editor;
  Tree<String, Vote> votes;

  /** The past versions, by {@link #versionKey}. */
  Tree<Rank, Version<T>> revisions;

  @SuppressWarnings("unchecked")
  TextRecord(Id id, @Nullable TextRecord<T> earlier) {
    number = earlier == null ? id.value() : earlier.number;
    votes = earlier == null ? NO_VOTES : earlier.votes;
    revisions = earlier == null ? (Tree<Rank, Version<T>>) NO_REVISIONS : earlier.revisions;
    requestKey = earlier == null ? null : earlier.requestKey;
    editor = earlier == null ? null : earlier.editor;
  }

  abstract Id id();

  abstract Optional<Author> author();

  abstract Instant createdAt();

  abstract Optional<Instant> editedAt();

  /** Returns its version, which is 0 for a tombstone. */
  abstract long version();

  abstract Tally tally();

  /** Returns what it says. A tombstone has no text to ask for. */
  abstract T text();

  /** Returns this record as a fact, with another text and origin. */
  abstract Fact fact(Optional<T> text, Origin origin);

  /** Returns one of this record's past versions as a fact. */
  abstract Fact fact(Version<T> version);

  /** Returns a vote on this record as a fact. */
  abstract Fact fact(String voter, Vote vote);

  /** Returns about how many bytes the record itself takes in a snapshot. */
  abstract long weight();

  Fact fact() {
    return fact(isTombstone() ? Optional.empty() : Optional.of(text()), origin(authorId(), editor));
  }

  /** Returns its origin with this author and editor. The request key goes with the author. */
  Origin origin(@Nullable String author, @Nullable String lastEditor) {
    return new Origin(
        Optional.ofNullable(author),
        Optional.ofNullable(author == null ? null : requestKey),
        createdAt(),
        Optional.ofNullable(lastEditor),
        editedAt(),
        version());
  }

  boolean isTombstone() {
    return version() == 0;
  }

  @Nullable String authorId() {
    return author().isEmpty() ? null : author().get().id();
  }

  Version<T> presentVersion() {
    String writer = editedAt().isPresent() ? editor : authorId();
    return new Version<>(version(), writer, editedAt().orElse(createdAt()), text());
  }

  /** Returns its key in every index by id. */
  Rank key() {
    return new Rank(0, number);
  }

  /** Returns the key of a version: its rank is a post's id, or a comment's id negated. */
  Rank versionKey(long version) {
    return new Rank(this instanceof PostRecord ? number : -number, version);
  }

  Vote voteOf(String userId) {
    Vote vote = votes.get(userId);
    return vote == null ? Vote.NONE : vote;
  }

  /** Returns the tally that one user's vote would lead to. */
  Tally tallyWith(Vote standing, Vote cast) {
    Tally now = tally();
    return new Tally(
        now.up() + (cast == Vote.UP ? 1 : 0) - (standing == Vote.UP ? 1 : 0),
        now.down() + (cast == Vote.DOWN ? 1 : 0) - (standing == Vote.DOWN ? 1 : 0));
  }

  void clearVotes() {
    votes = NO_VOTES;
  }

  @SuppressWarnings("unchecked")
  void clearRevisions() {
    revisions = (Tree<Rank, Version<T>>) NO_REVISIONS;
  }
}
