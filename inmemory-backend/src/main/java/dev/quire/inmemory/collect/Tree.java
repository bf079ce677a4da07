package dev.quire.inmemory.collect;

import dev.quire.core.Utf8;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/**
 * A sorted map, or with {@link #add} a sorted set: a B+ tree that knows its size. Every node is a
 * tree itself, so a small one is a single object with its arrays.
 *
 * @param <K> the kind of key
 * @param <V> the kind of value; {@link Void} for a set
 */
@SuppressWarnings({"unchecked", "ReferenceEquality"})
public final class Tree<K, V> implements Sorted<K, V> {
  private static final int MOST = 32;
  private static final int FEW = MOST / 4;
  private static final Object[] NOTHING = {};
  private static final long[] NO_BRIEFS = {};

  private final Comparator<? super K> order;
  private final @Nullable Object owner;
  private final boolean leaf;

  /** A leaf's keys, or the least key of each child. Versions share it, so it is never written. */
  private Object[] keys;

  /** The {@link Brief} of each key in a tree {@link #ofText}, or null. It is never written. */
  private long @Nullable [] briefs;

  /** A leaf's values, which a set lacks, or the children. Only this node holds it. */
  private Object[] slots;

  private int size;

  private Tree(
      Comparator<? super K> order,
      @Nullable Object owner,
      boolean leaf,
      Object[] keys,
      long @Nullable [] briefs,
      Object[] slots,
      int size) {
    this.order = order;
    this.owner = owner;
    this.leaf = leaf;
    this.keys = keys;
    this.briefs = briefs;
    this.slots = slots;
    this.size = size;
  }

  /** Returns a tree with no entries. */
  public static <K, V> Tree<K, V> empty(Comparator<? super K> order) {
    return new Tree<>(order, null, true, NOTHING, null, NOTHING, 0);
  }

  /** Returns a tree with no entries, for strings in UTF-8 order. */
  public static <V> Tree<String, V> ofText() {
    return new Tree<>(Utf8.ORDER, null, true, NOTHING, NO_BRIEFS, NOTHING, 0);
  }

  @Override
  public int size() {
    return size;
  }

  /** Returns the value of a key in a map, or null. */
  public @Nullable V get(K key) {
    long brief = briefOf(key);
    Tree<K, V> node = leafFor(key, brief);
    int at = node.indexOf(key, brief);
    return at < 0 ? null : (V) node.slots[at];
  }

  @Override
  public boolean contains(K key) {
    long brief = briefOf(key);
    return leafFor(key, brief).indexOf(key, brief) >= 0;
  }

  private Tree<K, V> leafFor(K key, long brief) {
    Tree<K, V> node = this;
    while (!node.leaf) {
      node = node.child(childAt(node.search(key, brief)));
    }
    return node;
  }

  /** Returns this set with a key. */
  public Tree<K, V> add(K key, @Nullable Object owner) {
    return insert(key, briefOf(key), null, owner).asRoot(owner);
  }

  /** Returns this map with a key's value set. */
  public Tree<K, V> put(K key, V value, @Nullable Object owner) {
    return insert(key, briefOf(key), value, owner).asRoot(owner);
  }

  /** Returns this tree without a key. */
  public Tree<K, V> remove(K key, @Nullable Object owner) {
    return delete(key, briefOf(key), owner).asRoot(owner);
  }

  @Override
  public boolean scan(@Nullable K after, boolean rising, BiPredicate<K, V> visitor) {
    int at = rising ? 0 : keys.length - 1;
    if (after != null) {
      int found = search(after, briefOf(after));
      at = leaf ? indexAfter(found, rising) : childAt(found);
    }
    for (K bound = after; at >= 0 && at < keys.length; at += rising ? 1 : -1, bound = null) {
      boolean more =
          leaf
              ? visitor.test((K) keys[at], slots.length == 0 ? null : (V) slots[at])
              : child(at).scan(bound, rising, visitor);
      if (!more) {
        return false;
      }
    }
    return true;
  }

