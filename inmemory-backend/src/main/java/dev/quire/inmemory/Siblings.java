package dev.quire.inmemory;

import dev.quire.comment.Comment;
import dev.quire.core.Visibility;
import dev.quire.inmemory.collect.Rank;
import dev.quire.inmemory.collect.Tree;
import org.jspecify.annotations.Nullable;

/**
 * The comments directly under a post or a comment, as the views that a page of them is made of.
 * Until one of them is hidden or a tombstone, its two trees are the same object, which is why they
 * are never changed in place.
 *
 * @param stored all of them, as reads that include hidden ones rank and see them
 * @param listed those that a public read lists, as it ranks and sees them
 */
record Siblings(Tree<Rank, Comment> stored, Tree<Rank, Comment> listed) {
  private static final Tree<Rank, Comment> NO_COMMENTS = Tree.empty(Rank.ORDER);
  static final Siblings NONE = new Siblings(NO_COMMENTS, NO_COMMENTS);

  Tree<Rank, Comment> seenWith(Visibility visibility) {
    return visibility == Visibility.PUBLIC ? listed : stored;
  }

  /** Returns this index after a comment has changed, come or gone; itself if its view has not. */
  @SuppressWarnings("ReferenceEquality")
  Siblings replacing(
      @Nullable CommentRecord before, @Nullable CommentRecord after, boolean byScore) {
    if (before != null && after != null && before.view == after.view) {
      return this;
    }
    Tree<Rank, Comment> all = replacing(Visibility.INCLUDE_HIDDEN, before, after, byScore);
    boolean alike = stored == listed && (after == null || after.isLive());
    return new Siblings(all, alike ? all : replacing(Visibility.PUBLIC, before, after, byScore));
  }

  private Tree<Rank, Comment> replacing(
      Visibility visibility,
      @Nullable CommentRecord before,
      @Nullable CommentRecord after,
      boolean byScore) {
    Rank out = key(before, visibility, byScore);
    Rank in = key(after, visibility, byScore);
    Tree<Rank, Comment> index = seenWith(visibility);
    if (out != null && !out.equals(in)) {
      index = index.remove(out, null);
    }
    return after == null || in == null ? index : index.put(in, after.seenWith(visibility), null);
  }

  /** Returns a comment's key in the listing with this visibility, or null if it is not there. */
  static @Nullable Rank key(
      @Nullable CommentRecord comment, Visibility visibility, boolean byScore) {
    if (comment == null || !comment.isListed(visibility)) {
      return null;
    }
    boolean scores = byScore && !comment.isMasked(visibility);
    return new Rank(scores ? comment.view.score() : 0, comment.number);
  }
}
