package dev.quire.inmemory.collect;

import java.util.Arrays;

/** Makes copies of the arrays in a tree's nodes, with a part added or left out. */
final class Splice {
  private Splice() {}

  static Object[] inserted(Object[] array, int at, Object element) {
    Object[] result = new Object[array.length + 1];
    System.arraycopy(array, 0, result, 0, at);
    System.arraycopy(array, at, result, at + 1, array.length - at);
    result[at] = element;
    return result;
  }

  static long[] inserted(long[] array, int at, long... elements) {
    long[] result = Arrays.copyOf(array, array.length + elements.length);
    System.arraycopy(array, at, result, at + elements.length, array.length - at);
    System.arraycopy(elements, 0, result, at, elements.length);
    return result;
  }

  static Object[] removed(Object[] array, int at) {
    Object[] result = Arrays.copyOf(array, array.length - 1);
    System.arraycopy(array, at + 1, result, at, result.length - at);
    return result;
  }

  static long[] removed(long[] array, int at, int count) {
    long[] result = Arrays.copyOf(array, array.length - count);
    System.arraycopy(array, at + count, result, at, result.length - at);
    return result;
  }

  static Object[] joined(Object[] left, Object[] right) {
    Object[] result = Arrays.copyOf(left, left.length + right.length);
    System.arraycopy(right, 0, result, left.length, right.length);
    return result;
  }
}
