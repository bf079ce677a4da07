package dev.quire.redis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.quire.post.Post;
import dev.quire.redis.Copies.Copy;
import java.util.Optional;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class CopiesTest {
  private static final int WEIGHT = 10_000;

  /** It has 256 shortcuts, and room for a hundred copies. */
  private final Copies copies = new Copies(1 << 20);

  private Copy<Optional<Post>> putAndUse(long id, int seeHidden) {
    Copy<Optional<Post>> copy = new Copy<>(View.absent(), WEIGHT, 1);
    copies.put(new PostQuery(id, seeHidden), copy);
    copies.find(new PostQuery(id, seeHidden));
    return copy;
  }

  @Test
  void aShortcutLeadsOnlyToThePublicCopyOfItsOwnPost() {
    Copy<Optional<Post>> first = putAndUse(1, 0);
    putAndUse(1, 1);
    putAndUse(2, 1);
    copies.find(new PostQuery(1, 0));

    assertThat(copies.shortcut(1)).isSameAs(first);
    assertThat(copies.shortcut(2)).isNull();
    assertThat(copies.shortcut(1 + 256)).isNull();
  }

  @Test
  void aShortcutGoesWithItsCopy() {
    putAndUse(1, 0);
    Copy<Optional<Post>> replacement = putAndUse(1, 0);
    assertThat(copies.shortcut(1)).isSameAs(replacement);

    copies.remove(new PostQuery(1, 0), replacement);
    assertThat(copies.shortcut(1)).isNull();

    putAndUse(2, 0);
    copies.clear();
    assertThat(copies.shortcut(2)).isNull();
  }

  @Test
  void aPostThatIsReadByItsShortcutOutlastsAScan() {
    Copy<Optional<Post>> popular = putAndUse(1, 0);

    LongStream.range(1, 1000)
        .forEach(
            n -> {
              putAndUse(2 * n, 0);
              if (copies.shortcut(1) == null) {
                assertThat(copies.find(new PostQuery(1, 0))).isSameAs(popular);
              }
            });

    assertThat(copies.evictions()).isGreaterThan(800);
    assertThat(copies.find(new PostQuery(1, 0))).isSameAs(popular);
  }
}
