package dev.quire.inmemory.collect;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/**
 * A sorted set of ranks: a B+ tree whose keys are pairs of numbers in its nodes' own arrays, so
 * that a search follows no pointer to a key.
 *
 * <p>The greatest keys lie in a leaf of their own, the tail. That is all there is of a small set,
 * and a new id or a present time is added there without copying a path. A node goes when it is
 * empty, and is never joined with a neighbour, so the height follows the logarithm of all the keys
 * that were ever added.
 */
@SuppressWarnings({"ReferenceEquality", "ArrayRecordComponent"})
public final class RankSet implements Sorted<Rank, Void> {
  private static final int LEAF = 16;
  private static final int BRANCH = 32;
  private static final long[] NO_KEYS = {};

  /** The set with no keys. */
  public static final RankSet EMPTY = new RankSet(null, NO_KEYS, 0);

  /** The node with the keys below the tail's: a {@link Branch}, a leaf's array, or null. */
  private final @Nullable Object body;

  /** Empty only if the set is. */
  private final long[] tail;

  private final int size;

  /**
   * An inner node.
   *
   * @param fences a key between each two children: the least that the later one may hold
   */
  private record Branch(long[] fences, Object[] children) {
    int childFor(long rank, long id) {
      int found = search(fences, rank, id);
      return found < 0 ? ~found : found + 1;
    }

    /** Returns this with a child replaced, and split if it is too large; null if none is left. */
    @Nullable Branch with(int at, @Nullable Object child) {
      if (child == null) {
        return children.length == 1
            ? null
            : new Branch(
                Splice.removed(fences, 2 * Math.max(0, at - 1), 2), Splice.removed(children, at));
      }
      Object[] changed = children.clone();
      changed[at] = child;
      return isOverfull(child) ? spliced(at, halves(child)) : new Branch(fences, changed);
    }

    /** Returns this with the two children of a pair in place of one. */
    Branch spliced(int at, Branch pair) {
      Object[] changed = Splice.inserted(children, at + 1, pair.children[1]);
      changed[at] = pair.children[0];
      return new Branch(Splice.inserted(fences, 2 * at, pair.fences), changed);
    }

    Branch slice(int from, int to) {
      return new Branch(pairs(fences, from, to - 1), Arrays.copyOfRange(children, from, to));
    }
  }

  private RankSet(@Nullable Object body, long[] tail, int size) {
    this.body = body;
    this.tail = tail;
    this.size = size;
  }

  /** Returns the set of keys that are in order and distinct. */
  public static RankSet ofSorted(List<Rank> keys) {
    RankSet set = EMPTY;
    for (int from = 0; from < keys.size(); from += LEAF) {
      long[] leaf = new long[2 * Math.min(LEAF, keys.size() - from)];
      for (int at = 0; at < leaf.length / 2; at++) {
        leaf[2 * at] = keys.get(from + at).rank();
        leaf[2 * at + 1] = keys.get(from + at).id();
      }
      set = set.followedBy(leaf);
    }
    return set;
  }

  @Override
  public int size() {
    return size;
  }

  @Override
  public boolean contains(Rank key) {
    Object node = belongsInTail(key) ? tail : body;
    while (node instanceof Branch branch) {
      node = branch.children[branch.childFor(key.rank(), key.id())];
    }
    return node != null && search((long[]) node, key.rank(), key.id()) >= 0;
  }

  /** Returns the greatest key, or null. */
  public @Nullable Rank last() {
    return size == 0 ? null : keyAt(tail, tail.length / 2 - 1);
  }

  /** Returns this set with a key. */
  public RankSet add(Rank key) {
    if (body != null && !belongsInTail(key)) {
      Object grown = insert(body, key.rank(), key.id());
      return grown == body ? this : new RankSet(asRoot(grown), tail, size + 1);
    }
    int found = search(tail, key.rank(), key.id());
    if (found >= 0) {
      return this;
    }
    long[] keys = Splice.inserted(tail, 2 * ~found, key.rank(), key.id());
    return isOverfull(keys)
        ? new RankSet(body, pairs(keys, 0, LEAF), size).followedBy(pairs(keys, LEAF, LEAF + 1))
        : new RankSet(body, keys, size + 1);
  }

  /** Returns this set without a key. */
  public RankSet remove(Rank key) {
    if (body != null && !belongsInTail(key)) {
      Object shrunk = delete(body, key.rank(), key.id());
      return shrunk == body ? this : new RankSet(asRoot(shrunk), tail, size - 1);
    }
    long[] keys = (long[]) delete(tail, key.rank(), key.id());
    if (keys != null) {
      return keys == tail ? this : new RankSet(body, keys, size - 1);
    }
    return body == null
        ? EMPTY
        : new RankSet(asRoot(withoutLastLeaf(body)), lastLeaf(body), size - 1);
  }

  /** Returns this set with one key in place of another. Either may be null. */
  public RankSet swap(@Nullable Rank out, @Nullable Rank in) {
    if (Objects.equals(out, in)) {
      return this;
    }
    RankSet rest = out == null ? this : remove(out);
    return in == null ? rest : rest.add(in);
  }

  @Override
  public boolean scan(@Nullable Rank after, boolean rising, BiPredicate<Rank, Void> visitor) {
    return rising
        ? (body == null || scan(body, after, true, visitor)) && scanLeaf(tail, after, true, visitor)
        : scanLeaf(tail, after, false, visitor)
            && (body == null || scan(body, after, false, visitor));
  }

