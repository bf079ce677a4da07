package dev.quire.inmemory;

import static java.util.Objects.requireNonNull;

import dev.quire.change.Change;
import dev.quire.core.Checks;
import dev.quire.core.Conflict;
import dev.quire.core.Limits;
import dev.quire.core.NodeId;
import dev.quire.core.Page;
import dev.quire.core.PageRequest;
import dev.quire.directory.Content;
import dev.quire.directory.DirectoryStore;
import dev.quire.directory.FileData;
import dev.quire.directory.Node;
import dev.quire.directory.NodePath;
import dev.quire.directory.PathErrors;
import dev.quire.directory.Usage;
import dev.quire.spi.Listing;
import dev.quire.spi.Position;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** The directories and files. Each write checks its rules, and then makes its edit. */
final class MemoryDirectoryStore implements DirectoryStore {
  private final Engine engine;

  MemoryDirectoryStore(Engine engine) {
    this.engine = engine;
  }

  @Override
  public Node createDirectory(NodePath path, Map<String, String> attributes) {
    return createOne(path, null, attributes);
  }

  @Override
  public Node createFile(NodePath path, Content content, Map<String, String> attributes) {
    return createOne(path, Checks.present("the content", content), attributes);
  }

  private Node createOne(NodePath path, @Nullable Content content, Map<String, String> attributes) {
    Checks.present("the path", path);
    Map<String, String> checked = Checks.attributes(attributes);
    return engine.write(
        tx -> {
          if (path.depth() == 0) {
            throw PathErrors.conflict(Conflict.Reason.ALREADY_EXISTS, path);
          }
          NodeRecord parent = parentOf(tx.state, path);
          checkIsDirectory(parent, path, path.depth() - 1);
          checkVacant(parent, path);
          return create(tx, new Edit.CreateNodes(path, 1, content, checked, tx.now()));
        });
  }

  @Override
  public Node createDirectories(NodePath path) {
    List<String> names = Checks.present("the path", path).segments();
    return engine.write(
        tx -> {
          NodeRecord node = tx.state.root;
          for (int depth = 0; depth < names.size(); depth++) {
            checkIsDirectory(node, path, depth);
            node = node.children().get(names.get(depth));
            if (node == null) {
              int count = names.size() - depth;
              return create(tx, new Edit.CreateNodes(path, count, null, Map.of(), tx.now()));
            }
          }
          if (node.isFile()) {
            throw PathErrors.conflict(Conflict.Reason.ALREADY_EXISTS, path);
          }
          return node.view();
        });
  }

  private static Node create(Transaction tx, Edit.CreateNodes edit) {
    return change(
        tx,
        edit,
        edit.count(),
        Transaction.next(tx.state.lastNode, edit.count()),
        Change.Kind.NODE_CREATED,
        0);
  }

  @Override
  public Node write(NodePath path, long version, Content content) {
    Checks.present("the content", content);
    return engine.write(
        tx -> {
          NodeRecord node = existing(tx.state, path);
          checkVersion(node, path, OptionalLong.of(version));
          if (contentOf(node, path).equals(content)) {
            return node.view();
          }
          Edit edit = new Edit.ReviseNode(path, content, null, tx.now());
          return change(tx, edit, 1, node.view().id().value(), Change.Kind.NODE_WRITTEN, 0);
        });
  }

  @Override
  public FileData read(NodePath path) {
    NodeRecord node = existing(engine.read(), path);
    return new FileData(node.view(), contentOf(node, path));
  }

  @Override
  public Optional<Node> find(NodePath path) {
    return viewOf(engine.read().root.find(path));
  }

  @Override
  public Optional<Node> find(NodeId id) {
    return viewOf(NodeTable.find(engine.read(), id));
  }

  @Override
  public Optional<NodePath> pathOf(NodeId id) {
    List<String> names = NodeTable.namesOf(engine.read(), Checks.present("the node id", id));
    return names == null ? Optional.empty() : Optional.of(new NodePath(names));
  }

  @Override
  public Page<Node> list(NodePath path, PageRequest page) {
    Listing<Node> listing = Listing.children(path);
    Position start = Pages.start(listing, page);
    NodeRecord directory = existing(engine.read(), path);
    checkIsDirectory(directory, path, path.depth());
    return Pages.values(
        listing, directory.listing(), start == null ? null : start.name(), page.limit());
  }

  @Override
  public Node setAttributes(NodePath path, long version, Map<String, String> attributes) {
    Map<String, String> checked = Checks.attributes(attributes);
    return engine.write(
        tx -> {
          NodeRecord node = existing(tx.state, path);
          checkVersion(node, path, OptionalLong.of(version));
          if (node.view().attributes().equals(checked)) {
            return node.view();
          }
          Edit edit = new Edit.ReviseNode(path, null, checked, tx.now());
          return change(tx, edit, 1, node.view().id().value(), Change.Kind.NODE_ATTRIBUTES_SET, 0);
        });
  }

