package dev.quire.inmemory.collect;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextMapTest {
  private record Entry(String key, int value) {}

  private record Version(TextMap<Entry> map, Map<String, Entry> expected) {}

  @ParameterizedTest
  @CsvSource({"3, 1", "40, 1", "2000, 1", "6, 2", "200, 100"})
  void agreesWithAHashMapAndKeepsItsOldVersions(int keys, int sharingAHash) {
    Random random = new Random(keys);
    List<String> pool =
        IntStream.range(0, keys)
            .mapToObj(i -> i / sharingAHash + colliding(i % sharingAHash))
            .toList();
    TextMap<Entry> map = TextMap.empty(Entry::key);
    Map<String, Entry> expected = new HashMap<>();
    List<Version> versions = new ArrayList<>();
    for (int run = 0; run < 40; run++) {
      for (int i = 0; i < keys; i++) {
        Entry entry = new Entry(pool.get(random.nextInt(keys)), i);
        if (run % 20 < 6 && random.nextInt(10) > 0) {
          map = map.put(entry);
          expected.put(entry.key, entry);
        } else {
          map = map.remove(entry.key);
          expected.remove(entry.key);
        }
      }
      versions.add(new Version(map, Map.copyOf(expected)));
    }
    for (Version version : versions) {
      assertThat(pool.stream().map(version.map::get).toList())
          .isEqualTo(pool.stream().map(version.expected::get).toList());
      List<Entry> values = version.map.values().toList();
      assertThat(values).hasSize(version.expected.size());
      assertThat(Set.copyOf(values)).isEqualTo(Set.copyOf(version.expected.values()));
    }
  }

  /** Returns one of 128 strings with the same hash, as that of "Aa" is that of "BB". */
  private static String colliding(int number) {
    return Integer.toBinaryString(128 + number).replace("0", "Aa").replace("1", "BB");
  }
}