  /** Returns where in a leaf a scan starts, given what a search for its bound has found. */
  static int indexAfter(int found, boolean rising) {
    return found >= 0 ? found + (rising ? 1 : -1) : rising ? ~found : ~found - 1;
  }

  /** Returns a map's values in the order of their keys. */
  public List<V> values() {
    return leaf ? (List<V>) List.of(slots) : map((key, value) -> value);
  }

  /** The node that this returns may have one entry too many, for its parent to split. */
  private Tree<K, V> insert(K key, long brief, @Nullable V value, @Nullable Object owner) {
    int found = leaf && briefs != null ? indexOf(key, brief) : -1;
    found = found < 0 ? search(key, brief) : found;
    if (leaf) {
      if (found >= 0) {
        return value == null ? this : withSlot(found, value, size, owner);
      }
      Object[] values = value == null ? NOTHING : Splice.inserted(slots, ~found, value);
      return withKey(~found, key, brief, values, size + 1, owner);
    }
    int at = childAt(found);
    int others = size - child(at).size;
    Tree<K, V> child = child(at).insert(key, brief, value, owner);
    Tree<K, V> node = withSlot(at, child, others + child.size, owner);
    if (found == ~0) {
      node.renewKey(at);
    }
    return child.keys.length > MOST ? node.splitChild(at, key, owner) : node;
  }

  private Tree<K, V> delete(K key, long brief, @Nullable Object owner) {
    if (leaf) {
      int found = indexOf(key, brief);
      return found < 0 ? this : without(found, size - 1, owner);
    }
    int found = search(key, brief);
    int at = childAt(found);
    int before = child(at).size;
    Tree<K, V> child = child(at).delete(key, brief, owner);
    if (child.size == before) {
      return this;
    }
    if (child.size == 0) {
      return without(at, size - 1, owner);
    }
    Tree<K, V> node = withSlot(at, child, size - 1, owner);
    if (found >= 0) {
      node.renewKey(at);
    }
    return child.keys.length < FEW && keys.length > 1
        ? node.joinChildren(Math.max(0, at - 1), owner)
        : node;
  }

  private Tree<K, V> asRoot(@Nullable Object owner) {
    if (leaf ? size > MOST : slots.length > MOST) {
      long[] least = briefs == null ? null : new long[] {briefs[0]};
      return new Tree<K, V>(
              order, owner, false, new Object[] {keys[0]}, least, new Object[] {this}, size)
          .splitChild(0, (K) keys[MOST], owner);
    }
    if (leaf || slots.length > 1) {
      return this;
    }
    // A root had two children, so it has not lost both.
    return child(0).asRoot(owner);
  }

  /** Leaves more on the left when the new key came last, since keys mostly come in order. */
  private Tree<K, V> splitChild(int at, K added, @Nullable Object owner) {
    Tree<K, V> child = child(at);
    int cut = order.compare(added, (K) child.keys[MOST]) >= 0 ? MOST + 1 - FEW : MOST / 2;
    Object[] children = Splice.inserted(slots, at + 1, child.slice(cut, MOST + 1, owner));
    children[at] = child.slice(0, cut, owner);
    return withKey(at + 1, child.keys[cut], child.briefAt(cut), children, size, owner);
  }

  /** Makes one child of two neighbours, if they fit. */
  private Tree<K, V> joinChildren(int at, @Nullable Object owner) {
    Tree<K, V> left = child(at);
    Tree<K, V> right = child(at + 1);
    if (left.keys.length + right.keys.length > MOST - FEW) {
      return this;
    }
    Tree<K, V> node = without(at + 1, size, owner);
    node.slots[at] =
        left.with(
            Splice.joined(left.keys, right.keys),
            left.briefs == null || right.briefs == null
                ? null
                : Splice.inserted(left.briefs, left.briefs.length, right.briefs),
            Splice.joined(left.slots, right.slots),
            left.size + right.size,
            owner);
    return node;
  }

