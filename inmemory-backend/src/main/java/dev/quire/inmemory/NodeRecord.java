package dev.quire.inmemory;

import static java.util.Objects.requireNonNull;

import dev.quire.core.Checks;
import dev.quire.core.NodeId;
import dev.quire.directory.Content;
import dev.quire.directory.Node;
import dev.quire.directory.NodePath;
import dev.quire.directory.Usage;
import dev.quire.inmemory.collect.TextMap;
import dev.quire.inmemory.collect.Tree;
import dev.quire.maintenance.Fact.NodeFact;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A stored node with all that lies below it. A change makes new records from the node up to the
 * root, which keeps the totals exact on the way.
 *
 * @param name the view's name, which a look-up finds here without a trip to the view
 * @param view the node as readers get it
 * @param content a file's bytes; null for a directory
 * @param children a directory's children, to find one by its name
 * @param listing their views in the order of their names, which changes further down leave alone
 * @param directories the directories below it
 * @param files the files below it, or 1 for a file
 * @param bytes the size of those files
 * @param posts the posts that are not hidden, filed in it or below it
 * @param filed the same with hidden ones
 * @param depths how many of the children have each {@link #depth}; it does not end in 0, and is
 *     never written once it is here
 */
@SuppressWarnings("ArrayRecordComponent")
record NodeRecord(
    String name,
    Node view,
    @Nullable Content content,
    TextMap<NodeRecord> children,
    Tree<String, Node> listing,
    int directories,
    int files,
    long bytes,
    int posts,
    int filed,
    int[] depths) {
  private static final TextMap<NodeRecord> NO_CHILDREN = TextMap.empty(NodeRecord::name);
  private static final Tree<String, Node> NO_LISTING = Tree.ofText();
  private static final int[] NO_DEPTHS = {};
  static final NodeRecord INITIAL_ROOT = of(NodeFact.INITIAL_ROOT);

  /** Stands for an absent child, as all its totals are 0. */
  private static final NodeRecord NOTHING = INITIAL_ROOT;

  /** Makes the record of a file or an empty directory. */
  static NodeRecord of(Node view, @Nullable Content content) {
    int files = content == null ? 0 : 1;
    return new NodeRecord(
        view.name(),
        view,
        content,
        NO_CHILDREN,
        NO_LISTING,
        0,
        files,
        view.size(),
        0,
        0,
        NO_DEPTHS);
  }

  static NodeRecord of(NodeFact fact) {
    Content content = fact.content().orElse(null);
    return of(
        new Node(
            fact.id(),
            fact.parent(),
            fact.name(),
            content == null ? Node.Kind.DIRECTORY : Node.Kind.FILE,
            content == null ? 0 : content.size(),
            fact.createdAt(),
            fact.modifiedAt().equals(fact.createdAt()) ? fact.createdAt() : fact.modifiedAt(),
            fact.version(),
            fact.attributes()),
        content);
  }

  NodeFact fact() {
    return new NodeFact(
        view.id(),
        view.parent(),
        view.name(),
        Optional.ofNullable(content),
        view.createdAt(),
        view.modifiedAt(),
        view.version(),
        view.attributes());
  }

  boolean isFile() {
    return content != null;
  }

  /** Returns how many levels down the deepest node is. */
  int depth() {
    return depths.length;
  }

  Usage usage() {
    return new Usage(directories, files, bytes, posts, depth());
  }

  /** Returns a child that the listing names. */
  NodeRecord listed(String childName) {
    return requireNonNull(children.get(childName));
  }

  /** Returns the children in the order of their names. */
  List<NodeRecord> childrenInOrder() {
    return listing.map((childName, child) -> listed(childName));
  }

  /** Returns the node that the first {@code depth} names lead to from here, or null. */
  @Nullable NodeRecord find(List<String> names, int depth) {
    NodeRecord node = this;
    for (int i = 0; i < depth && node != null; i++) {
      node = node.children.get(names.get(i));
    }
    return node;
  }

  @Nullable NodeRecord find(NodePath path) {
    return find(Checks.present("the path", path).segments(), path.depth());
  }

  /** Returns this node at a new version, with all that lies below it. */
  NodeRecord revised(
      Optional<NodeId> parent,
      String newName,
      @Nullable Content newContent,
      Map<String, String> attributes,
      Instant time,
      long version) {
    long size = newContent == null ? 0 : newContent.size();
    Node node =
        new Node(
            view.id(),
            parent,
            newName,
            view.kind(),
            size,
            view.createdAt(),
            time,
            version,
            attributes);
    return isFile()
        ? of(node, newContent)
        : new NodeRecord(
            newName,
            node,
            null,
            children,
            listing,
            directories,
            files,
            bytes,
            posts,
            filed,
            depths);
  }

  NodeRecord withPosts(int morePosts, int moreFiled) {
    return new NodeRecord(
        name,
        view,
        content,
        children,
        listing,
        directories,
        files,
        bytes,
        posts + morePosts,
        filed + moreFiled,
        depths);
  }

  /** Returns this directory after a child has changed, come or gone. */
  @SuppressWarnings("ReferenceEquality")
  NodeRecord replacing(@Nullable NodeRecord before, @Nullable NodeRecord after, Object owner) {
    NodeRecord out = before == null ? NOTHING : before;
    NodeRecord in = after == null ? NOTHING : after;
    Tree<String, Node> views = listing;
    if (after == null) {
      views = views.remove(out.name, owner);
    } else if (after.view != out.view) {
      views = views.put(after.name, after.view, owner);
    }
    return new NodeRecord(
        name,
        view,
        null,
        after == null ? children.remove(out.name) : children.put(after),
        views,
        directories + directoriesWith(after) - directoriesWith(before),
        files + in.files - out.files,
        bytes + in.bytes - out.bytes,
        posts + in.posts - out.posts,
        filed + in.filed - out.filed,
        depthsMoving(before == null ? -1 : before.depth(), after == null ? -1 : after.depth()));
  }

  private static int directoriesWith(@Nullable NodeRecord node) {
    return node == null || node.isFile() ? 0 : node.directories + 1;
  }

  private int[] depthsMoving(int from, int to) {
    if (from == to) {
      return depths;
    }
    int length = Math.max(depths.length, to + 1);
    int[] counts = Arrays.copyOf(depths, length);
    if (from >= 0) {
      counts[from]--;
    }
    if (to >= 0) {
      counts[to]++;
    }
    while (length > 0 && counts[length - 1] == 0) {
      length--;
    }
    return length == counts.length ? counts : Arrays.copyOf(counts, length);
  }
}
