package dev.quire.spi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.StreamSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SorterTest {
  private static final Sorter.Format<Long> LONGS =
      new Sorter.Format<>(Long::compare, n -> 1, Packer::signed, Unpacker::signed);

  @ParameterizedTest
  @ValueSource(ints = {0, 7, 18_000, 1_000_000})
  void sortsAlikeOnTheHeapAndOnDisk(int budget) {
    Random random = new Random(budget);
    int count = budget < 100 ? 200 : 20_000;
    List<Long> expected = new ArrayList<>();
    try (Sorter<Long> sorter = new Sorter<>(LONGS, budget)) {
      for (int i = 0; i < count; i++) {
        // Half arrive in order, which extends one run.
        long value = i < count / 2 ? i : random.nextLong();
        sorter.add(value);
        expected.add(value);
      }
      Collections.sort(expected);
      for (int pass = 0; pass < 2; pass++) {
        assertThat(StreamSupport.stream(sorter.spliterator(), false).toList()).isEqualTo(expected);
      }
    }
  }

  @Test
  void aSpillThatFailsOnItsThreadFailsTheCaller() {
    RuntimeException failure = new IllegalStateException("no room");
    Sorter.Format<Long> unwritable =
        new Sorter.Format<>(
            Long::compare,
            n -> 1,
            (out, n) -> {
              throw failure;
            },
            Unpacker::signed);
    try (Sorter<Long> sorter = new Sorter<>(unwritable, 0)) {
      sorter.add(1L);
      assertThatThrownBy(() -> sorter.add(2L)).isSameAs(failure);
      assertThatThrownBy(sorter::iterator).isSameAs(failure);
    }
  }

  @Test
  void aLongSetAgreesWithAHashSet() {
    Random random = new Random(1);
    LongSet set = new LongSet();
    Set<Long> expected = new HashSet<>();
    for (int i = 0; i < 20_000; i++) {
      long value = i % 2 == 0 ? random.nextLong() : random.nextInt(9000) - 100;
      assertThat(set.contains(value)).isEqualTo(expected.contains(value));
      assertThat(set.add(value)).isEqualTo(expected.add(value));
    }
  }

  @Test
  void integrityGivesMissingStrayAndWrongEntries() {
    List<String> seen = new ArrayList<>();
    try (Integrity integrity = new Integrity()) {
      integrity.expect(1, new byte[] {-1}, new byte[] {1});
      integrity.expect(1, new byte[] {1}, new byte[] {1});
      integrity.expect(0, new byte[] {9}, new byte[] {1});
      integrity.found(1, new byte[] {-1}, new byte[] {2});
      integrity.found(1, new byte[] {1}, new byte[] {1});
      integrity.found(1, new byte[] {1}, new byte[] {1});
      integrity.found(2, new byte[] {9}, new byte[] {3});
      integrity.compare(
          (structure, key, expected, found) ->
              seen.add(
                  structure
                      + " "
                      + key[0]
                      + " "
                      + Arrays.toString(expected)
                      + " "
                      + Arrays.toString(found)));
    }
    assertThat(seen).containsExactly("0 9 [1] null", "1 -1 [1] [2]", "2 9 null [3]");
  }
}