  @Override
  public Node move(NodePath from, NodePath to, OptionalLong version) {
    PathErrors.checkNotRoot(Checks.present("the path", from), "moved");
    PathErrors.checkNotRoot(Checks.present("the path", to), "replaced");
    Checks.present("the version", version);
    return engine.write(
        tx -> {
          NodeRecord node = existing(tx.state, from);
          NodeRecord parent = parentOf(tx.state, to);
          checkVersion(node, from, version);
          checkIsDirectory(parent, to, to.depth() - 1);
          if (to.startsWith(from)) {
            if (to.depth() == from.depth()) {
              return node.view();
            }
            throw PathErrors.conflict(Conflict.Reason.CYCLE, to);
          }
          checkVacant(parent, to);
          if (to.depth() + node.depth() > Limits.PATH_DEPTH) {
            throw PathErrors.conflict(Conflict.Reason.TOO_DEEP, to);
          }
          return change(
              tx,
              new Edit.MoveNode(from, to, tx.now()),
              1,
              node.view().id().value(),
              Change.Kind.NODE_MOVED,
              History.number(node.view().parent()));
        });
  }

  @Override
  public boolean delete(NodePath path, OptionalLong version) {
    return remove(path, Checks.present("the version", version), false);
  }

  @Override
  public boolean deleteRecursively(NodePath path) {
    return remove(path, OptionalLong.empty(), true);
  }

  private boolean remove(NodePath path, OptionalLong version, boolean recursively) {
    PathErrors.checkNotRoot(Checks.present("the path", path), "deleted");
    return engine.delete(
        tx -> {
          NodeRecord node = tx.state.root.find(path);
          if (node == null) {
            return false;
          }
          checkVersion(node, path, version);
          if (!recursively && !node.listing().isEmpty()) {
            throw PathErrors.conflict(Conflict.Reason.NOT_EMPTY, path);
          }
          if (node.filed() > 0) {
            throw PathErrors.conflict(Conflict.Reason.HOLDS_POSTS, path);
          }
          tx.apply(new Edit.RemoveNode(path));
          tx.log(Change.Kind.NODE_DELETED, node.view());
          return true;
        });
  }

  @Override
  public Usage usage(NodePath path) {
    return existing(engine.read(), path).usage();
  }

  /** Makes an edit that uses so many versions, and logs and returns the node with this id. */
  private static Node change(
      Transaction tx, Edit edit, int versions, long id, Change.Kind kind, long oldDirectory) {
    Transaction.next(tx.state.lastNodeVersion, versions);
    tx.apply(edit);
    Node node =
        id == NodeId.ROOT.value() ? tx.state.root.view() : requireNonNull(tx.state.nodes.get(id));
    tx.log(kind, 0, 0, id, oldDirectory, History.number(node.parent()));
    return node;
  }

  private static Optional<Node> viewOf(@Nullable NodeRecord node) {
    return node == null ? Optional.empty() : Optional.of(node.view());
  }

  private static NodeRecord existing(State state, NodePath path) {
    NodeRecord node = state.root.find(path);
    if (node == null) {
      throw PathErrors.absent(path);
    }
    return node;
  }

  private static NodeRecord parentOf(State state, NodePath path) {
    NodeRecord parent = state.root.find(path.segments(), path.depth() - 1);
    if (parent == null) {
      throw PathErrors.absent(path.ancestor(path.depth() - 1));
    }
    return parent;
  }

  private static Content contentOf(NodeRecord node, NodePath path) {
    Content content = node.content();
    if (content == null) {
      throw PathErrors.conflict(Conflict.Reason.IS_A_DIRECTORY, path);
    }
    return content;
  }

  /** Refuses a file, which lies at the first {@code depth} names of a path. */
  private static void checkIsDirectory(NodeRecord node, NodePath path, int depth) {
    if (node.isFile()) {
      throw PathErrors.conflict(Conflict.Reason.NOT_A_DIRECTORY, path.ancestor(depth));
    }
  }

  private static void checkVacant(NodeRecord parent, NodePath path) {
    if (parent.children().get(path.name()) != null) {
      throw PathErrors.conflict(Conflict.Reason.ALREADY_EXISTS, path);
    }
  }

  private static void checkVersion(NodeRecord node, NodePath path, OptionalLong version) {
    if (version.isPresent() && version.getAsLong() != node.view().version()) {
      throw PathErrors.stale(path, version.getAsLong());
    }
  }
}
