package dev.quire.directory;

import dev.quire.core.Checks;
import java.lang.ref.WeakReference;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/**
 * Lets paths share the strings of the names that they have in common, as those of one tree mostly
 * do. Many paths then take a fraction of the heap, and a name is not checked over and over.
 *
 * <p>A name is remembered until another takes its slot, but never kept alive: it may be someone's.
 * A name that one thread misses, while another stores it, only leaves a copy.
 */
final class RecentNames {
  private static final int SLOTS = 1024;
  private static final AtomicReferenceArray<@Nullable WeakReference<String>> NAMES =
      new AtomicReferenceArray<>(SLOTS);

  private RecentNames() {}

  /** Checks a node's name, and returns it or an equal one that was checked before. */
  static String checked(String name) {
    int hash = Checks.present("a node name", name).hashCode();
    int slot = (hash ^ (hash >>> Short.SIZE)) & (SLOTS - 1);
    WeakReference<String> held = NAMES.get(slot);
    String known = held == null ? null : held.get();
    if (known != null && known.equals(name)) {
      return known;
    }
    NAMES.lazySet(slot, new WeakReference<>(Checks.nodeName(name)));
    return name;
  }
}