  private Tree<K, V> slice(int from, int to, @Nullable Object owner) {
    int entries = 0;
    for (int at = from; at < to; at++) {
      entries += leaf ? 1 : child(at).size;
    }
    return new Tree<>(
        order,
        owner,
        leaf,
        Arrays.copyOfRange(keys, from, to),
        briefs == null ? null : Arrays.copyOfRange(briefs, from, to),
        slots.length == 0 ? NOTHING : Arrays.copyOfRange(slots, from, to),
        entries);
  }

  /** Takes over the least key of a child, in a node that nobody else has seen yet. */
  private void renewKey(int at) {
    keys = keys.clone();
    keys[at] = child(at).keys[0];
    if (briefs != null) {
      briefs = briefs.clone();
      briefs[at] = child(at).briefAt(0);
    }
  }

  private Tree<K, V> withSlot(int at, Object slot, int size, @Nullable Object owner) {
    Object[] newSlots = isOwnedBy(owner) ? slots : slots.clone();
    if (newSlots[at] != slot) {
      newSlots[at] = slot;
    }
    return with(keys, briefs, newSlots, size, owner);
  }

  private Tree<K, V> withKey(
      int at, Object key, long brief, Object[] slots, int size, @Nullable Object owner) {
    long[] newBriefs = briefs == null ? null : Splice.inserted(briefs, at, brief);
    return with(Splice.inserted(keys, at, key), newBriefs, slots, size, owner);
  }

  private Tree<K, V> without(int at, int size, @Nullable Object owner) {
    return with(
        Splice.removed(keys, at),
        briefs == null ? null : Splice.removed(briefs, at, 1),
        slots.length == 0 ? NOTHING : Splice.removed(slots, at),
        size,
        owner);
  }

  private Tree<K, V> with(
      Object[] keys, long @Nullable [] briefs, Object[] slots, int size, @Nullable Object owner) {
    if (!isOwnedBy(owner)) {
      return new Tree<>(order, owner, leaf, keys, briefs, slots, size);
    }
    if (this.keys != keys || this.slots != slots) {
      this.keys = keys;
      this.briefs = briefs;
      this.slots = slots;
    }
    this.size = size;
    return this;
  }

  private boolean isOwnedBy(@Nullable Object owner) {
    return owner != null && this.owner == owner;
  }

  private Tree<K, V> child(int at) {
    return (Tree<K, V>) slots[at];
  }

  private long briefOf(K key) {
    return briefs == null ? 0 : Brief.of((String) key);
  }

  private long briefAt(int at) {
    return briefs == null ? 0 : briefs[at];
  }

  /** Returns a key's index in a leaf, or a negative number. */
  private int indexOf(K key, long brief) {
    long[] known = briefs;
    if (known == null) {
      return search(key, brief);
    }
    for (int at = 0; at < known.length; at++) {
      if (known[at] == brief && (Brief.isWhole(brief) || key.equals(keys[at]))) {
        return at;
      }
    }
    return -1;
  }

  /** Returns a key's index, or the complement of where it would go. It tries the end first. */
  private int search(K key, long brief) {
    long[] known = briefs;
    int low = 0;
    int high = (known == null ? keys.length : known.length) - 1;
    for (int at = high; low <= high; at = (low + high) >>> 1) {
      int comparison = known == null ? 0 : Brief.compare(brief, known[at]);
      if (comparison == 0 && (known == null || !Brief.isWhole(brief | known[at]))) {
        comparison = order.compare(key, (K) keys[at]);
      }
      if (comparison == 0) {
        return at;
      } else if (comparison > 0) {
        low = at + 1;
      } else {
        high = at - 1;
      }
    }
    return ~low;
  }

  private static int childAt(int found) {
    return found >= 0 ? found : Math.max(0, ~found - 1);
  }
}
