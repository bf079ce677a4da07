package dev.quire.redis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.quire.Quire;
import dev.quire.core.OutcomeUnknown;
import dev.quire.post.Post;
import dev.quire.post.PostDraft;
import dev.quire.post.PostText;
import dev.quire.testservers.FaultProxy;
import dev.quire.testservers.RedisServer;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The reply to a retry holds no text and no user, so the client reads those afterwards. */
class StoreTest extends Fixture {
  /** The two arguments with which an uncached read starts. */
  private static final String UNCACHED_READ = "$0\r\n\r\n$1\r\n1\r\n";

  private final RedisQuire direct = open();

  private void assertUnknownWhenOnlyTheRetryIsAnswered(String marker, Consumer<Quire> write) {
    FaultProxy proxy = closing(FaultProxy.to(RedisServer.shared()));
    Quire client = openAt(proxy.url(namespace) + "&cacheSize=0&timeout=2s");
    proxy.dropReplyTo(marker);
    IntStream.range(0, 10).forEach(i -> proxy.swallowReplyTo(UNCACHED_READ));

    assertThatThrownBy(() -> write.accept(client))
        .isInstanceOf(OutcomeUnknown.class)
        .hasMessageContaining("its result could not be read");
  }

  @Test
  void anEditWhoseAuthorCannotBeReadIsNotCalledUnwritten() {
    Post post = ask(direct, "Old", "t");
    direct.posts().edit(ADA, post.id(), 1, PostDraft.of("Loads the script").text());
    PostText text = PostDraft.of("Edited").withTags("t").text();

    assertUnknownWhenOnlyTheRetryIsAnswered(
        "Edited", client -> client.posts().edit(ADA, post.id(), 2, text));

    assertThat(direct.posts().find(post.id()).map(Post::body)).contains("Edited");
  }

  @Test
  void aNodeWhoseAttributesCannotBeReadIsNotCalledUnwritten() {
    long version = direct.directories().setAttributes("/", 1, Map.of("k", "Old")).version();
    Map<String, String> edited = Map.of("k", "Edited");

    assertUnknownWhenOnlyTheRetryIsAnswered(
        "Edited", client -> client.directories().setAttributes("/", version, edited));

    assertThat(direct.directories().find("/").orElseThrow().attributes()).isEqualTo(edited);
  }
}
