package dev.quire.redis.link;

import java.util.Deque;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedDeque;
import redis.clients.jedis.util.JedisClusterCRC16;

/** What a {@link Link} and its views share. */
final class Session {
  /** The warnings that this JVM has logged, each of which names its server. */
  private static final Set<String> LOGGED = ConcurrentHashMap.newKeySet();

  final Transport transport;
  final Namespace namespace;
  final Script batch;
  final Script beginLoad;
  final Script finishLoad;
  final Script drop;

  private final long timeout;
  private final Deque<Writer> idleWriters = new ConcurrentLinkedDeque<>();

  private Session(LinkOptions options, Layout layout) {
    timeout = options.timeout.toNanos();
    transport = new Transport(Deployment.of(options, JedisClusterCRC16.getSlot(options.namespace)));
    namespace = new Namespace(options, layout, transport);
    batch = layout.own("read.lua", "batch.lua");
    beginLoad = layout.own("write.lua", "begin-load.lua");
    finishLoad = layout.own("write.lua", "finish-load.lua");
    drop = layout.own("write.lua", "drop.lua");
  }

  static Session open(LinkOptions options, Layout layout) {
    Session session = new Session(options, layout);
    try (Call call = session.call()) {
      ServerSettings settings = new ServerSettings(session.transport, call);
      settings.requireFit();
      Permissions.require(session.transport, call, layout, session.namespace.keys);
      session.namespace.survey(
          call, options.create ? Namespace.Survey.OPEN : Namespace.Survey.OPEN_EXISTING);
      settings.warnings().stream().filter(LOGGED::add).forEach(Log::warn);
      return session;
    } catch (RuntimeException | Error e) {
      session.transport.close();
      throw e;
    }
  }

  Call call() {
    return new Call(timeout, OptionalLong.empty());
  }

  long timeout() {
    return timeout;
  }

  List<String> warnings() {
    try (Call call = call()) {
      return new ServerSettings(transport, call).warnings();
    }
  }

  Writer takeWriter() {
    Writer idle = idleWriters.poll();
    Writer writer = idle == null ? new Writer() : idle;
    writer.advance();
    return writer;
  }

  void giveBack(Writer writer) {
    idleWriters.push(writer);
  }
}
