package dev.quire.redis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.quire.Quire;
import dev.quire.core.Page;
import dev.quire.core.PostId;
import dev.quire.core.User;
import dev.quire.core.Vote;
import dev.quire.maintenance.Texts;
import dev.quire.post.Feed;
import dev.quire.post.Order;
import dev.quire.post.Post;
import dev.quire.post.PostText;
import dev.quire.testservers.FaultProxy;
import dev.quire.testservers.RedisServer;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class PageRestTest extends Fixture {
  private static final PostId LISTED = PostId.of(3);

  /** The start of the second step, which no script's source has. */
  private static final String SECOND_STEP = "\r\nHMGET\r\n";

  private final FaultProxy proxy = closing(FaultProxy.to(RedisServer.shared()));
  private final RedisQuire writer = open("&cacheSize=0");

  private static void fill(Quire quire, String body) {
    IntStream.rangeClosed(0, PageRest.MOST_IN_SCRIPT).forEach(i -> ask(quire, body + i, "t"));
  }

  private static Page<Post> page(Quire quire) {
    return quire.posts().list(Feed.tagged("t", Order.TOP), FIRST);
  }

  private Page<Post> pageAround(Quire reader, Runnable betweenTheSteps) {
    FaultProxy.Fault held = proxy.hold(SECOND_STEP);
    CompletableFuture<Page<Post>> read = CompletableFuture.supplyAsync(() -> page(reader));
    held.awaitRequest();
    betweenTheSteps.run();
    held.release();
    return read.join();
  }

  static Stream<Named<Consumer<Quire>>> spoilers() {
    return Stream.of(
        Named.of("edit", q -> q.posts().edit(ADA, LISTED, 1, PostText.of("New").withTags("t"))),
        Named.of("delete", q -> q.posts().delete(ADA, LISTED)),
        Named.of("rename", q -> q.maintenance().rename(ADA.id(), "Countess")),
        Named.of("forget", q -> q.maintenance().forget(ADA.id(), Texts.KEEP)),
        Named.of(
            "another store with the same ids",
            q -> {
              q.maintenance().drop();
              fill(q, "Other ");
            }),
        Named.of(
            "an edit behind more writes than are looked through",
            q -> {
              q.posts().edit(ADA, LISTED, 1, PostText.of("New").withTags("t"));
              IntStream.range(0, 300).forEach(i -> q.posts().vote(voter(i), LISTED, Vote.UP));
            }));
  }

  @ParameterizedTest
  @MethodSource("spoilers")
  void aWriteThatChangesATextOrANameHasThePageReadAgain(Consumer<Quire> write) {
    fill(writer, "Old ");
    Page<Post> before = page(writer);
    Quire reader = openAt(proxy.url(namespace) + "&timeout=3m&cacheSize=0");

    assertThat(pageAround(reader, () -> write.accept(writer)))
        .isEqualTo(page(writer))
        .isNotEqualTo(before);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "&cacheSize=0"})
  void otherWritesLeaveThePageAsOfItsFirstStepAndShowInTheNextRead(String options) {
    fill(writer, "Old ");
    Post elsewhere = ask(writer, "Elsewhere");
    Page<Post> before = page(writer);
    Quire reader = openAt(proxy.url(namespace) + "&timeout=3m" + options);
    Runnable writes =
        () -> {
          writer.posts().vote(BOB, LISTED, Vote.UP);
          writer.comments().answer(User.of("new", "New"), LISTED, "Because");
          writer.posts().delete(ADA, elsewhere.id());
        };

    assertThat(pageAround(reader, writes)).isEqualTo(before);
    assertThat(page(reader)).isEqualTo(page(writer)).isNotEqualTo(before);
  }

  @Test
  void tombstonesAndAnonymousPostsReadAsTheyDoAlone() {
    fill(writer, "Old ");
    page(writer).items().forEach(post -> writer.comments().answer(BOB, post.id(), "Because"));
    writer.maintenance().forget(ADA.id(), Texts.ERASE);
    fill(writer, "New ");

    List<Post> posts = writer.posts().list(Feed.all(Order.NEWEST), FIRST).items();

    assertThat(posts)
        .anyMatch(Post::deleted)
        .isEqualTo(writer.posts().findAll(posts.stream().map(Post::id).toList()));
  }

  @ParameterizedTest
  @ValueSource(strings = {"texts", "records"})
  void aKeyThatIsOnAnotherServerIsNotTakenForDamage(String key) {
    fill(writer, "Old ");
    Reply first =
        Reply.of(
            link()
                .read(
                    Keys.LAYOUT.read("post/list.lua"),
                    NoticeLog.START_OF_STREAM,
                    1,
                    Keys.feed(Feed.all(Order.NEWEST)),
                    Keys.LAST,
                    21,
                    0));
    assertThat(PageRest.read(link(), first.list(0).list(0), first.last())).isNotNull();

    RedisServer.shared().call(jedis -> jedis.del("{" + namespace + "}:" + key));

    assertThat(PageRest.read(link(), first.list(0).list(0), first.last())).isNull();
  }
}
