package dev.quire.inmemory.collect;

import java.util.Arrays;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Values by a string that each of them holds, in no order: a hash trie.
 *
 * <p>A node is null, one value, or an array of nodes that the next bits of the hash pick from. An
 * array doubles when two values meet in it, and only at its full width holds further arrays. Keys
 * with the same hash end in a {@link Tree}, so ones that were chosen to collide cost little more.
 *
 * @param <V> the kind of value, which is neither an array nor a tree
 */
@SuppressWarnings("unchecked")
public final class TextMap<V> {
  private static final int BITS = 5;
  private static final int WIDTH = 1 << BITS;

  private final Function<V, String> keyOf;
  private final @Nullable Object root;

  private TextMap(Function<V, String> keyOf, @Nullable Object root) {
    this.keyOf = keyOf;
    this.root = root;
  }

  /** Returns a map with no values, which gets a value's key from this function. */
  public static <V> TextMap<V> empty(Function<V, String> keyOf) {
    return new TextMap<>(keyOf, null);
  }

  /** Returns the value of a key, or null. */
  public @Nullable V get(String key) {
    Object node = root;
    for (int shift = 0; node instanceof Object[] slots; shift += BITS) {
      node = slots[slotOf(key, shift, slots.length)];
    }
    if (node instanceof Tree<?, ?>) {
      return ((Tree<String, V>) node).get(key);
    }
    return node != null && key.equals(keyOf.apply((V) node)) ? (V) node : null;
  }

  /** Returns this map with a value, in place of any with the same key. */
  public TextMap<V> put(V value) {
    return new TextMap<>(keyOf, put(root, 0, keyOf.apply(value), value));
  }

  /** Returns this map without a key. */
  public TextMap<V> remove(String key) {
    return get(key) == null ? this : new TextMap<>(keyOf, remove(root, 0, key));
  }

  /** Streams the values. */
  public Stream<V> values() {
    return Stream.ofNullable(root).mapMulti(this::visit);
  }

  private void visit(@Nullable Object node, Consumer<V> out) {
    if (node instanceof Object[] slots) {
      Arrays.stream(slots).forEach(slot -> visit(slot, out));
    } else if (node instanceof Tree<?, ?>) {
      ((Tree<String, V>) node).values().forEach(out);
    } else if (node != null) {
      out.accept((V) node);
    }
  }

  private Object put(@Nullable Object node, int shift, String key, V value) {
    if (node instanceof Object[] slots) {
      int at = slotOf(key, shift, slots.length);
      if (slots.length < WIDTH && isTaken(slots[at], key)) {
        return put(spread(slots, shift), shift, key, value);
      }
      Object[] changed = slots.clone();
      changed[at] = put(slots[at], shift + BITS, key, value);
      return changed;
    }
    if (node instanceof Tree<?, ?>) {
      return ((Tree<String, V>) node).put(key, value, null);
    }
    if (node == null || !isTaken(node, key)) {
      return value;
    }
    return shift < Integer.SIZE
        ? put(spread(new Object[] {node}, shift), shift, key, value)
        : Tree.<V>ofText().put(keyOf.apply((V) node), (V) node, null).put(key, value, null);
  }

  /** Removes a key that is there. An array that is left with one value gives way to it. */
  private @Nullable Object remove(@Nullable Object node, int shift, String key) {
    if (node instanceof Tree<?, ?>) {
      Tree<String, V> rest = ((Tree<String, V>) node).remove(key, null);
      return rest.size() == 1 ? rest.values().get(0) : rest;
    }
    if (!(node instanceof Object[] slots)) {
      return null;
    }
    int at = slotOf(key, shift, slots.length);
    @Nullable Object[] changed = slots.clone();
    changed[at] = remove(slots[at], shift + BITS, key);
    Object only = null;
    for (Object slot : changed) {
      if (slot != null && only != null) {
        return changed;
      }
      only = slot == null ? only : slot;
    }
    return only instanceof Object[] || only instanceof Tree<?, ?> ? changed : only;
  }

  private boolean isTaken(@Nullable Object value, String key) {
    return value != null && !key.equals(keyOf.apply((V) value));
  }

  /** Returns an array of values at twice its width. */
  private Object[] spread(Object[] values, int shift) {
    Object[] wider = new Object[2 * values.length];
    for (Object value : values) {
      if (value != null) {
        wider[slotOf(keyOf.apply((V) value), shift, wider.length)] = value;
      }
    }
    return wider;
  }

  private static int slotOf(String key, int shift, int width) {
    int hash = key.hashCode();
    return ((hash ^ (hash >>> Short.SIZE)) >>> shift) & (width - 1);
  }
}
