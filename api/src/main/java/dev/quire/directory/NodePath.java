package dev.quire.directory;

import dev.quire.core.Checks;
import dev.quire.core.InvalidInput;
import dev.quire.core.Limits;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * An absolute path such as {@code /users/alice}. Names are case-sensitive and kept as given.
 *
 * @param segments the names from the root down; none for the root
 */
public record NodePath(List<String> segments) {
  /** The path {@code /}. */
  public static final NodePath ROOT = new NodePath(List.of());

  /**
   * Checks the depth, and refuses a name that is empty, {@code .}, {@code ..}, or holds NUL or a
   * slash.
   */
  public NodePath {
    if (segments.size() > Limits.PATH_DEPTH) {
      throw tooDeep();
    }
    String[] names = segments.toArray(new String[0]);
    for (int i = 0; i < names.length; i++) {
      names[i] = RecentNames.checked(names[i]);
    }
    segments = List.of(names);
  }

  /**
   * Parses a path. A trailing slash is refused, so that {@code "/customers/" + ""} cannot name
   * every customer. Add users' text with {@link #child} rather than by joining strings.
   *
   * @throws InvalidInput if the path is relative, malformed or past a limit
   */
  public static NodePath of(String path) {
    return new NodePath(split("the path", path));
  }

  /** Returns this path with exactly one more segment. */
  public NodePath child(String name) {
    String[] names = segments.toArray(new String[segments.size() + 1]);
    names[segments.size()] = name;
    return new NodePath(Arrays.asList(names));
  }

  /** Returns the path of the directory that holds this one; the root has none. */
  public Optional<NodePath> parent() {
    return segments.isEmpty() ? Optional.empty() : Optional.of(ancestor(depth() - 1));
  }

  /** Returns the first {@code depth} segments. */
  public NodePath ancestor(int depth) {
    Checks.range("the depth", depth, 0, depth());
    return new NodePath(segments.subList(0, depth));
  }

  /** Returns the last segment, or the empty string for the root. */
  public String name() {
    return segments.isEmpty() ? "" : segments.get(depth() - 1);
  }

  /** Returns the number of segments: 0 for the root. */
  public int depth() {
    return segments.size();
  }

  /** Tells whether this is {@code other} or lies below it, comparing whole segments. */
  public boolean startsWith(NodePath other) {
    if (depth() < other.depth()) {
      return false;
    }
    for (int i = 0; i < other.depth(); i++) {
      if (!segments.get(i).equals(other.segments.get(i))) {
        return false;
      }
    }
    return true;
  }

  @Override
  public String toString() {
    return "/" + String.join("/", segments);
  }

  /** Splits a path or a pattern at its slashes. */
  static List<String> split(String what, String path) {
    if (!Checks.present(what, path).startsWith("/")) {
      throw new InvalidInput(what + " " + Checks.quote(path) + " does not start with a slash");
    }
    List<String> names = new ArrayList<>();
    for (int start = 1; path.length() > 1 && start <= path.length(); ) {
      int slash = path.indexOf('/', start);
      int end = slash < 0 ? path.length() : slash;
      if (end == start) {
        throw new InvalidInput(
            what
                + " "
                + Checks.quote(path)
                + (slash < 0 ? " ends with a slash" : " has an empty segment"));
      }
      if (names.size() == Limits.PATH_DEPTH) {
        throw tooDeep();
      }
      names.add(path.substring(start, end));
      start = end + 1;
    }
    return names;
  }

  private static InvalidInput tooDeep() {
    return new InvalidInput("a path has more than " + Limits.PATH_DEPTH + " segments");
  }
}
