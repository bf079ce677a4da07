package dev.quire.benchmarks.data;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * Draws post ids so that the one of rank r comes in proportion to 1/r.
 *
 * <p>A draw is timed with the operation, and a search for it would take longer than the fastest of
 * those. So this is the alias method: equally likely cells, each shared by two ids.
 */
public final class Zipf {
  private static final long SCATTER = 1_000_000_007;

  private final int posts;

  /** For each id, how much of its cell it keeps, out of 2^31, and the id that has the rest. */
  private final int[] cells;

  /** Makes the distribution over the ids from 1 to {@code posts}. */
  public Zipf(int posts) {
    this.posts = posts;
    double total = IntStream.rangeClosed(1, posts).mapToDouble(rank -> 1.0 / rank).sum();
    double[] unplaced = new double[posts];
    Deque<Integer> small = new ArrayDeque<>();
    Deque<Integer> large = new ArrayDeque<>();
    for (int rank = 0; rank < posts; rank++) {
      int cell = ranked(rank) - 1;
      unplaced[cell] = posts / total / (rank + 1);
      (unplaced[cell] < 1 ? small : large).add(cell);
    }
    cells = new int[2 * posts];
    Arrays.setAll(cells, i -> i / 2 + 1);
    while (!small.isEmpty() && !large.isEmpty()) {
      int cell = small.pop();
      int filler = large.pop();
      cells[2 * cell] = (int) (unplaced[cell] * 0x1p31);
      cells[2 * cell + 1] = filler + 1;
      unplaced[filler] -= 1 - unplaced[cell];
      (unplaced[filler] < 1 ? small : large).push(filler);
    }
  }

  /** Draws an id. */
  public int next(SplittableRandom random) {
    long bits = random.nextLong();
    int cell = (int) (((bits >>> 32) * posts) >>> 32);
    return (bits & Integer.MAX_VALUE) < cells[2 * cell] ? cell + 1 : cells[2 * cell + 1];
  }

  /** Returns the id of a rank, from 0. Ranks are scattered, so popular posts are not neighbours. */
  public int ranked(int rank) {
    return (int) (rank * SCATTER % posts) + 1;
  }
}
