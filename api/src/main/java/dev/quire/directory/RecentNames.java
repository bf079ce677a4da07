package dev.quire.directory;

import dev.quire.core.Checks;
import org.jspecify.annotations.Nullable;

/**
 * Lets paths share the strings of the names that they have in common, as those of one tree mostly
 * do. Many paths then take a fraction of the heap, and a name is not checked over and over.
 *
 * <p>A name is remembered until another takes its slot. Threads need no lock: a string is safe to
 * share, and one that is missed only leaves a copy.
 */
final class RecentNames {
  private static final int SLOTS = 1024;
  private static final @Nullable String[] NAMES = new String[SLOTS];

  private RecentNames() {}

  /** Checks a node's name, and returns it or an equal one that was checked before. */
  static String checked(String name) {
    int hash = Checks.present("a node name", name).hashCode();
    int slot = (hash ^ (hash >>> Short.SIZE)) & (SLOTS - 1);
    String known = NAMES[slot];
    if (known != null && known.equals(name)) {
      return known;
    }
    NAMES[slot] = Checks.nodeName(name);
    return name;
  }
}
