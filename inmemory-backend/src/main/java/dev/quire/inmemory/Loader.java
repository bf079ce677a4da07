package dev.quire.inmemory;

import dev.quire.core.Limits;
import dev.quire.core.PostId;
import dev.quire.core.StoreDamaged;
import dev.quire.maintenance.Fact;
import dev.quire.maintenance.Fact.CommentFact;
import dev.quire.maintenance.Fact.CommentRevision;
import dev.quire.maintenance.Fact.Counters;
import dev.quire.maintenance.Fact.NodeFact;
import dev.quire.maintenance.Fact.PostFact;
import dev.quire.maintenance.Fact.PostRevision;
import dev.quire.maintenance.Fact.UserFact;
import dev.quire.maintenance.Fact.VoteFact;
import dev.quire.maintenance.Stats;
import dev.quire.spi.Derivation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Builds a state from facts that fit together, for a load, a repair or a snapshot. Users come
 * first, and each record before what refers to it, except that nodes may come in any order, all
 * before the posts or all after them.
 */
final class Loader implements Derivation.Sink {
  private final State state;
  private final FeedBuilder feeds;
  private final Map<Long, List<NodeRecord>> childrenOf = new HashMap<>();
  private final List<Edit.SetPost> filings = new ArrayList<>();
  private boolean treeBuilt;
  private @Nullable PostId lastPost;

  /** Fills an empty draft. */
  Loader(State state) {
    this.state = state;
    this.feeds = new FeedBuilder(state);
  }

  void add(Fact fact) {
    if (fact instanceof NodeFact node) {
      childrenOf
          .computeIfAbsent(History.number(node.parent()), parent -> new ArrayList<>())
          .add(NodeRecord.of(node));
    } else if (fact instanceof PostFact post) {
      buildTree();
      PostTable.put(state, treeBuilt || post.directory().isEmpty() ? post : filedLater(post));
      lastPost = post.post();
    } else {
      new Edit.Put(fact).applyTo(state);
    }
  }

  /** Ends the facts. Edits may still be applied to the state before it is finished. */
  void endFacts() {
    buildTree();
    filings.forEach(filing -> filing.applyTo(state));
    filings.clear();
  }

  /** Completes the state, and returns it. */
  State finish() {
    endFacts();
    feeds.finish();
    return state;
  }

  /** Ends facts that stopped early, without the thread and the nodes that may lack some. */
  void endFactsEarly() {
    buildReachable();
    childrenOf.clear();
    filings.clear();
    if (lastPost != null) {
      PostTable.remove(state, lastPost);
      Reclaimer.finish(state);
    }
  }

  private PostFact filedLater(PostFact post) {
    filings.add(
        new Edit.SetPost(
            post.post(), post.activeAt(), post.acceptedAnswer(), post.directory(), post.hidden()));
    return new PostFact(
        post.post(),
        post.text(),
        post.origin(),
        post.activeAt(),
        post.acceptedAnswer(),
        Optional.empty(),
        post.hidden());
  }

  private void buildTree() {
    if (!childrenOf.isEmpty() && !buildReachable()) {
      throw new StoreDamaged("a node cannot be reached from the root");
    }
  }

  /** Builds the tree, and tells whether every node has found its place. */
  private boolean buildReachable() {
    List<NodeRecord> root = childrenOf.remove(0L);
    if (root != null && !treeBuilt) {
      state.root = withChildren(root.get(0), 0);
      treeBuilt = true;
    }
    return childrenOf.isEmpty();
  }

  private NodeRecord withChildren(NodeRecord node, int depth) {
    NodeTable.index(state, null, node.view());
    List<NodeRecord> children =
        node.isFile() || depth == Limits.PATH_DEPTH
            ? null
            : childrenOf.remove(node.view().id().value());
    NodeRecord whole = node;
    for (NodeRecord child : children == null ? List.<NodeRecord>of() : children) {
      whole = whole.replacing(null, withChildren(child, depth + 1), state.owner);
    }
    return whole;
  }

  @Override
  public void user(UserFact user) {
    add(user);
  }

  @Override
  public void post(PostFact post, Derivation.PostCounts counts) {
    add(post);
  }

  @Override
  public void comment(CommentFact comment, Derivation.CommentCounts counts) {
    add(comment);
  }

  @Override
  public void postRevision(PostRevision revision) {
    add(revision);
  }

  @Override
  public void commentRevision(CommentRevision revision) {
    add(revision);
  }

  @Override
  public void vote(VoteFact vote) {
    add(vote);
  }

  @Override
  public void node(NodeFact node, Derivation.NodeCounts counts) {
    add(node);
  }

  @Override
  public void tag(String name, long count) {
    // The tables count tags as the posts come.
  }

  @Override
  public void end(Counters counters, Stats stats) {
    add(counters);
  }
}
