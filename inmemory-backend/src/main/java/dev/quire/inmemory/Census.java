package dev.quire.inmemory;

import dev.quire.core.Checks;
import dev.quire.core.Id;
import dev.quire.core.Visibility;
import dev.quire.inmemory.collect.Rank;
import dev.quire.inmemory.collect.Sorted;
import dev.quire.inmemory.collect.Tree;
import dev.quire.maintenance.Fact.PostFact;
import dev.quire.spi.Derivation;
import dev.quire.spi.Integrity;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Compares indexes with the entries that the records call for. Each such entry is looked up and
 * counted, so an index of the same size holds nothing else, and nothing has to be sorted.
 */
final class Census {
  /** Stands for the whole store where an index might be a tag's, a user's or a directory's. */
  record Whole() {
    @Override
    public String toString() {
      return "the store";
    }
  }

  private record Name(String index, Object of) {
    @Override
    public String toString() {
      return "the index of " + index + " " + (of instanceof String text ? Checks.quote(text) : of);
    }
  }

  private final Integrity integrity;
  private final Map<Name, Integer> expected = new HashMap<>();

  Census(Integrity integrity) {
    this.integrity = integrity;
  }

  /** Notes that an index must hold a key. */
  <K> void expect(String index, Object of, Sorted<K, ?> found, K key) {
    Name name = new Name(index, of);
    if (found.contains(key)) {
      expected.merge(name, 1, Integer::sum);
    } else {
      integrity.fault(name + " lacks " + Checks.quote(key.toString()));
    }
  }

  /** Notes that no more keys are expected of an index. */
  void close(String index, Object of, Sorted<?, ?> found) {
    Name name = new Name(index, of);
    int strays = found.size() - Objects.requireNonNullElse(expected.remove(name), 0);
    if (strays != 0) {
      integrity.fault(name + " has entries that no record calls for: " + strays);
    }
  }

  void expect(Object of, Feeds found, PostFact post, Derivation.PostCounts counts) {
    Rank key = Rank.of(post.post());
    expect("newest posts in", of, found.newest(), key);
    expect("active posts in", of, found.active(), key.at(post.activeAt().toEpochMilli()));
    expect("top posts in", of, found.top(), key.at(counts.up() - counts.down()));
    if (counts.answers() == 0) {
      expect("unanswered posts in", of, found.unanswered(), key);
    }
  }

  void close(Object of, Feeds found) {
    close("newest posts in", of, found.newest());
    close("active posts in", of, found.active());
    close("top posts in", of, found.top());
    close("unanswered posts in", of, found.unanswered());
  }

  /** Notes a comment's key among its siblings, and its key in a public listing if it has one. */
  void expect(
      String index,
      Id of,
      Siblings found,
      CommentRecord comment,
      Rank stored,
      @Nullable Rank listed) {
    expect(index, of, found.stored(), stored, comment.view);
    if (listed != null) {
      expect("public " + index, of, found.listed(), listed, comment.seenWith(Visibility.PUBLIC));
    }
  }

  /** Notes that an index must hold a key, with this value. */
  <K, V> void expect(String index, Object of, Tree<K, V> found, K key, V value) {
    expect(index, of, found, key);
    V held = found.get(key);
    if (held != null && !held.equals(value)) {
      integrity.fault(new Name(index, of) + " is out of date at " + Checks.quote(key.toString()));
    }
  }

  void close(String index, Id of, Siblings found) {
    close(index, of, found.stored());
    close("public " + index, of, found.listed());
  }

  /** Compares counts, or anything else that is derived. */
  void same(String what, Object of, Object wanted, @Nullable Object found) {
    if (!wanted.equals(found)) {
      String name = of instanceof String text ? Checks.quote(text) : of.toString();
      integrity.fault(what + " " + name + " should be " + wanted + ", not " + found);
    }
  }
}
