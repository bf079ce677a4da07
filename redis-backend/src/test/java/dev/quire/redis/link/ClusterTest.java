package dev.quire.redis.link;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.quire.Quire;
import dev.quire.core.PostId;
import dev.quire.core.StoreUnsupported;
import dev.quire.redis.RedisQuire;
import dev.quire.testservers.FaultProxy.Fault;
import dev.quire.testservers.RedisCluster;
import dev.quire.testservers.RedisServer;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import redis.clients.jedis.HostAndPort;
import redis.clients.jedis.RedisClusterClient;
import redis.clients.jedis.UnifiedJedis;

class ClusterTest extends Fixture {
  private static final RedisCluster CLUSTER = RedisCluster.startBehindProxies(2);

  @AfterAll
  static void stop() {
    CLUSTER.close();
  }

  @BeforeAll
  static void addUser() throws IOException {
    for (RedisServer node : CLUSTER.nodes()) {
      AccessTest.addDocumentedUser(node, "~*", "+cluster|slots", "+asking");
    }
  }

  private Quire open(boolean borrowed) {
    if (!borrowed) {
      return open(CLUSTER.url(namespace).replace("://", "://quire:PASSWORD@"));
    }
    HostAndPort seed = HostAndPort.from(CLUSTER.proxy("").address());
    UnifiedJedis client = closing(RedisClusterClient.create(seed));
    return closing(RedisQuire.builder().client(client).namespace(namespace).open());
  }

  @Test
  void everyCallGivesWhatItDoesOnOneServer() {
    assertThat(EveryWrite.run(openFrozen(CLUSTER.url(namespace)), () -> {}))
        .isEqualTo(EveryWrite.run(openFrozen(RedisServer.shared().url(namespace)), () -> {}));
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aCreateWhoseReplyIsDroppedMakesOnePost(boolean borrowed) {
    Quire quire = open(borrowed);
    ask(quire, "first");
    Fault fault = CLUSTER.proxy(namespace).dropReplyTo("second");
    assertThat(ask(quire, "second").id()).isEqualTo(PostId.of(2));
    assertThat(fault.struck()).isTrue();
    assertThat(bodies(quire)).containsExactly("second", "first");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void callsFollowASlotThatHasMovedButIsNotYetHandedOver(boolean borrowed) {
    Quire quire = open(borrowed);
    ask(quire, "before");
    RedisServer source = CLUSTER.owner(namespace);
    CLUSTER.migrate(
        namespace,
        () -> {
          if (source.call(jedis -> jedis.keys("{" + namespace + "}*")).isEmpty()) {
            ask(quire, "between");
            assertThat(bodies(quire)).containsExactly("between", "before");
          }
        });
    ask(quire, "after");
    assertThat(bodies(quire)).containsExactly("after", "between", "before");
  }

  @Test
  void aPageThatIsReadInTwoStepsFollowsItsSlotToo() {
    Quire quire = open(false);
    IntStream.range(0, 12).forEach(i -> ask(quire, "post " + i));
    List<String> before = bodies(quire);
    RedisServer source = CLUSTER.owner(namespace);
    List<List<String>> between = new ArrayList<>();
    CLUSTER.migrate(
        namespace,
        () -> {
          if (source.call(jedis -> jedis.keys("{" + namespace + "}*")).isEmpty()) {
            between.add(bodies(quire));
          }
        });
    assertThat(between).isNotEmpty().containsOnly(before);
  }

  @Test
  void aSlotMigratesUnderLoad() {
    Workload load = closing(new Workload(() -> open(false), 1));
    for (int i = 0; i < 3; i++) {
      load.awaitWrites(50);
      CLUSTER.migrate(namespace, () -> {});
    }
    load.awaitWrites(50);
    assertThat(load.verify().failed()).isZero();
  }

  @Test
  void theWrongSchemeIsExplained() {
    RedisServer other = CLUSTER.nodes().get(1 - CLUSTER.nodes().indexOf(CLUSTER.owner(namespace)));
    assertThatThrownBy(() -> Quire.open(other.url(namespace)))
        .isInstanceOf(StoreUnsupported.class)
        .hasMessageContaining("redis+cluster://");
    assertThatThrownBy(() -> Quire.open("redis+cluster://" + RedisServer.shared().address()))
        .isInstanceOf(StoreUnsupported.class)
        .hasMessageContaining("scheme");
  }
}
