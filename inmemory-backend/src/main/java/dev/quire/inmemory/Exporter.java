package dev.quire.inmemory;

import dev.quire.comment.Comment;
import dev.quire.core.Author;
import dev.quire.core.StoreUnavailable;
import dev.quire.core.Utf8;
import dev.quire.inmemory.collect.Rank;
import dev.quire.maintenance.Export;
import dev.quire.maintenance.Fact;
import dev.quire.maintenance.Fact.Counters;
import dev.quire.maintenance.Fact.UserFact;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The facts of one state. A state never changes, so nothing is copied beforehand. */
final class Exporter implements Export {
  private final String changeCursor;
  private volatile @Nullable State state;
  private volatile long size = -1;

  Exporter(State state) {
    this.state = state;
    this.changeCursor = state.history.cursorAfter(state.history.last());
  }

  @Override
  public Stream<Fact> facts() {
    State held = state;
    if (held == null) {
      throw new StoreUnavailable("the export is closed");
    }
    return facts(held);
  }

  @Override
  public long size() {
    if (size < 0) {
      size = facts().count();
    }
    return size;
  }

  @Override
  public String changeCursor() {
    return changeCursor;
  }

  @Override
  public void close() {
    state = null;
  }

  static Stream<Fact> facts(State state) {
    return Stream.concat(
        outsideThreads(state),
        state.posts.values().mapMulti((post, out) -> thread(state, post, out)));
  }

  /** Streams the counters, the users and the nodes. */
  static Stream<Fact> outsideThreads(State state) {

    Stream<Fact> users =
        state
            .users
            .values()
            .flatMap(user -> user.author.stream())
            .sorted(Comparator.comparing(Author::id, Utf8.ORDER))
            .map(author -> new UserFact(author.id(), author.name()));
    Stream<Fact> nodes =
        Stream.concat(
                Stream.of(state.root),
                directories(state).stream().flatMap(node -> node.childrenInOrder().stream()))
            .map(NodeRecord::fact);
    return Stream.concat(Stream.concat(Stream.of(counters(state)), users), nodes);
  }

  static Counters counters(State state) {
    return new Counters(state.lastPost, state.lastComment, state.lastNode, state.lastNodeVersion);
  }

  /** Returns the root and every directory below it, by id. */
  static List<NodeRecord> directories(State state) {
    List<NodeRecord> found = new ArrayList<>(List.of(state.root));
    for (int i = 0; i < found.size(); i++) {
      found.get(i).children().values().filter(node -> !node.isFile()).forEach(found::add);
    }
    found.sort(Comparator.comparing(node -> node.view().id()));
    return found;
  }

  private static void thread(State state, PostRecord post, Consumer<Fact> out) {
    record(post, out);
    if (post.discussion.isEmpty()) {
      return;
    }
    List<CommentRecord> comments = new ArrayList<>();
    BiPredicate<Rank, Comment> add = (key, view) -> comments.add(CommentTable.stored(state, key));
    post.discussion.answers().stored().scan(null, true, add);
    post.discussion.replies().stored().scan(null, true, add);
    for (int i = 0; i < comments.size(); i++) {
      comments.get(i).replies.stored().scan(null, true, add);
    }
    comments.sort(Comparator.comparing(CommentRecord::id));
    comments.forEach(comment -> record(comment, out));
  }

  /** Gives a post or a comment, and then its revisions and votes. */
  static <T> void record(TextRecord<T> record, Consumer<Fact> out) {
    out.accept(record.fact());
    record.revisions.values().forEach(version -> out.accept(record.fact(version)));
    record.votes.map(record::fact).forEach(out);
  }
}
