package dev.quire.directory;

import dev.quire.core.Limits;
import org.jspecify.annotations.Nullable;

/**
 * Lets parsed paths share the strings of the names that they have in common, as those of one tree
 * mostly do. Many paths then take a fraction of the heap, and their names stay in the CPU's cache.
 *
 * <p>A name is remembered until another takes its slot. Threads need no lock: a string is safe to
 * share, and one that is missed only leaves a copy.
 */
final class RecentNames {
  private static final int SLOTS = 1024;
  private static final @Nullable String[] NAMES = new String[SLOTS];

  private RecentNames() {}

  /** Returns this name, or an equal one that was seen before. */
  static String shared(String name) {
    if (name.length() > Limits.NAME_BYTES) {
      return name;
    }
    int hash = name.hashCode();
    int slot = (hash ^ (hash >>> Short.SIZE)) & (SLOTS - 1);
    String known = NAMES[slot];
    if (known != null && known.equals(name)) {
      return known;
    }
    NAMES[slot] = name;
    return name;
  }
}
