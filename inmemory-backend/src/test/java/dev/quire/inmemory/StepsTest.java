package dev.quire.inmemory;

import static dev.quire.inmemory.Stores.ADA;
import static dev.quire.inmemory.Stores.BOB;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.quire.Quire;
import dev.quire.comment.Comment;
import dev.quire.comment.CommentDraft;
import dev.quire.core.Forbidden;
import dev.quire.core.NodeId;
import dev.quire.core.PageRequest;
import dev.quire.core.User;
import dev.quire.core.Visibility;
import dev.quire.core.Vote;
import dev.quire.directory.Content;
import dev.quire.directory.Node;
import dev.quire.directory.NodePath;
import dev.quire.maintenance.Stats;
import dev.quire.maintenance.Texts;
import dev.quire.post.Feed;
import dev.quire.post.Post;
import dev.quire.post.PostDraft;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Long work is done in short steps, and the store is sound between any two of them. */
class StepsTest {
  private final Engine engine = new MemoryEngine(EveryEdit.CLOCK, 100);
  private final Quire quire = new InMemoryQuire(engine);

  @Test
  void aBigThreadVanishesAtOnceAndIsReclaimedInBatches() {
    Post post = quire.posts().create(ADA, PostDraft.of("Big"));
    Comment first =
        quire.comments().answer(BOB, post.id(), CommentDraft.of("A").withRequestKey("k"));
    for (int i = 0; i < 1500; i++) {
      quire.comments().reply(BOB, first.id(), "Reply");
      quire.comments().vote(User.of("voter" + i, "V"), first.id(), Vote.UP);
      quire.posts().vote(User.of("voter" + i, "V"), post.id(), Vote.UP);
    }
    Post other = quire.posts().create(ADA, PostDraft.of("Other"));

    applyAlone(new Edit.Remove(post.id()));
    Comment again =
        quire.comments().answer(BOB, other.id(), CommentDraft.of("B").withRequestKey("k"));
    int steps =
        reclaimChecking(
            () -> {
              assertThat(quire.comments().find(first.id(), Visibility.INCLUDE_HIDDEN)).isEmpty();
              assertThat(quire.comments().by("bob", PageRequest.first(5)).items())
                  .containsExactly(again);
              assertThat(quire.posts().count(Feed.votedBy("voter999"))).isZero();
              assertThat(quire.maintenance().stats()).isEqualTo(new Stats(1, 1, 0, 0, 0, 0, 0));
            });

    assertThat(steps).isGreaterThan(8);
    assertThat(engine.read().comments.ids()).containsExactly(again.id().value());
    assertThat(engine.read().users.values().map(user -> user.id))
        .containsExactlyInAnyOrder("ada", "bob");
    assertThat(quire.comments().answer(BOB, other.id(), CommentDraft.of("C").withRequestKey("k")))
        .isEqualTo(again);
  }

  @Test
  void aBigTreeVanishesAtOnceAndIsReclaimedInBatches() {
    List<NodeId> ids =
        IntStream.range(0, 2000)
            .mapToObj(i -> quire.directories().createDirectories("/top/" + i % 7 + "/" + i).id())
            .toList();
    applyAlone(new Edit.RemoveNode(NodePath.of("/top")));
    Node successor = quire.directories().createDirectory("/top");
    int steps =
        reclaimChecking(
            () -> assertThat(ids).allMatch(id -> quire.directories().pathOf(id).isEmpty()));
    assertThat(steps).isGreaterThan(3);
    assertThat(engine.read().nodes.values()).containsExactly(successor);
  }

  @Test
  @Timeout(60)
  void whatABigDeleteLeavesIsReclaimedWithoutAnotherCall() {
    for (int round = 0; round < 3; round++) {
      IntStream.range(0, 2000).forEach(i -> quire.directories().createDirectories("/top/" + i));
      assertThat(quire.directories().deleteRecursively("/top")).isTrue();
      while (engine.read().garbage != null && !Thread.currentThread().isInterrupted()) {
        Thread.onSpinWait();
      }
      assertThat(engine.read().nodes.ids()).isEmpty();
    }
  }

  @Test
  void closeFinishesTheReclaimingAndSoTheCompactionAfterIt(@TempDir Path folder) {
    Set<Thread> before = Thread.getAllStackTraces().keySet();
    try (Quire store = Quire.open("file:" + folder + "?syncInterval=1m&changeRetention=1")) {
      store.directories().createDirectory("/top");
      for (int i = 0; i < 5000; i++) {
        store.directories().createFile("/top/" + i, Content.of(new byte[200]));
      }
      store.directories().deleteRecursively("/top");
    }
    assertThat(Stores.size(folder)).isLessThan(64 * 1024);
    assertThat(Thread.getAllStackTraces().keySet()).isSubsetOf(before);
  }

  @Test
  void aForgetThatWasCutOffLastsThroughASnapshotUntilItIsRunAgain(@TempDir Path folder) {
    Engine files = new FileOpener(folder, EveryEdit.CLOCK, 10).open(true, Duration.ofMinutes(1));
    try (Quire store = new InMemoryQuire(files)) {
      for (int i = 0; i < 250; i++) {
        store.posts().create(ADA, PostDraft.of("Post " + i));
      }
      assertThat(files.write(new Forgetter("ada", Texts.ERASE)::step)).isTrue();
      Stores.compact(store);
    }
    try (Quire store = Stores.open(folder)) {
      assertThat(store.maintenance().stats().posts()).isBetween(100L, 200L);
      assertThat(store.maintenance().check().warnings()).singleElement().asString().contains("ada");
      assertThatThrownBy(() -> store.posts().create(ADA, PostDraft.of("More")))
          .isInstanceOf(Forbidden.class);
      assertThat(store.maintenance().forget("ada", Texts.ERASE)).isTrue();
      assertThat(store.maintenance().stats().posts()).isZero();
      assertThat(store.maintenance().check().warnings()).isEmpty();
    }
  }

  private void applyAlone(Edit edit) {
    engine.write(
        tx -> {
          tx.apply(edit);
          return edit;
        });
  }

  private int reclaimChecking(Runnable expectations) {
    int steps = 0;
    do {
      expectations.run();
      assertThat(quire.maintenance().check().faults()).isEmpty();
      steps++;
    } while (engine.write(Transaction::reclaim));
    return steps;
  }
}
