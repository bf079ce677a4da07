package dev.quire.inmemory;

import dev.quire.comment.Comment;
import dev.quire.comment.CommentText;
import dev.quire.core.Author;
import dev.quire.core.CommentId;
import dev.quire.core.Tally;
import dev.quire.core.Visibility;
import dev.quire.core.Vote;
import dev.quire.maintenance.Fact;
import dev.quire.maintenance.Fact.CommentFact;
import dev.quire.maintenance.Fact.CommentRevision;
import dev.quire.maintenance.Fact.Origin;
import dev.quire.maintenance.Fact.VoteFact;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A stored answer, reply or tombstone. */
final class CommentRecord extends TextRecord<CommentText> {
  /** The whole comment as readers get it, unless its author has been renamed since. */
  final Comment view;

  /** 0 for an answer, and 1 for a reply to an answer or to the post. */
  final int depth;

  Siblings replies;

  private CommentRecord(Comment view, int depth, @Nullable CommentRecord earlier) {
    super(view.id(), earlier);
    this.view = view;
    this.depth = depth;
    replies = earlier == null ? Siblings.NONE : earlier.replies;
  }

  /** Makes the record of a fact, with the votes, revisions and replies of an earlier one. */
  static CommentRecord of(CommentFact fact, @Nullable CommentRecord earlier, State state) {
    CommentText text = fact.text().orElse(null);
    Origin origin = fact.origin();
    Tally tally = earlier == null || text == null ? new Tally(0, 0) : earlier.tally();
    Comment view =
        new Comment(
            fact.id(),
            PostTable.stored(state, fact.post()).id(),
            fact.kind(),
            fact.parent(),
            text == null ? "" : text.body(),
            text == null ? Map.of() : text.attributes(),
            UserTable.author(state, origin.author()),
            origin.createdAt(),
            origin.editedAt(),
            tally.up(),
            tally.down(),
            tally.score(),
            earlier == null ? 0 : earlier.view.replyCount(),
            origin.version(),
            fact.hidden(),
            text == null);
    int depth = fact.kind() == Comment.Kind.ANSWER ? 0 : 1;
    if (fact.parent().isPresent()) {
      depth += CommentTable.stored(state, fact.parent().get()).depth;
    }
    CommentRecord comment = new CommentRecord(view, depth, earlier);
    comment.requestKey = origin.requestKey().orElse(null);
    comment.editor = origin.editor().orElse(null);
    return comment;
  }

  /** Tells whether it is neither hidden nor a tombstone. */
  boolean isLive() {
    return !view.hidden() && !view.deleted();
  }

  /** Tells whether a read finds and lists it, given that it sees the post. */
  boolean isListed(Visibility visibility) {
    return visibility != Visibility.PUBLIC || isLive() || view.replyCount() > 0;
  }

  /** Tells whether a read may see no more of it than a tombstone. */
  boolean isMasked(Visibility visibility) {
    return view.hidden() && visibility == Visibility.PUBLIC;
  }

  /** Returns the comment as a reader of this state sees it, given that it is listed. */
  Comment read(State state, Visibility visibility) {
    return read(state, seenWith(visibility));
  }

  /** Returns a view with the name that its author has in this state. */
  @SuppressWarnings({"ReferenceEquality", "OptionalEquality"})
  static Comment read(State state, Comment view) {
    Optional<Author> author = state.current(view.author());
    return author == view.author()
        ? view
        : changed(view, author, new Tally(view.up(), view.down()), view.replyCount());
  }

  /** Returns its view, or a tombstone if it is masked. */
  Comment seenWith(Visibility visibility) {
    if (isMasked(visibility)) {
      return new Comment(
          view.id(),
          view.post(),
          view.kind(),
          view.parent(),
          "",
          Map.of(),
          Optional.empty(),
          view.createdAt(),
          Optional.empty(),
          0,
          0,
          0,
          view.replyCount(),
          0,
          false,
          true);
    }
    return view;
  }

  CommentRecord copy() {
    return new CommentRecord(view, depth, this);
  }

  CommentRecord withTally(Tally tally) {
    return new CommentRecord(changed(view, view.author(), tally, view.replyCount()), depth, this);
  }

  CommentRecord withReplies(Siblings newReplies) {
    int count = newReplies.listed().size();
    CommentRecord comment =
        count == view.replyCount()
            ? copy()
            : new CommentRecord(changed(view, view.author(), tally(), count), depth, this);
    comment.replies = newReplies;
    return comment;
  }

  private static Comment changed(
      Comment view, Optional<Author> author, Tally tally, long replyCount) {
    return new Comment(
        view.id(),
        view.post(),
        view.kind(),
        view.parent(),
        view.body(),
        view.attributes(),
        author,
        view.createdAt(),
        view.editedAt(),
        tally.up(),
        tally.down(),
        tally.score(),
        replyCount,
        view.version(),
        view.hidden(),
        view.deleted());
  }

  @Override
  CommentId id() {
    return view.id();
  }

  @Override
  Optional<Author> author() {
    return view.author();
  }

  @Override
  Instant createdAt() {
    return view.createdAt();
  }

  @Override
  Optional<Instant> editedAt() {
    return view.editedAt();
  }

  @Override
  long version() {
    return view.version();
  }

  @Override
  Tally tally() {
    return new Tally(view.up(), view.down());
  }

  @Override
  CommentText text() {
    return view.text();
  }

  @Override
  Fact fact(Optional<CommentText> text, Origin origin) {
    return fact(text, origin, view.hidden() && text.isPresent());
  }

  Fact fact(Optional<CommentText> text, Origin origin, boolean hidden) {
    return new CommentFact(view.post(), id(), view.kind(), view.parent(), text, origin, hidden);
  }

  @Override
  Fact fact(Version<CommentText> version) {
    return new CommentRevision(
        view.post(),
        id(),
        version.number(),
        Optional.ofNullable(version.editor()),
        version.time(),
        version.text());
  }

  @Override
  Fact fact(String voter, Vote vote) {
    return new VoteFact(view.post(), Optional.of(id()), voter, vote);
  }

  @Override
  long weight() {
    return Weights.of(this, view.body(), view.attributes());
  }
}
