package dev.quire.inmemory;

import dev.quire.comment.Comment;
import dev.quire.core.Author;
import dev.quire.core.Id;
import dev.quire.core.NodeId;
import dev.quire.inmemory.collect.Rank;
import dev.quire.inmemory.collect.Tree;
import dev.quire.maintenance.CheckReport;
import dev.quire.maintenance.Fact;
import dev.quire.maintenance.Fact.CommentFact;
import dev.quire.maintenance.Fact.CommentRevision;
import dev.quire.maintenance.Fact.Counters;
import dev.quire.maintenance.Fact.NodeFact;
import dev.quire.maintenance.Fact.Origin;
import dev.quire.maintenance.Fact.PostFact;
import dev.quire.maintenance.Fact.PostRevision;
import dev.quire.maintenance.Fact.UserFact;
import dev.quire.maintenance.Fact.VoteFact;
import dev.quire.maintenance.Stats;
import dev.quire.post.Post;
import dev.quire.post.TagCount;
import dev.quire.spi.Derivation;
import dev.quire.spi.Integrity;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Compares the indexes and counts of one state with what {@link Derivation} makes of its facts. */
final class Checker implements Derivation.Sink {
  private static final Census.Whole STORE = new Census.Whole();

  private final State state;
  private final Integrity integrity;
  private final Census census;

  /** The post and the comments that the derivation has given since the last thread was closed. */
  private final List<TextRecord<?>> thread = new ArrayList<>();

  private long comments;
  private long nodes;

  private Checker(State state, Integrity integrity) {
    this.state = state;
    this.integrity = integrity;
    this.census = new Census(integrity);
  }

  static CheckReport check(State published, List<String> storeWarnings) {
    State state = reclaimed(published);
    List<String> warnings = new ArrayList<>(storeWarnings);
    state.beingForgotten().forEach(user -> warnings.add(Integrity.unfinishedForget(user)));
    try (Integrity integrity = new Integrity()) {
      Iterable<Fact> facts = () -> Exporter.facts(state).iterator();
      Derivation.run(facts, new Checker(state, integrity));
      return integrity.report(warnings);
    }
  }

  /** Returns a draft with the same records and log, and with indexes and counts made anew. */
  static State rebuilt(State damaged) {
    State old = reclaimed(damaged);
    Loader loader = new Loader(new State(old.history));
    Exporter.outsideThreads(old).forEachOrdered(loader::add);
    old.posts.values().forEachOrdered(post -> Exporter.record(post, loader::add));
    old.comments.values().forEachOrdered(comment -> Exporter.record(comment, loader::add));
    State state = loader.finish();
    old.beingForgotten().forEach(user -> new Edit.StartForgetting(user).applyTo(state));
    state.weighs = old.weighs;
    state.weight = old.weight;
    return state;
  }

  private static State reclaimed(State state) {
    State draft = state.draft();
    Reclaimer.finish(draft);
    return draft;
  }

  @Override
  public void user(UserFact user) {
    Author author = new Author(user.id(), user.name());
    census.same("the name of", user.id(), Optional.of(author), state.current(Optional.of(author)));
  }

  @Override
  public void post(PostFact fact, Derivation.PostCounts counts) {
    closeThread();
    PostRecord post = PostTable.stored(state, fact.post());
    Post view = post.view;
    record(post, fact.origin(), counts.up(), counts.down(), view.score());
    census.same(
        "the answers, their total, the replies and the acceptance of post",
        post.id(),
        List.of(counts.answers(), counts.answers(), counts.replies(), counts.acceptedShown()),
        List.of(
            view.answerCount(),
            (long) post.discussion.answerTotal(),
            (long) post.discussion.replyTotal(),
            view.acceptedAnswer().isPresent()));
    String author = post.authorId();
    if (fact.hidden()) {
      census.expect("hidden posts in", STORE, state.hiddenPosts, post.key());
      if (author != null) {
        census.expect("hidden posts by", author, state.user(author).hiddenPosts, post.key());
      }
      return;
    }
    if (author != null) {
      census.expect("posts by", author, state.user(author).posts, post.key());
    }
    census.expect(STORE, state.all, fact, counts);
    for (String tag : view.tags()) {
      census.expect(tag, Feeds.orNone(state.tagged.get(tag)), fact, counts);
    }
    fact.directory()
        .ifPresent(
            in -> census.expect(in, Feeds.orNone(state.filed.get(in.value())), fact, counts));
  }

  @Override
  public void comment(CommentFact fact, Derivation.CommentCounts counts) {
    comments++;
    CommentRecord comment = CommentTable.stored(state, fact.id());
    Rank key = comment.key();
    record(comment, fact.origin(), counts.up(), counts.down(), comment.view.score());
    census.same(
        "the depth and the replies of comment",
        fact.id(),
        List.of(counts.depth(), counts.shownReplies()),
        List.of(comment.depth, comment.view.replyCount()));
    Discussion under = PostTable.stored(state, fact.post()).discussion;
    Rank listed = counts.shown() ? key : null;
    if (fact.kind() == Comment.Kind.ANSWER) {
      Rank top = key.at(counts.up() - counts.down());
      census.expect("answers to post", fact.post(), under.answers(), comment, key, listed);
      Rank listedTop = listed == null || fact.hidden() ? listed : top;
      census.expect(
          "top answers to post", fact.post(), under.topAnswers(), comment, top, listedTop);
    } else if (fact.parent().isEmpty()) {
      census.expect("replies to post", fact.post(), under.replies(), comment, key, listed);
    } else {
      CommentRecord parent = CommentTable.stored(state, fact.parent().get());
      census.expect("replies to comment", parent.id(), parent.replies, comment, key, listed);
    }
    if (fact.hidden()) {
      census.expect("hidden comments in", STORE, state.hiddenComments, key);
    }
    fact.origin()
        .author()
        .ifPresent(
            author -> census.expect("comments by", author, state.user(author).comments, key));
  }

