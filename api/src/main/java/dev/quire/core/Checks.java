package dev.quire.core;

import java.text.Normalizer;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The input rules behind {@link Limits}, for Quire's values and for backends. Applications do not
 * need it: values check themselves. Each method returns the value to store, or throws {@link
 * InvalidInput}.
 */
public final class Checks {
  private Checks() {}

  /** Refuses null. */
  public static <T> T present(String what, @Nullable T value) {
    if (value == null) {
      throw new InvalidInput(what + " is null");
    }
    return value;
  }

  /** Checks that a number lies between two bounds, both included. */
  public static long range(String what, long value, long min, long max) {
    if (value < min || value > max) {
      throw new InvalidInput(what + " must be from " + min + " to " + max + ", not " + value);
    }
    return value;
  }

  /** Checks that text is well formed and at most {@code max} UTF-8 bytes. */
  public static String size(String what, String text, int max) {
    if (present(what, text).length() > max || !Utf8.fits(what, text, max)) {
      throw new InvalidInput(what + " is larger than " + max + " bytes");
    }
    return text;
  }

  /** Checks that text is well formed and at most {@code max} code points. */
  public static String length(String what, String text, int max) {
    int chars = present(what, text).length();
    if (chars > 2 * max || (chars > max && text.codePointCount(0, chars) > max)) {
      throw new InvalidInput(what + " is longer than " + max + " characters");
    }
    Utf8.checkWellFormed(what, text);
    return text;
  }

  /** Checks the body of a post or comment. */
  public static String body(String body) {
    if (size("the body", body, Limits.BODY_BYTES).isBlank()) {
      throw new InvalidInput("the body is blank");
    }
    return body;
  }

  /** Checks a user's id. */
  public static String userId(String id) {
    return label("the user id", id, Limits.USER_LENGTH);
  }

  /** Checks a user's display name. */
  public static String userName(String name) {
    return label("the user name", name, Limits.USER_LENGTH);
  }

  /** Checks a request key. */
  public static String requestKey(String key) {
    return label("the request key", key, Limits.REQUEST_KEY_LENGTH);
  }

  /** Checks the name of a node: one segment of a path. */
  public static String nodeName(String name) {
    if (size("a node name", name, Limits.NAME_BYTES).isEmpty()) {
      throw new InvalidInput("a node name is empty");
    }
    if (name.equals(".") || name.equals("..")) {
      throw new InvalidInput("a node cannot be named " + quote(name));
    }
    if (name.indexOf('/') >= 0 || name.indexOf('\0') >= 0) {
      throw new InvalidInput("the node name " + quote(name) + " holds a slash or a NUL");
    }
    return name;
  }

  /** Normalises a tag: trimmed, NFC, and lower-cased without regard to locale. */
  public static String tag(String tag) {
    String normal = tagPrefix(tag);
    if (normal.isEmpty()) {
      throw new InvalidInput("a tag is blank");
    }
    return normal;
  }

  /** Normalises the start of a tag, which may be empty. */
  public static String tagPrefix(String prefix) {
    String trimmed = present("a tag", prefix).strip();
    // NFC composes at most four code points into one, so longer text cannot come to fit.
    if (trimmed.length() <= 8 * Limits.TAG_LENGTH) {
      trimmed = nfc(nfc(trimmed).toLowerCase(Locale.ROOT));
    }
    return length("a tag", trimmed, Limits.TAG_LENGTH);
  }

  /** Normalises tags and drops repeats, keeping the order of first mention. */
  public static List<String> tags(Collection<String> tags) {
    if (present("the tag list", tags).isEmpty()) {
      return List.of();
    }
    Set<String> distinct = new LinkedHashSet<>();
    for (String tag : tags) {
      distinct.add(tag(tag));
      if (distinct.size() > Limits.TAGS) {
        throw new InvalidInput("a post has more than " + Limits.TAGS + " tags");
      }
    }
    return List.copyOf(distinct);
  }

  /** Checks attributes, and returns an immutable copy in UTF-8 order of the keys. */
  public static Map<String, String> attributes(Map<String, String> attributes) {
    if (present("the attribute map", attributes).isEmpty()) {
      return Map.of();
    }
    Map<String, String> sorted = new TreeMap<>(Utf8.ORDER);
    long bytes = 0;
    for (Map.Entry<String, String> entry : attributes.entrySet()) {
      String key = present("an attribute key", entry.getKey());
      String value = present("an attribute value", entry.getValue());
      if (key.isEmpty()) {
        throw new InvalidInput("an attribute key is empty");
      }
      long chars = (long) key.length() + value.length();
      bytes +=
          chars > Limits.ATTRIBUTE_BYTES
              ? chars
              : Utf8.size("an attribute key", key) + Utf8.size("an attribute value", value);
      if (bytes > Limits.ATTRIBUTE_BYTES) {
        throw new InvalidInput(
            "the attributes are larger than " + Limits.ATTRIBUTE_BYTES + " bytes");
      }
      sorted.put(key, value);
    }
    return sorted.size() == 1 ? Map.copyOf(sorted) : Collections.unmodifiableMap(sorted);
  }

  /** Returns attributes with one more, or with one replaced. */
  public static Map<String, String> withAttribute(
      Map<String, String> attributes, String key, String value) {
    Map<String, String> all = new TreeMap<>(attributes);
    all.put(present("an attribute key", key), value);
    return attributes(all);
  }

  /** Checks the ids of one look-up, and drops repeats, keeping the order of first mention. */
  public static <T extends Id> List<T> ids(Collection<T> ids) {
    if (present("the id list", ids).size() > Limits.PAGE_SIZE) {
      throw new InvalidInput("one call takes at most " + Limits.PAGE_SIZE + " ids");
    }
    return List.copyOf(new LinkedHashSet<>(ids));
  }

  /** Quotes users' text for a message: cut short, on one line, with no control characters. */
  public static String quote(String text) {
    StringBuilder out = new StringBuilder("\"");
    for (int c : text.codePoints().limit(201).toArray()) {
      int type = Character.getType(c);
      if (out.length() > 200) {
        out.append("...");
        break;
      } else if (type == Character.CONTROL
          || type == Character.SURROGATE
          || (c >= 0x2028 && c <= 0x202E)
          || (c >= 0x2066 && c <= 0x2069)) {
        out.append(String.format(Locale.ROOT, "\\u%04X", c));
      } else {
        out.appendCodePoint(c);
      }
    }
    return out.append('"').toString();
  }

  static long parseId(String what, String text) {
    int digits = present(what, text).length();
    if (digits == 0 || digits > 18 || !text.chars().allMatch(c -> c >= '0' && c <= '9')) {
      throw new InvalidInput(quote(text) + " is not " + what + ": expected a number from 1 up");
    }
    return Long.parseLong(text);
  }

  private static String label(String what, String text, int max) {
    if (length(what, text, max).isEmpty()) {
      throw new InvalidInput(what + " is empty");
    }
    return text;
  }

  private static String nfc(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) >= 0x80) {
        return Normalizer.normalize(text, Normalizer.Form.NFC);
      }
    }
    return text;
  }
}
