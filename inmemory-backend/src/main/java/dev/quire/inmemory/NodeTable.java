package dev.quire.inmemory;

import static java.util.Objects.requireNonNull;

import dev.quire.core.Checks;
import dev.quire.core.Limits;
import dev.quire.core.NodeId;
import dev.quire.core.StoreDamaged;
import dev.quire.directory.Content;
import dev.quire.directory.Node;
import dev.quire.directory.NodePath;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Changes the tree of nodes in a draft, with its totals and its index by id. */
final class NodeTable {
  private NodeTable() {}

  /** Returns the names that lead to a node, or null if it or one of its ancestors is gone. */
  static @Nullable List<String> namesOf(State state, NodeId id) {
    List<String> names = new ArrayList<>();
    for (long at = id.value(); at != NodeId.ROOT.value(); ) {
      Node node = state.nodes.get(at);
      if (node == null || names.size() == Limits.PATH_DEPTH) {
        return null;
      }
      names.add(node.name());
      at = History.number(node.parent());
    }
    Collections.reverse(names);
    return names;
  }

  static @Nullable NodeRecord find(State state, NodeId id) {
    List<String> names = namesOf(state, Checks.present("the node id", id));
    return names == null ? null : state.root.find(names, names.size());
  }

  /** Creates a chain of nodes, each inside the one before, of which the last is at a path. */
  static void create(State state, Edit.CreateNodes edit) {
    List<String> names = edit.path().segments();
    int first = names.size() - edit.count();
    Trail trail = Trail.to(state, names, first);
    if (trail.end().isFile() || trail.end().children().get(names.get(first)) != null) {
      throw new StoreDamaged("a record creates a node where there is no room for one");
    }
    NodeRecord below = null;
    for (int i = edit.count() - 1; i >= 0; i--) {
      Content content = below == null ? edit.content() : null;
      Node view =
          new Node(
              new NodeId(state.lastNode + 1 + i),
              Optional.of(i == 0 ? trail.end().view().id() : new NodeId(state.lastNode + i)),
              names.get(first + i),
              content == null ? Node.Kind.DIRECTORY : Node.Kind.FILE,
              content == null ? 0 : content.size(),
              edit.time(),
              edit.time(),
              state.lastNodeVersion + 1 + i,
              below == null ? edit.attributes() : Map.of());
      NodeRecord node = NodeRecord.of(view, content);
      below = below == null ? node : node.replacing(null, below, state.owner);
      index(state, null, view);
    }
    state.lastNode += edit.count();
    state.lastNodeVersion += edit.count();
    trail.store(state, trail.end().replacing(null, below, state.owner));
  }

  /** Gives a node a new version, with new bytes or new attributes. */
  static void revise(
      State state,
      NodePath path,
      @Nullable Content content,
      @Nullable Map<String, String> attributes,
      Instant time) {
    Trail trail = Trail.to(state, path.segments(), path.depth());
    NodeRecord before = trail.end();
    NodeRecord after =
        before.revised(
            before.view().parent(),
            before.view().name(),
            content == null ? before.content() : content,
            attributes == null ? before.view().attributes() : attributes,
            time,
            ++state.lastNodeVersion);
    index(state, before.view(), after.view());
    trail.store(state, after);
  }

  static void move(State state, NodePath from, NodePath to, Instant time) {
    NodeRecord before = detach(state, from);
    Trail trail = Trail.to(state, to.segments(), to.depth() - 1);
    if (trail.end().isFile() || trail.end().children().get(to.name()) != null) {
      throw new StoreDamaged("a record moves a node to where there is no room for it");
    }
    NodeRecord after =
        before.revised(
            Optional.of(trail.end().view().id()),
            to.name(),
            before.content(),
            before.view().attributes(),
            time,
            ++state.lastNodeVersion);
    index(state, before.view(), after.view());
    trail.store(state, trail.end().replacing(null, after, state.owner));
  }

  static void remove(State state, NodePath path) {
    sweep(state, detach(state, path));
  }

  /** Takes a node that has left the tree out of the index, and leaves its children for later. */
  static void sweep(State state, NodeRecord node) {
    index(state, node.view(), null);
    Reclaimer.discard(state, node);
  }

  static void countPosts(State state, NodeId directory, int morePosts, int moreFiled) {
    List<String> names = namesOf(state, directory);
    if (names == null) {
      throw new StoreDamaged("a post is filed in node " + directory + ", which is absent");
    }
    Trail trail = Trail.to(state, names, names.size());
    trail.store(state, trail.end().withPosts(morePosts, moreFiled));
  }

  /** Indexes a node in place of its earlier version. One of the two may be null. */
  static void index(State state, @Nullable Node before, @Nullable Node after) {
    Node node = requireNonNull(after == null ? before : after);
    if (node.parent().isPresent()) {
      state.nodes = state.nodes.with(node.id().value(), after, state.owner);
    }
    if (state.weighs) {
      state.weight += Weights.of(after) - Weights.of(before);
    }
  }

  private static NodeRecord detach(State state, NodePath path) {
    Trail trail = Trail.to(state, path.segments(), path.depth() - 1);
    NodeRecord node = present(trail.end().children().get(path.name()));
    trail.store(state, trail.end().replacing(node, null, state.owner));
    return node;
  }

  private static NodeRecord present(@Nullable NodeRecord node) {
    if (node == null) {
      throw new StoreDamaged("a record refers to a path that is absent");
    }
    return node;
  }

  /** The nodes from the root down to one. */
  private static final class Trail {
    private final NodeRecord[] nodes;

    private Trail(NodeRecord[] nodes) {
      this.nodes = nodes;
    }

    static Trail to(State state, List<String> names, int depth) {
      NodeRecord[] nodes = new NodeRecord[depth + 1];
      nodes[0] = state.root;
      for (int i = 0; i < depth; i++) {
        nodes[i + 1] = present(nodes[i].children().get(names.get(i)));
      }
      return new Trail(nodes);
    }

    NodeRecord end() {
      return nodes[nodes.length - 1];
    }

    /** Puts a record in place of the last, and renews its ancestors. */
    void store(State state, NodeRecord replacement) {
      NodeRecord node = replacement;
      for (int i = nodes.length - 1; i > 0; i--) {
        node = nodes[i - 1].replacing(nodes[i], node, state.owner);
      }
      state.root = node;
    }
  }
}
