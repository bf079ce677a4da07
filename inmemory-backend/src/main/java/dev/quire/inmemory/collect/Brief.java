package dev.quire.inmemory.collect;

/**
 * A string summed up in one number, which settles most comparisons. A tree keeps these side by
 * side, whereas each string that it had to look at would be two trips to memory.
 *
 * <p>From the top, a brief has seven bits for each of the first six characters. A string of up to
 * nine plain ASCII characters has the rest of them next, and so is there whole. Any other has a
 * part of its hash next, and the lowest bit set.
 */
final class Brief {
  private static final int BITS = 7;
  private static final int OTHER = (1 << BITS) - 1;
  private static final int WHOLE_LENGTH = 9;
  private static final int PREFIX_LENGTH = 6;
  private static final int REST_BITS = Long.SIZE - PREFIX_LENGTH * BITS;
  private static final long REST = (1L << REST_BITS) - 1;

  private Brief() {}

  static long of(String text) {
    boolean whole = text.length() <= WHOLE_LENGTH;
    int length = whole ? text.length() : PREFIX_LENGTH;
    long brief = 0;
    for (int i = 0; i < length; i++) {
      char c = text.charAt(i);
      brief |= (long) Math.min(c, OTHER) << (Long.SIZE - BITS * (i + 1));
      // NUL reads like the end, and OTHER stands for many, so what follows either says nothing.
      if (c == 0 || c >= OTHER) {
        whole = false;
        break;
      }
    }
    return whole ? brief : (brief & ~REST) | (((long) text.hashCode() << 1) & REST) | 1;
  }

  /** Tells whether no other string has this brief. */
  static boolean isWhole(long brief) {
    return (brief & 1) == 0;
  }

  /** Compares as the strings do in UTF-8. Unless both are whole, 0 leaves the question open. */
  static int compare(long a, long b) {
    return isWhole(a | b)
        ? Long.compareUnsigned(a, b)
        : Long.compare(a >>> REST_BITS, b >>> REST_BITS);
  }
}
