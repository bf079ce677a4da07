package dev.quire.redis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.quire.core.PostId;
import dev.quire.core.Vote;
import dev.quire.post.Post;
import dev.quire.testservers.Await;
import dev.quire.testservers.FaultProxy;
import dev.quire.testservers.RedisServer;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What the threads of one client do for each other in the near cache. */
class SharedReadsTest extends Fixture {
  private final FaultProxy proxy = closing(FaultProxy.to(RedisServer.shared()));
  private final RedisQuire writer = open("&cacheSize=0");
  private final PostId post = ask(writer, "Why?").id();

  private long likes(RedisQuire client) {
    return client.posts().find(post).map(Post::up).orElseThrow();
  }

  /** Starts a read on a thread of its own, and returns once that waits for another thread. */
  private static <T> CompletableFuture<T> waiting(Supplier<T> read) {
    CompletableFuture<T> result = new CompletableFuture<>();
    Thread thread = new Thread(() -> result.completeAsync(read, Runnable::run));
    thread.start();
    Await.until("the read waits", () -> thread.getState() == Thread.State.WAITING);
    return result;
  }

  @Test
  void readersOfOneResultShareItsFill() {
    RedisQuire client = openAt(proxy.url(namespace) + "&timeout=3m");
    client.posts().find(PostId.of(99));
    FaultProxy.Fault held = proxy.hold("EVALSHA");
    CompletableFuture<Long> first = CompletableFuture.supplyAsync(() -> likes(client));
    held.awaitRequest();
    List<CompletableFuture<Long>> others =
        IntStream.range(0, 4).mapToObj(i -> waiting(() -> likes(client))).toList();

    held.release();

    assertThat(first.join()).isZero();
    assertThat(others).map(CompletableFuture::join).containsOnly(0L);
    assertThat(client.cacheStats().misses()).isEqualTo(2);
  }

  @Test
  void aReaderWhoWaitsForAnOlderFillStillSeesTheWritesBeforeItsOwnCall() {
    NearCache cache = new NearCache(link(), 1 << 20, Duration.ZERO);
    CompletableFuture<CompletableFuture<Optional<Post>>> late = new CompletableFuture<>();
    InterruptedFind find = new InterruptedFind(post);
    find.afterFirstRead(
        () -> {
          writer.posts().vote(BOB, post, Vote.UP);
          late.complete(waiting(() -> cache.read(find)));
        });

    assertThat(cache.read(find).map(Post::up)).contains(0L);
    assertThat(late.join().join().map(Post::up)).contains(1L);
    assertThat(cache.stats().misses()).isEqualTo(1);
  }

  @Test
  void aWriterLooksForTheReadersWhoGoOnMeanwhile() {
    RedisQuire stale = openAt(proxy.url(namespace) + "&maxStaleness=60m&timeout=3m");
    stale.posts().vote(voter(0), post, Vote.UP);
    assertThat(List.of(likes(stale), likes(stale))).containsOnly(1L);
    FaultProxy.Fault look = proxy.hold("XREVRANGE");
    CompletableFuture<?> vote =
        CompletableFuture.runAsync(() -> stale.posts().vote(voter(1), post, Vote.UP));

    look.awaitRequest();
    assertThat(likes(stale)).isEqualTo(1);
    look.release();
    vote.join();

    long packets = proxy.packets();
    assertThat(likes(stale)).isEqualTo(2);
    assertThat(proxy.packets()).isEqualTo(packets);
  }

  @Test
  void writesWithNoReadsBetweenThemCostNoLooks() {
    RedisQuire stale = openAt(proxy.url(namespace) + "&maxStaleness=60m");
    assertThat(List.of(likes(stale), likes(stale))).containsOnly(0L);
    stale.posts().vote(voter(0), post, Vote.UP);
    FaultProxy.Fault look = proxy.dropReplyTo("XREVRANGE");

    IntStream.range(1, 5).forEach(i -> stale.posts().vote(voter(i), post, Vote.UP));

    assertThat(look.struck()).isFalse();
    assertThat(likes(stale)).isEqualTo(5);
  }

  @Test
  void aWriteStandsAndShowsThoughItsLookFails() {
    RedisQuire stale = openAt(proxy.url(namespace) + "&maxStaleness=60m&timeout=1s");
    stale.posts().vote(voter(0), post, Vote.UP);
    assertThat(List.of(likes(stale), likes(stale))).containsOnly(1L);
    List<FaultProxy.Fault> looks =
        IntStream.range(0, 3).mapToObj(i -> proxy.swallowReplyTo("XREVRANGE")).toList();

    assertThat(stale.posts().vote(voter(1), post, Vote.UP).up()).isEqualTo(2);

    assertThat(looks.get(0).struck()).isTrue();
    assertThat(likes(stale)).isEqualTo(2);
  }
}
