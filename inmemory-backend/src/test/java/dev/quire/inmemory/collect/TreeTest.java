package dev.quire.inmemory.collect;

import static org.assertj.core.api.Assertions.assertThat;

import dev.quire.core.Utf8;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TreeTest {
  private record Version(Tree<String, Integer> tree, NavigableMap<String, Integer> expected) {}

  @ParameterizedTest
  @CsvSource({"40, false", "3000, false", "40, true", "3000, true"})
  void agreesWithATreeMapAndKeepsItsOldVersions(int keys, boolean briefs) {
    Random random = new Random(keys);
    List<String> texts = BriefTest.texts();
    List<String> pool =
        IntStream.range(0, keys)
            .mapToObj(i -> texts.get(random.nextInt(texts.size())) + (i % 3 == 0 ? "" : i))
            .toList();
    Tree<String, Integer> tree = briefs ? Tree.ofText() : Tree.empty(Utf8.ORDER);
    NavigableMap<String, Integer> expected = new TreeMap<>(Utf8.ORDER);
    List<Version> versions = new ArrayList<>();
    for (int run = 0; run < 120; run++) {
      Object owner = run % 3 == 0 ? null : new Object();
      boolean growing = run % 60 < 25;
      for (int i = 0; i < 400; i++) {
        String key = pool.get(random.nextInt(keys));
        if (growing ? random.nextInt(10) > 0 : random.nextInt(100) == 0) {
          tree = tree.put(key, i, owner);
          expected.put(key, i);
        } else {
          tree = tree.remove(key, owner);
          expected.remove(key);
        }
      }
      versions.add(new Version(tree, new TreeMap<>(expected)));
    }
    for (Version version : versions) {
      assertSame(version.tree, version.expected, pool.get(random.nextInt(keys)));
    }
  }

  private static void assertSame(
      Tree<String, Integer> tree, NavigableMap<String, Integer> expected, String key) {
    assertThat(tree.size()).isEqualTo(expected.size());
    assertThat(tree.keys()).isEqualTo(List.copyOf(expected.keySet()));
    assertThat(tree.values()).isEqualTo(List.copyOf(expected.values()));
    assertThat(tree.get(key)).isEqualTo(expected.get(key));
    assertThat(expected.keySet().stream().map(tree::get).toList()).isEqualTo(tree.values());
    assertThat(after(tree, key, true))
        .isEqualTo(List.copyOf(expected.tailMap(key, false).keySet()));
    assertThat(after(tree, key, false))
        .isEqualTo(List.copyOf(expected.headMap(key, false).descendingKeySet()));
  }

  static <K> List<K> after(Sorted<K, ?> tree, K key, boolean rising) {
    List<K> keys = new ArrayList<>();
    tree.scan(key, rising, (found, value) -> keys.add(found));
    return keys;
  }
}
