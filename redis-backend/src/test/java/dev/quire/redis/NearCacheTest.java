package dev.quire.redis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.quire.Quire;
import dev.quire.comment.AnswerOrder;
import dev.quire.comment.Comment;
import dev.quire.comment.ThreadRequest;
import dev.quire.core.Author;
import dev.quire.core.Conflict;
import dev.quire.core.CursorExpired;
import dev.quire.core.NodeId;
import dev.quire.core.NotFound;
import dev.quire.core.PageRequest;
import dev.quire.core.PostId;
import dev.quire.core.StoreUnavailable;
import dev.quire.core.User;
import dev.quire.core.Visibility;
import dev.quire.core.Vote;
import dev.quire.post.Feed;
import dev.quire.post.Order;
import dev.quire.post.Post;
import dev.quire.post.PostDraft;
import dev.quire.post.PostText;
import dev.quire.redis.RawKeys.Item;
import dev.quire.testservers.Await;
import dev.quire.testservers.FaultProxy;
import dev.quire.testservers.RedisServer;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NearCacheTest extends Fixture {
  private static final PageRequest TWO = PageRequest.first(2);

  private final RedisQuire reader = open();
  private final RedisQuire writer = open("&cacheSize=0");

  private static long missesOf(RedisQuire client, Runnable reads) {
    long before = client.cacheStats().misses();
    reads.run();
    return client.cacheStats().misses() - before;
  }

  /** Asserts that the cache gives what the server does, and returns whether it had to fetch it. */
  private boolean fetches(Function<Quire, Object> read) {
    return missesOf(reader, () -> assertThat(read.apply(reader)).isEqualTo(read.apply(writer))) > 0;
  }

  private static Function<Quire, Object> page(Feed feed) {
    return quire -> quire.posts().list(feed, TWO);
  }

  @Test
  void aHitAndAMissAreEachOneRoundTrip() {
    FaultProxy proxy = closing(FaultProxy.to(RedisServer.shared()));
    RedisQuire client = openAt(proxy.url(namespace));
    List<PostId> posts = IntStream.range(0, 40).mapToObj(i -> ask(writer, "Why?").id()).toList();
    client.comments().thread(PostId.of(99));

    for (int pass = 0; pass < 2; pass++) {
      long before = proxy.packets();
      posts.forEach(client.comments()::thread);
      // The link looks at the server once a second.
      assertThat(proxy.packets() - before).isBetween(40L, 59L);
    }
    assertThat(client.cacheStats().hits()).isEqualTo(40);
    assertThat(client.cacheStats().misses()).isEqualTo(41);
  }

  @Test
  void votesArePatchedIntoPostsPagesAndThreads() {
    PostId post = ask(writer, "Why?", "t").id();
    ask(writer, "How?", "t");
    Comment first = writer.comments().answer(BOB, post, "First");
    writer.comments().answer(BOB, post, "Second");
    Comment reply = writer.comments().reply(BOB, first.id(), "Reply");
    writer.posts().accept(ADA, post, first.id());
    List<Function<Quire, Object>> reads =
        List.of(
            quire -> quire.posts().find(post),
            quire -> quire.comments().thread(post),
            quire -> quire.posts().tags(FIRST),
            page(Feed.all(Order.NEWEST)),
            page(Feed.tagged("t", Order.TOP)));
    assertThat(reads).allMatch(this::fetches);

    writer.posts().vote(BOB, post, Vote.UP);
    writer.comments().vote(ADA, first.id(), Vote.UP);
    writer.comments().vote(ADA, reply.id(), Vote.DOWN);

    assertThat(reads).noneMatch(this::fetches);
  }

  @Test
  void aPostThatEntersPagesIsFetchedOnceAndOneThatLeavesSpoilsOnlyItsOwn() {
    PostId oldest = ask(writer, "1", "t").id();
    IntStream.range(0, 3).forEach(i -> ask(writer, "More", "t"));
    Function<Quire, Object> top = page(Feed.tagged("t", Order.TOP));
    Function<Quire, Object> newest = page(Feed.tagged("t", Order.NEWEST));
    Function<Quire, Object> active = page(Feed.tagged("t", Order.ACTIVE));
    assertThat(List.of(top, newest, active)).allMatch(this::fetches);

    writer.posts().vote(BOB, oldest, Vote.DOWN);
    ask(writer, "Elsewhere", "other");
    assertThat(List.of(top, newest, active)).noneMatch(this::fetches);

    ask(writer, "New", "t");
    assertThat(fetches(newest)).isTrue();
    assertThat(List.of(top, newest, active)).noneMatch(this::fetches);

    writer.posts().vote(BOB, oldest, Vote.UP);
    assertThat(fetches(top)).isTrue();
    writer.posts().vote(BOB, oldest, Vote.DOWN);
    assertThat(fetches(top)).isTrue();
    assertThat(List.of(top, newest, active)).noneMatch(this::fetches);
  }

  @Test
  void aPathIsFetchedAgainOnlyWhenANodeAlongItChanges() {
    writer.directories().createDirectories("/a/b/c");
    Function<Quire, Object> find = quire -> quire.directories().find("/a/b/c");
    assertThat(fetches(find)).isTrue();

    writer.directories().createDirectories("/a/d/e");
    writer.directories().move("/a/d", "/d");
    assertThat(fetches(find)).isFalse();

    writer.directories().move("/a", "/d/a");
    assertThat(fetches(find)).isTrue();
  }

  /** The smaller cache keeps 32 change entries, so its copies also outlive those. */
  @ParameterizedTest
  @ValueSource(strings = {"", "&cacheSize=200KiB"})
  void afterAnyWritesTheCacheGivesWhatTheServerDoes(String options) {
    RedisQuire cached = open(options);
    Random random = new Random(7);
    RandomWrites writes = new RandomWrites(writer, 7);
    for (int step = 0; step < 600; step++) {
      writes.next();
      for (int i = 0; i < 6; i++) {
        Function<Quire, Object> read = anyRead(random);
        assertThat(outcome(cached, read)).as("step %d", step).isEqualTo(outcome(writer, read));
      }
    }
    assertThat(cached.cacheStats().hitRate()).isGreaterThan(0.15);
  }

  @Test
  void threadsThatRaceToFillAndPatchLeaveTheCacheRight() {
    for (int round = 0; round < 6; round++) {
      List<Function<Quire, Object>> reads = new CopyOnWriteArrayList<>();
      IntConsumer readSome =
          seed -> {
            Random random = new Random(seed);
            for (int i = 0; i < 40; i++) {
              Function<Quire, Object> read = anyRead(random);
              outcome(reader, read);
              reads.add(read);
            }
          };
      RandomWrites.during(List.of(reader), () -> onThreads(4, readSome));

      for (Function<Quire, Object> read : reads) {
        assertThat(outcome(reader, read)).isEqualTo(outcome(writer, read));
      }
    }
  }

  private static Object outcome(Quire quire, Function<Quire, Object> read) {
    try {
      return read.apply(quire);
    } catch (NotFound | Conflict refused) {
      return refused.getMessage();
    }
  }

  private Function<Quire, Object> anyRead(Random random) {
    Order order = List.of(Order.values()).get(random.nextInt(3));
    Feed feed =
        List.of(
                Feed.all(order),
                Feed.tagged("a", order),
                Feed.in(NodeId.ROOT, order),
                Feed.all(Order.NEWEST).unanswered())
            .get(random.nextInt(4));
    List<Post> newest = writer.posts().list(Feed.all(Order.NEWEST), PageRequest.first(3)).items();
    PostId post = newest.isEmpty() ? PostId.of(1) : newest.get(random.nextInt(newest.size())).id();
    ThreadRequest thread = ThreadRequest.of(AnswerOrder.TOP, random.nextBoolean() ? TWO : FIRST);
    String path = RandomWrites.PATHS.get(random.nextInt(3));
    return switch (random.nextInt(12)) {
      case 0, 1, 2 -> page(feed);
      case 3, 4 -> {
        PageRequest second = new PageRequest(writer.posts().list(feed, TWO).next(), 2);
        yield quire -> quire.posts().list(feed, second);
      }
      case 5 -> quire -> List.of(quire.posts().find(post), quire.posts().tags(TWO));
      case 6, 7 -> quire -> quire.comments().thread(post, thread);
      case 8 ->
          quire -> quire.comments().thread(post, thread.withVisibility(Visibility.INCLUDE_HIDDEN));
      case 9 ->
          quire ->
              quire.comments().answers(post, AnswerOrder.TOP, TWO).items().stream()
                  .map(
                      a ->
                          List.of(
                              quire.comments().find(a.id()), quire.comments().replies(a.id(), TWO)))
                  .toList();
      case 10 ->
          quire ->
              quire
                  .directories()
                  .find(path)
                  .map(n -> List.of(n, quire.directories().pathOf(n.id())));
      default -> quire -> quire.directories().list(path, TWO);
    };
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aWriteBetweenAMissAndItsFillIsSeenByTheNextRead(boolean learntOfBeforeTheFill) {
    Post post = ask(writer, "Old");
    NearCache cache = new NearCache(link(), 1 << 20, Duration.ZERO);
    InterruptedFind overtaken = new InterruptedFind(post.id());
    overtaken.afterFirstRead(
        () -> {
          writer.posts().edit(ADA, post.id(), 1, PostText.of("New"));
          if (learntOfBeforeTheFill) {
            cache.read(new PostQuery(99, 0));
          }
        });

    assertThat(cache.read(overtaken).map(Post::body)).contains("Old");
    assertThat(cache.read(overtaken).map(Post::body)).contains("New");
  }

  @Test
  void aNameThatAnotherWriteChangesIsSeenEverywhere() {
    PostId post = ask(writer, "Why?").id();
    reader.posts().find(post);

    writer.posts().create(User.of(ADA.id(), "Countess"), PostDraft.of("How?"));

    assertThat(reader.posts().find(post).flatMap(Post::author).map(Author::name))
        .contains("Countess");
  }

  @Test
  void aClientThatIsFarBehindStartsAnew() {
    PostId post = ask(writer, "Why?").id();
    Function<Quire, Object> find = quire -> quire.posts().find(post);
    fetches(find);

    IntStream.range(0, 100).forEach(i -> writer.posts().vote(voter(i), post, Vote.UP));

    assertThat(fetches(find)).isTrue();
    assertThat(fetches(find)).isFalse();
  }

  @Test
  void anotherHistoryWithTheSameStreamIdsIsNoticed() {
    PostId post = ask(writer, "Old").id();
    List<Item> backup = keys.everything();
    writer.posts().edit(ADA, post, 1, PostText.of("Lost"));
    assertThat(reader.posts().find(post).map(Post::body)).contains("Lost");
    String cursor = reader.changes().latest();
    List<Item> log = keys.items("changes");
    Item lost = log.get(log.size() - 1);

    keys.removeAll();
    backup.forEach(keys::put);
    keys.put(
        new Item(
            "changes",
            lost.name(),
            (char) (lost.value().charAt(0) ^ 1) + lost.value().substring(1)));

    assertThat(reader.posts().find(post).map(Post::body)).contains("Old");
    assertThatThrownBy(() -> reader.changes().read(cursor, 1)).isInstanceOf(CursorExpired.class);
  }

  @Test
  void aStaleClientMissesOthersWritesButNeverItsOwn() {
    RedisQuire stale = open("&maxStaleness=60m");
    PostId post = ask(writer, "Why?").id();
    Optional<Post> before = stale.posts().find(post);

    writer.posts().vote(BOB, post, Vote.UP);
    assertThat(stale.posts().find(post)).isSameAs(before);

    stale.posts().vote(MODERATOR, post, Vote.UP);
    assertThat(stale.posts().find(post).map(Post::up)).contains(2L);

    stale.close();
    assertThatThrownBy(() -> stale.posts().find(post)).isInstanceOf(StoreUnavailable.class);
  }

  @Test
  void stalenessRunsOut() {
    RedisQuire stale = open("&maxStaleness=5ms");
    PostId post = ask(writer, "Why?").id();
    stale.posts().find(post);

    writer.posts().delete(ADA, post);

    Await.until("the delete shows", () -> stale.posts().find(post).isEmpty());
  }

  @Test
  void aCacheThatAScanHasFloodedStillTakesInWhatRepeats() {
    writer.maintenance().load(Bulk.of(List.of(Bulk.posts(700))));
    RedisQuire small = open("&cacheSize=32KiB");
    LongStream.range(2, 700).forEach(id -> small.posts().find(PostId.of(id)));

    Runnable repeats = () -> IntStream.range(0, 100).forEach(i -> small.posts().find(PostId.of(1)));

    assertThat(missesOf(small, repeats)).isBetween(2L, 24L);
  }

  @Test
  void aTextWeighsWhatTheHeapTakesForIt() {
    long empty = Weights.of("");
    assertThat(Weights.of("é".repeat(1000)) - empty).isEqualTo(1000);
    assertThat(Weights.of("é".repeat(999) + "€") - empty).isEqualTo(2000);
  }

  @Test
  void aPageWeighsMoreOnceAPostHasEnteredIt() {
    Function<Quire, Object> newest = page(Feed.all(Order.NEWEST));
    ask(writer, "Why?");
    fetches(newest);
    reader.posts().find(ask(writer, "x".repeat(10_000)).id());
    long before = reader.cacheStats().bytes();

    assertThat(fetches(newest)).isFalse();

    assertThat(reader.cacheStats().bytes() - before).isBetween(10_000L, 11_000L);
  }

  @Test
  void theCacheKeepsToItsSize() {
    RedisQuire small = open("&cacheSize=256KiB");
    for (int i = 0; i < 60; i++) {
      small.posts().find(ask(writer, "x".repeat(10_000)).id());
    }
    assertThat(small.cacheStats().bytes()).isBetween(100_000L, 256 * 1024L);
    assertThat(writer.cacheStats()).isEqualTo(new CacheStats(0, 0, 0));
  }
}
