package dev.quire.redis.link;

import static dev.quire.redis.link.Counter.ADD;
import static dev.quire.redis.link.Counter.ECHO;
import static dev.quire.redis.link.Counter.TOTAL;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.quire.core.StoreUnavailable;
import dev.quire.core.StoreUnsupported;
import dev.quire.testservers.FaultProxy;
import dev.quire.testservers.RedisServer;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class LinkTest {
  private final RedisServer server = RedisServer.shared();
  private final FaultProxy proxy = FaultProxy.to(server);
  private final String name = Namespace.randomId();
  private final Link link = Counter.open(proxy.url(name));
  private final Link other = Counter.open(server.url(name));

  @AfterEach
  void close() {
    link.close();
    other.close();
    proxy.close();
  }

  @Test
  void aScriptGetsItsOwnArgumentsAndOnlyTheKeysThatItNames() {
    List<Object> reply = Replies.list(link.write(ECHO, "a", List.of(1, 2L)));
    assertThat(reply.subList(0, 2)).containsExactly(1L, 3L);
    assertThat(Replies.text(reply.get(2))).isEqualTo("a");
  }

  @Test
  void aRetryGetsTheMemo() {
    link.write(ECHO, "a");
    proxy.dropReplyTo("marker");
    assertThat(Replies.list(link.write(ECHO, "marker"))).containsExactly(null, 99999999999999L);
  }

  @Test
  void aBatchIsOneRoundTrip() {
    link.write(ADD, 7);
    Command get = Command.of("HGET", link.key("counter"), "n");
    link.read(get);
    long before = proxy.packets();
    assertThat(link.read(get, get)).map(Replies::text).containsExactly("7", "7");

    assertThat(proxy.packets() - before).isEqualTo(1);
  }

  @Test
  void theStepsOfOneCallShareItsDeadline() {
    try (Link hasty = Counter.open(proxy.url(name) + "&timeout=500ms")) {
      Link call = hasty.forOneCall();
      IntStream.range(0, 3).forEach(i -> proxy.swallowReplyTo("first-step"));
      Command slow = Command.of("HGET", link.key("counter"), "first-step");
      assertThatThrownBy(() -> call.peek(slow)).isInstanceOf(StoreUnavailable.class);

      // With time left, it would try again and be answered.
      proxy.dropReplyTo("second-step");
      Command next = Command.of("HGET", link.key("counter"), "second-step");
      assertThatThrownBy(() -> call.peek(next)).isInstanceOf(StoreUnavailable.class);
    }
  }

  @Test
  void concurrentCallersEachGetTheirOwnReply() {
    List<CompletableFuture<List<Object>>> callers =
        IntStream.range(0, 16)
            .mapToObj(
                i ->
                    CompletableFuture.supplyAsync(
                        () -> IntStream.range(0, 100).mapToObj(n -> other.write(ADD, 1)).toList(),
                        work -> new Thread(work).start()))
            .toList();
    assertThat(callers.stream().flatMap(caller -> caller.join().stream()).distinct()).hasSize(1600);
    assertThat(link.read(TOTAL)).isEqualTo(1600L);
  }

  @Test
  void aDropLeavesNoKeyAndTheNextCallStartsAnew() {
    link.write(ADD, 5);
    Link pinned = link.pinned();

    other.drop();
    assertThatThrownBy(() -> pinned.write(ADD, 1)).isInstanceOf(StoreUnavailable.class);
    assertThat(keys()).isEmpty();
    assertThat(link.write(ADD, 1)).isEqualTo(1L);

    assertThatThrownBy(() -> pinned.read(TOTAL)).isInstanceOf(StoreUnavailable.class);
  }

  @Test
  void aDropWhoseReplyIsLostLeavesNoKey() {
    link.drop();
    link.write(ADD, 1);
    proxy.dropReplyTo(":spare");
    link.drop();
    assertThat(keys()).isEmpty();
  }

  @Test
  void aLoadKeepsOthersOutUntilItEnds() {
    Link load = other.beginLoad().orElseThrow();
    load.write(ADD, 3);
    assertThatThrownBy(() -> link.read(TOTAL)).hasMessageContaining("being loaded");
    assertThatThrownBy(() -> link.write(ADD, 1)).isInstanceOf(StoreUnavailable.class);
    assertThatThrownBy(() -> other.read(Command.of("HLEN", link.key("counter"))))
        .isInstanceOf(StoreUnavailable.class);
    load.finishLoad();
    assertThat(link.write(ADD, 1)).isEqualTo(4L);
    assertThat(link.beginLoad()).isEmpty();
  }

  @Test
  void anUnfinishedLoadIsTakenOver() {
    Link dead = other.beginLoad().orElseThrow();
    dead.write(ADD, 3);
    Link load = link.beginLoad().orElseThrow();
    assertThatThrownBy(() -> dead.write(ADD, 1)).isInstanceOf(StoreUnavailable.class);
    assertThatThrownBy(dead::drop).isInstanceOf(StoreUnavailable.class);
    assertThat(load.read(TOTAL)).isEqualTo(0L);
  }

  @Test
  void aNewerFormatIsRefusedUntouched() {
    server.call(jedis -> jedis.hset("{" + name + "}:link", "format", "2"));
    server.call(jedis -> jedis.del("{" + name + "}:spare"));
    Set<String> before = keys();
    assertThatThrownBy(() -> Counter.open(server.url(name)))
        .isInstanceOf(StoreUnsupported.class)
        .hasMessageContaining("format 2");
    assertThat(keys()).isEqualTo(before);
  }

  @Test
  void aNewWriterClearsAwayOnlyThoseLongPastTheirDeadline() {
    byte[] key = link.key("link");
    for (String writer : List.of("w-old", "w-recent")) {
      double deadline = System.currentTimeMillis() - (writer.equals("w-old") ? 61_000.0 : 1000.0);
      byte[] outcome = ByteBuffer.allocate(17).putDouble(1).putDouble(deadline).array();
      server.call(jedis -> jedis.hset(key, writer.getBytes(StandardCharsets.UTF_8), outcome));
    }
    link.write(ADD, 1);
    Set<String> fields = server.call(jedis -> jedis.hkeys("{" + name + "}:link"));
    assertThat(fields).contains("w-recent").doesNotContain("w-old");
  }

  @Test
  void waitsForAStreamEntry() {
    String stream = "{" + name + "}:stream";
    byte[] key = stream.getBytes(StandardCharsets.UTF_8);
    assertThat(link.awaitEntry(key, "0-0", Duration.ofMillis(1))).isFalse();
    link.peek(Command.of("XADD", stream, "1-1", "f", "v"));
    assertThat(link.awaitEntry(key, "0-0", Duration.ofMinutes(1))).isTrue();
  }

  private Set<String> keys() {
    return server.call(jedis -> jedis.keys("{" + name + "}:*"));
  }
}
