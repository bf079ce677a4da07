package dev.quire.core;

import java.util.Comparator;

/** Strings as their UTF-8 bytes would measure and sort. */
public final class Utf8 {
  /**
   * The order of names and tags on every backend: by UTF-8 bytes, which is by code points. {@link
   * String#compareTo} differs, since it puts U+1F600 before U+FF5E.
   */
  public static final Comparator<String> ORDER = new Order();

  private static final int MOST_BYTES_A_CHAR = 3;

  private Utf8() {}

  /** Refuses a lone surrogate. Compiled for Latin-1 text, which can hold none, it reads nothing. */
  static void checkWellFormed(String what, String text) {
    int chars = text.length();
    int i = 0;
    while (i < chars && text.charAt(i) < Character.MIN_SURROGATE) {
      i++;
    }
    for (; i < chars; i++) {
      char c = text.charAt(i);
      if (Character.isSurrogate(c)) {
        if (text.codePointAt(i) == c) {
          throw new InvalidInput(what + " has a lone surrogate at index " + i);
        }
        i++;
      }
    }
  }

  /** Tells whether {@code text} is at most so many UTF-8 bytes, refusing a lone surrogate. */
  static boolean fits(String what, String text, int max) {
    if (text.length() > max / MOST_BYTES_A_CHAR) {
      return size(what, text) <= max;
    }
    checkWellFormed(what, text);
    return true;
  }

  /** Returns the UTF-8 size of {@code text}, refusing a lone surrogate. */
  static int size(String what, String text) {
    checkWellFormed(what, text);
    int bytes = text.length();
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c >= 0x80) {
        bytes += c < 0x800 || Character.isSurrogate(c) ? 1 : 2;
      }
    }
    return bytes;
  }

  private static final class Order implements Comparator<String> {
    @Override
    public int compare(String a, String b) {
      int shared = Math.min(a.length(), b.length());
      for (int i = 0; i < shared; i++) {
        char x = a.charAt(i);
        char y = b.charAt(i);
        if (x != y) {
          return rank(x) - rank(y);
        }
      }
      return a.length() - b.length();
    }

    private static int rank(char c) {
      return Character.isSurrogate(c) ? c + 0x10000 : c;
    }
  }
}
