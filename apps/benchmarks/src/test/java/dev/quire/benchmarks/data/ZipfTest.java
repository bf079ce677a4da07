package dev.quire.benchmarks.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ZipfTest {
  @Test
  void eachRankComesInProportionToItsInverse() {
    int posts = 50;
    int draws = 2_000_000;
    Zipf zipf = new Zipf(posts);
    SplittableRandom random = new SplittableRandom(1);
    int[] drawn = new int[posts + 1];
    for (int i = 0; i < draws; i++) {
      drawn[zipf.next(random)]++;
    }

    double total = IntStream.rangeClosed(1, posts).mapToDouble(rank -> 1.0 / rank).sum();
    for (int rank = 1; rank <= posts; rank++) {
      assertThat((double) drawn[zipf.ranked(rank - 1)])
          .isCloseTo(draws / total / rank, withinPercentage(4));
    }
  }
}