  private void record(TextRecord<?> record, Origin origin, long up, long down, long score) {
    thread.add(record);
    boolean post = record instanceof PostRecord;
    census.same(
        post ? "the votes and the score of post" : "the votes and the score of comment",
        record.id(),
        List.of(up, down, up - down),
        List.of(record.tally().up(), record.tally().down(), score));
    version(origin.editor(), origin.version());
    if (origin.author().isPresent() && origin.requestKey().isPresent()) {
      UserRecord user = state.user(origin.author().get());
      String index = post ? "post keys of" : "comment keys of";
      Tree<String, Id> keys = post ? user.postKeys : user.commentKeys;
      census.expect(index, user.id, keys, origin.requestKey().get());
      census.same("a request key of", user.id, record.id(), keys.get(origin.requestKey().get()));
    }
  }

  @Override
  public void postRevision(PostRevision revision) {
    version(revision.editor(), revision.version());
  }

  @Override
  public void commentRevision(CommentRevision revision) {
    version(revision.editor(), revision.version());
  }

  private void version(Optional<String> editor, long version) {
    Rank key = thread.get(thread.size() - 1).versionKey(version);
    editor.ifPresent(id -> census.expect("edits by", id, state.user(id).edits, key));
  }

  @Override
  public void vote(VoteFact vote) {
    UserRecord user = state.user(vote.user());
    Rank key = thread.get(thread.size() - 1).key();
    if (vote.comment().isEmpty()) {
      census.expect("votes on posts by", vote.user(), user.postVotes, key);
    } else {
      census.expect("votes on comments by", vote.user(), user.commentVotes, key);
    }
  }

  @Override
  public void node(NodeFact fact, Derivation.NodeCounts counts) {
    nodes++;
    NodeRecord node = NodeTable.find(state, fact.id());
    if (node == null || !node.view().id().equals(fact.id())) {
      integrity.fault("the index of nodes by id does not lead to node " + fact.id());
      return;
    }
    if (fact.parent().isPresent()) {
      census.same("the entry of node", fact.id(), node.view(), state.nodes.get(fact.id().value()));
    }
    node.children()
        .values()
        .forEach(
            child ->
                census.expect(
                    "children of", fact.id(), node.listing(), child.name(), child.view()));
    census.close("children of", fact.id(), node.listing());
    census.same("the usage of node", fact.id(), counts.usage(), node.usage());
    long hidden = (long) node.filed() - node.posts();
    census.same("the hidden posts below node", fact.id(), counts.hiddenPosts(), hidden);
  }

  @Override
  public void tag(String name, long count) {
    census.expect("tags by use in", STORE, state.tagsByUse, new TagCount(name, count));
    census.expect("tags in", STORE, state.tagged, name);
  }

  @Override
  public void end(Counters counters, Stats stats) {
    closeThread();
    census.same("the stats of", STORE, stats, state.stats());
    census.same("the counters of", STORE, counters, Exporter.counters(state));
    census.same("the number of comments in", STORE, comments, state.comments.ids().count());
    census.same("the number of nodes in", STORE, nodes, state.nodes.ids().count() + 1);
    census.close(STORE, state.all);
    census.close("hidden posts in", STORE, state.hiddenPosts);
    census.close("hidden comments in", STORE, state.hiddenComments);
    census.close("tags by use in", STORE, state.tagsByUse);
    census.close("tags in", STORE, state.tagged);
    state.tagged.keys().forEach(tag -> census.close(tag, Feeds.orNone(state.tagged.get(tag))));
    state
        .filed
        .ids()
        .forEach(in -> census.close(new NodeId(in), Feeds.orNone(state.filed.get(in))));
    for (UserRecord user : state.users.values().toList()) {
      census.close("posts by", user.id, user.posts);
      census.close("hidden posts by", user.id, user.hiddenPosts);
      census.close("comments by", user.id, user.comments);
      census.close("votes on posts by", user.id, user.postVotes);
      census.close("votes on comments by", user.id, user.commentVotes);
      census.close("edits by", user.id, user.edits);
      census.close("post keys of", user.id, user.postKeys);
      census.close("comment keys of", user.id, user.commentKeys);
    }
  }

  @Override
  public void fault(String message) {
    integrity.fault(message);
  }

  private void closeThread() {
    for (TextRecord<?> record : thread) {
      if (record instanceof PostRecord post) {
        census.close("answers to post", post.id(), post.discussion.answers());
        census.close("top answers to post", post.id(), post.discussion.topAnswers());
        census.close("replies to post", post.id(), post.discussion.replies());
      } else {
        census.close("replies to comment", record.id(), ((CommentRecord) record).replies);
      }
    }
    thread.clear();
  }
}
