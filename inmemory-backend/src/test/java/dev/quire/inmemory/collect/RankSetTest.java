package dev.quire.inmemory.collect;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import java.util.Random;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RankSetTest {
  private record Version(RankSet set, NavigableSet<Rank> expected) {}

  @ParameterizedTest
  @CsvSource({"40, false", "4000, false", "40, true", "4000, true"})
  void agreesWithATreeSetAndKeepsItsOldVersions(int ids, boolean rising) {
    Random random = new Random(ids);
    RankSet set = RankSet.EMPTY;
    NavigableSet<Rank> expected = new TreeSet<>(Rank.ORDER);
    List<Version> versions = new ArrayList<>();
    for (int run = 0; run < 60; run++) {
      boolean growing = run % 30 < 15;
      for (int i = 0; i < ids / 4; i++) {
        Rank key = new Rank(random.nextInt(5) - 2, random.nextInt(ids));
        if (growing == (random.nextInt(20) > 0)) {
          key = rising && random.nextInt(10) > 0 ? new Rank(run, i) : key;
          set = set.add(key);
          expected.add(key);
        } else {
          Rank present = random.nextBoolean() ? expected.ceiling(key) : expected.pollLast();
          key = present == null ? key : present;
          set = set.remove(key);
          expected.remove(key);
        }
      }
      versions.add(new Version(set, new TreeSet<>(expected)));
    }
    for (Version version : versions) {
      assertSame(version.set, version.expected, new Rank(0, random.nextInt(ids)));
      if (!version.expected.isEmpty()) {
        assertSame(version.set, version.expected, version.expected.last());
      }
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 16, 17, 528, 529, 20_000})
  void aSetThatIsBuiltAtOnceEmptiesFromEitherEnd(int size) {
    List<Rank> keys = IntStream.range(0, size).mapToObj(i -> new Rank(i / 7, i)).toList();
    RankSet full = RankSet.ofSorted(keys);
    assertThat(full.add(new Rank(-1, 0)).add(new Rank(size, 0)).keys())
        .hasSize(size + 2)
        .isSortedAccordingTo(Rank.ORDER);
    RankSet rising = full;
    RankSet falling = full;
    for (int i = 0; i < size; i++) {
      assertThat(falling.last()).isEqualTo(keys.get(size - 1 - i));
      assertThat(rising.contains(keys.get(i))).isTrue();
      rising = rising.remove(keys.get(i));
      falling = falling.remove(keys.get(size - 1 - i));
    }
    assertThat(List.of(rising, falling)).containsOnly(RankSet.EMPTY);
    assertThat(full.keys()).isEqualTo(keys);
  }

  private static void assertSame(RankSet set, NavigableSet<Rank> expected, Rank key) {
    assertThat(set.size()).isEqualTo(expected.size());
    assertThat(set.keys()).isEqualTo(List.copyOf(expected));
    assertThat(set.contains(key)).isEqualTo(expected.contains(key));
    assertThat(expected.stream().allMatch(set::contains)).isTrue();
    assertThat(TreeTest.after(set, key, true)).isEqualTo(List.copyOf(expected.tailSet(key, false)));
    assertThat(TreeTest.after(set, key, false))
        .isEqualTo(List.copyOf(expected.headSet(key, false).descendingSet()));
  }
}
