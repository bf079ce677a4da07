package dev.quire.inmemory;

import static java.util.Objects.requireNonNull;

import dev.quire.comment.AnswerOrder;
import dev.quire.comment.Comment;
import dev.quire.comment.PostThread;
import dev.quire.comment.ThreadRequest;
import dev.quire.core.Checks;
import dev.quire.core.CommentId;
import dev.quire.core.Id;
import dev.quire.core.Page;
import dev.quire.core.PageRequest;
import dev.quire.core.PostId;
import dev.quire.core.Visibility;
import dev.quire.inmemory.collect.Rank;
import dev.quire.inmemory.collect.Tree;
import dev.quire.spi.Listing;
import dev.quire.spi.Refusals;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Reads the answers and replies of one state, with one visibility. */
record ThreadReader(State state, Visibility visibility) {
  private static final Page<Comment> NO_REPLIES = new Page<>(List.of(), Optional.empty());

  ThreadReader {
    Checks.present("the visibility", visibility);
  }

  /** Returns a comment if a read finds it, whole or as a tombstone. */
  @Nullable CommentRecord find(CommentId id) {
    CommentRecord comment = state.comment(id, visibility);
    return comment != null && comment.isListed(visibility) ? comment : null;
  }

  Page<Comment> answers(PostId id, AnswerOrder order, PageRequest page) {
    Listing<Comment> listing = Listing.answers(id, Checks.present("the order", order));
    Rank after = Rank.of(Pages.start(listing, page));
    PostRecord post = MemoryPostStore.existing(state, id, visibility);
    return answers(listing, post, order, after, page.limit(), this::read);
  }

  Page<Comment> replies(Id parent, PageRequest page) {
    Rank after = Rank.of(Pages.start(Listing.replies(parent), page));
    Siblings replies;
    if (parent instanceof PostId post) {
      replies = MemoryPostStore.existing(state, post, visibility).discussion.replies();
    } else {
      CommentRecord comment = find((CommentId) parent);
      if (comment == null) {
        throw Refusals.absent(parent);
      }
      replies = comment.replies;
    }
    return replies(parent, replies, after, page.limit());
  }

  Optional<PostThread> thread(PostId id, ThreadRequest request) {
    Listing<PostThread.Answer> listing =
        Listing.answers(id, request.order()).wrapped(PostThread.Answer::comment);
    Rank after = Rank.of(Pages.start(listing, request.page()));
    PostRecord post = state.post(id, visibility);
    if (post == null) {
      return Optional.empty();
    }
    if (request.startAt().isPresent()) {
      after = justBefore(id, request.startAt().get(), request.order());
    }
    int replies = request.replies();
    Optional<CommentId> accepted = post.view.acceptedAnswer();
    return Optional.of(
        new PostThread(
            post.read(state),
            replies(id, post.discussion.replies(), null, replies),
            accepted.isEmpty()
                ? Optional.empty()
                : Optional.of(answer(CommentTable.stored(state, accepted.get()).view, replies)),
            answers(
                listing,
                post,
                request.order(),
                after,
                request.page().limit(),
                (key, view) -> answer(view, replies))));
  }

  private <T> Page<T> answers(
      Listing<T> listing,
      PostRecord post,
      AnswerOrder order,
      @Nullable Rank after,
      int limit,
      BiFunction<Rank, Comment, @Nullable T> item) {
    Siblings index =
        order == AnswerOrder.TOP ? post.discussion.topAnswers() : post.discussion.answers();
    return Pages.read(
        listing, index.seenWith(visibility), after, order == AnswerOrder.OLDEST, limit, item);
  }

  private Page<Comment> replies(Id parent, Siblings replies, @Nullable Rank after, int limit) {
    Tree<Rank, Comment> index = replies.seenWith(visibility);
    if (index.isEmpty()) {
      return NO_REPLIES;
    }
    return state.renamed.isEmpty()
        ? Pages.values(Listing.replies(parent), index, after, limit)
        : Pages.read(Listing.replies(parent), index, after, true, limit, this::read);
  }

  /** Returns the position after which a page starts with this answer. */
  private Rank justBefore(PostId post, CommentId id, AnswerOrder order) {
    CommentRecord answer = find(id);
    if (answer == null
        || answer.view.kind() != Comment.Kind.ANSWER
        || !answer.view.post().equals(post)) {
      throw Refusals.absent(id);
    }
    Rank key = requireNonNull(Siblings.key(answer, visibility, order == AnswerOrder.TOP));
    return new Rank(key.rank(), key.id() + (order == AnswerOrder.OLDEST ? -1 : 1));
  }

  private PostThread.Answer answer(Comment view, int limit) {
    Page<Comment> replies =
        view.replyCount() == 0 && visibility == Visibility.PUBLIC
            ? NO_REPLIES
            : replies(view.id(), CommentTable.stored(state, view.id()).replies, null, limit);
    return new PostThread.Answer(CommentRecord.read(state, view), replies);
  }

  private Comment read(Rank key, Comment view) {
    return CommentRecord.read(state, view);
  }
}