  private static boolean scan(
      Object node, @Nullable Rank after, boolean rising, BiPredicate<Rank, Void> visitor) {
    if (!(node instanceof Branch branch)) {
      return scanLeaf((long[]) node, after, rising, visitor);
    }
    int count = branch.children.length;
    int at = after != null ? branch.childFor(after.rank(), after.id()) : rising ? 0 : count - 1;
    for (Rank bound = after; at >= 0 && at < count; at += rising ? 1 : -1, bound = null) {
      if (!scan(branch.children[at], bound, rising, visitor)) {
        return false;
      }
    }
    return true;
  }

  private static boolean scanLeaf(
      long[] keys, @Nullable Rank after, boolean rising, BiPredicate<Rank, Void> visitor) {
    int count = keys.length / 2;
    int at = rising ? 0 : count - 1;
    if (after != null) {
      at = Tree.indexAfter(search(keys, after.rank(), after.id()), rising);
    }
    for (; at >= 0 && at < count; at += rising ? 1 : -1) {
      if (!visitor.test(keyAt(keys, at), null)) {
        return false;
      }
    }
    return true;
  }

  private boolean belongsInTail(Rank key) {
    return size == 0 || key.rank() > tail[0] || (key.rank() == tail[0] && key.id() >= tail[1]);
  }

  /** Returns this set with a new tail, whose keys are greater than all others. */
  private RankSet followedBy(long[] leaf) {
    Object before = body != null ? asRoot(withLastLeaf(body, tail)) : size == 0 ? null : tail;
    return new RankSet(before, leaf, size + leaf.length / 2);
  }

  /** The node that this returns may have one entry too many, for its parent to split. */
  private static @Nullable Object insert(Object node, long rank, long id) {
    if (node instanceof Branch branch) {
      int at = branch.childFor(rank, id);
      Object child = insert(branch.children[at], rank, id);
      return child == branch.children[at] ? node : branch.with(at, child);
    }
    int found = search((long[]) node, rank, id);
    return found >= 0 ? node : Splice.inserted((long[]) node, 2 * ~found, rank, id);
  }

  /** Returns null for a node that has lost its last key. */
  private static @Nullable Object delete(Object node, long rank, long id) {
    if (node instanceof Branch branch) {
      int at = branch.childFor(rank, id);
      Object child = delete(branch.children[at], rank, id);
      return child == branch.children[at] ? node : branch.with(at, child);
    }
    long[] keys = (long[]) node;
    int found = search(keys, rank, id);
    return found < 0 ? node : keys.length == 2 ? null : Splice.removed(keys, 2 * found, 2);
  }

  private static @Nullable Branch withLastLeaf(Object node, long[] leaf) {
    if (!(node instanceof Branch branch)) {
      return new Branch(pairs(leaf, 0, 1), new Object[] {node, leaf});
    }
    int at = branch.children.length - 1;
    Object last = branch.children[at];
    Branch grown = Objects.requireNonNull(withLastLeaf(last, leaf));
    return last instanceof Branch ? branch.with(at, grown) : branch.spliced(at, grown);
  }

  private static @Nullable Object withoutLastLeaf(Object node) {
    if (!(node instanceof Branch branch)) {
      return null;
    }
    int at = branch.children.length - 1;
    return branch.with(at, withoutLastLeaf(branch.children[at]));
  }

  private static long[] lastLeaf(Object node) {
    return node instanceof Branch branch
        ? lastLeaf(branch.children[branch.children.length - 1])
        : (long[]) node;
  }

  private static @Nullable Object asRoot(@Nullable Object node) {
    if (node instanceof Branch branch && branch.children.length == 1) {
      return asRoot(branch.children[0]);
    }
    return node != null && isOverfull(node) ? halves(node) : node;
  }

  private static boolean isOverfull(Object node) {
    return node instanceof Branch branch
        ? branch.children.length > BRANCH
        : ((long[]) node).length > 2 * LEAF;
  }

  /** Returns a branch whose two children share the entries of a node that has one too many. */
  private static Branch halves(Object node) {
    if (node instanceof Branch branch) {
      int cut = BRANCH / 2;
      return new Branch(
          pairs(branch.fences, cut - 1, cut),
          new Object[] {branch.slice(0, cut), branch.slice(cut, BRANCH + 1)});
    }
    long[] keys = (long[]) node;
    int cut = LEAF / 2;
    return new Branch(
        pairs(keys, cut, cut + 1), new Object[] {pairs(keys, 0, cut), pairs(keys, cut, LEAF + 1)});
  }

  /**
   * Returns a key's index, or the complement of where it would go. The keys are few, and reading
   * them in turn lets the processor fetch them all at once.
   */
  private static int search(long[] keys, long rank, long id) {
    int at = keys.length - 2;
    while (at >= 0 && (keys[at] > rank || (keys[at] == rank && keys[at + 1] > id))) {
      at -= 2;
    }
    return at >= 0 && keys[at] == rank && keys[at + 1] == id ? at / 2 : ~(at / 2 + 1);
  }

  private static Rank keyAt(long[] keys, int at) {
    return new Rank(keys[2 * at], keys[2 * at + 1]);
  }

  private static long[] pairs(long[] keys, int from, int to) {
    return Arrays.copyOfRange(keys, 2 * from, 2 * to);
  }
}
