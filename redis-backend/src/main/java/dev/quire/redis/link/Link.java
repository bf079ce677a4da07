package dev.quire.redis.link;

import dev.quire.redis.link.Request.Kind;
import dev.quire.redis.link.Write.Purpose;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * The way to one namespace. It is thread-safe.
 *
 * <p>Each call is retried within one deadline, and fails only with a {@code QuireException}. A
 * reply is a {@code byte[]}, a {@code Long}, a list of replies, or null. Arguments are as for
 * {@link Command#of}.
 *
 * <p>A namespace has a random generation, which is new whenever it is made or a load begins. Every
 * call but {@link #peek}, {@link #peekAll} and {@link #awaitEntry} checks it on the server, is
 * refused during a load, and makes the namespace anew if it is gone.
 */
public final class Link implements AutoCloseable {
  private final Session session;
  private final Namespace namespace;
  private final Transport transport;
  private final Gate gate;

  /** When the time began that this view's calls share, if they do. */
  private final OptionalLong began;

  private Link(Session session, @Nullable String pin) {
    this(session, pin, OptionalLong.empty());
  }

  private Link(Session session, @Nullable String pin, OptionalLong began) {
    this.began = began;
    this.session = session;
    this.namespace = session.namespace;
    this.transport = session.transport;
    this.gate = new Gate(namespace, pin);
  }

  /**
   * Connects, refuses a server or a namespace that is unfit, and makes the namespace if need be.
   */
  public static Link open(LinkOptions options, Layout layout) {
    return new Link(Session.open(options, layout), null);
  }

  /** Returns the full name of one of the layout's keys. Do not change the array. */
  public byte[] key(String name) {
    return namespace.key(name);
  }

  /** Runs a script that {@link Layout#read} made. */
  public @Nullable Object read(Script script, Object... arguments) {
    try (Call call = call()) {
      for (State state = gate.known(call); ; state = gate.resurvey(call)) {
        String token = gate.admit(call, state).token();
        try {
          return transport.send(
              call, Request.script(Kind.READ, 0, script, namespace.keys, arguments, token));
        } catch (Declined changed) {
          // Look again.
        }
      }
    }
  }

  /** Runs reading commands as one script, and returns a reply for each. */
  public List<Object> read(Command... commands) {
    List<Object> arguments = new ArrayList<>();
    for (Command command : commands) {
      arguments.add(command.parts().size());
      arguments.add(command.parts());
    }
    return Replies.list(read(session.batch, arguments));
  }

  /** Runs one reading command with no check of the namespace, which may be absent or loading. */
  public @Nullable Object peek(Command command) {
    return peekAll(command).get(0);
  }

  /** Like {@link #peek}, for several commands in one round trip. Writes may come between them. */
  public List<Object> peekAll(Command... commands) {
    try (Call call = call()) {
      return transport.askAll(call, Request.of(Kind.READ, commands));
    }
  }

  /**
   * Waits, on a connection of its own, until a stream has an entry after {@code id}. It may give up
   * before the limit, so call it in a loop.
   */
  public boolean awaitEntry(byte[] stream, String id, Duration limit) {
    long millis = Math.min(limit.toMillis(), TimeUnit.NANOSECONDS.toMillis(session.timeout()) / 10);
    Command read =
        Command.of("XREAD", "COUNT", 1, "BLOCK", Math.max(1, millis), "STREAMS", stream, id);
    try (Call call = call()) {
      return transport.ask(call, Request.of(Kind.BLOCKING, read)) != null;
    }
  }

  /** Applies a script that {@link Layout#write} made, exactly once. */
  public @Nullable Object write(Script script, Object... arguments) {
    try (Call call = call()) {
      return new Write(session, gate, call, Purpose.DATA).apply(script, arguments);
    }
  }

  /** Returns a view for the steps of one call: they share a deadline, which is set now. */
  public Link forOneCall() {
    return new Link(session, gate.pin(), OptionalLong.of(System.nanoTime()));
  }

  /** Returns a view whose calls fail once the present generation has ended. */
  public Link pinned() {
    try (Call call = call()) {
      return new Link(session, gate.admit(call, gate.survey(call)).generation());
    }
  }

  /** Like {@link #pinned} on the generation last seen, so it never makes a dropped namespace. */
  public Optional<Link> pinnedAsLastSeen() {
    return Optional.ofNullable(namespace.known())
        .map(state -> new Link(session, state.generation()));
  }

  /**
   * Empties the namespace and refuses all calls but those of the returned view, until that calls
   * {@link #finishLoad} or {@link #drop}. An unfinished load is taken over, and its calls then
   * fail.
   *
   * @return nothing if the namespace holds data, which is left alone
   */
  public Optional<Link> beginLoad() {
    String generation = Namespace.randomId();
    try (Call call = call()) {
      Object begun =
          new Write(session, gate, call, Purpose.BEGIN_LOAD).apply(session.beginLoad, generation);
      return begun == null ? Optional.empty() : Optional.of(new Link(session, generation));
    } finally {
      namespace.forget();
    }
  }

  /** Lets ordinary calls in again. */
  public void finishLoad() {
    write(session.finishLoad);
    namespace.forget();
  }

  /** Removes every key of the namespace, even during a load. */
  public void drop() {
    try (Call call = call()) {
      new Write(session, gate, call, Purpose.DROP).apply(session.drop);
      namespace.dropped();
    } finally {
      namespace.forget();
    }
  }

  /** Returns each way in which the server, as it is set up now, could lose the store. */
  public List<String> warnings() {
    return session.warnings();
  }

  private Call call() {
    return new Call(session.timeout(), began);
  }

  /** Ends the connections and the thread that this link and its views share. */
  @Override
  public void close() {
    transport.close();
  }
}
