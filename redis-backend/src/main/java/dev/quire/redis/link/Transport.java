package dev.quire.redis.link;

import dev.quire.core.QuireException;
import dev.quire.core.StoreUnavailable;
import dev.quire.redis.link.Request.Kind;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gets a request answered by the namespace's primary, retrying until the call's deadline. */
final class Transport implements AutoCloseable {
  private static final int CONNECTIONS = 2;
  private static final long ROLE_CHECK_INTERVAL = TimeUnit.SECONDS.toNanos(1);
  private static final Command ASKING = Command.of("ASKING");

  /** The lanes to one server. What may block has its own, so that reads never wait behind it. */
  private record Node(Address address, Lanes prompt, Lanes replicated, Lanes blocking) {
    Lanes lanes(Request request) {
      return request.replicas() > 0
          ? replicated
          : request.kind() == Kind.BLOCKING ? blocking : prompt;
    }

    void hangUp() {
      List.of(prompt, replicated, blocking).forEach(Lanes::hangUp);
    }
  }

  private final Deployment deployment;
  private final Map<Address, Node> nodes = new ConcurrentHashMap<>();
  private final ReentrantLock locating = new ReentrantLock();
  private volatile @Nullable Node primary;
  private volatile long nextRoleCheck = System.nanoTime();
  private volatile boolean everAnswered;
  private volatile boolean closed;

  Transport(Deployment deployment) {
    this.deployment = deployment;
  }

  String name() {
    return deployment.name();
  }

  /** Returns the reply to a script, which is not an error. */
  @Nullable Object send(Call call, Request request) throws Declined {
    return sendAll(call, request).get(0);
  }

  /** Returns the reply to one command that the server has no ground to decline. */
  @Nullable Object ask(Call call, Request request) {
    return askAll(call, request).get(0);
  }

  /** Like {@link #ask}, with a reply for each command. */
  List<Object> askAll(Call call, Request request) {
    try {
      return sendAll(call, request);
    } catch (Declined e) {
      throw new AssertionError("Only a checked call is declined", e);
    }
  }

  private List<Object> sendAll(Call call, Request request) throws Declined {
    try {
      return retry(call, request);
    } catch (QuireException e) {
      throw call.failure(e);
    }
  }

  private List<Object> retry(Call call, Request request) throws Declined {
    for (Setback last = null; ; call.pause()) {
      if (closed) {
        throw new StoreUnavailable("the store is closed");
      }
      // The first failure to connect is final: it is far more often a wrong URL than a restart.
      if (last != null && (call.expired() || (!everAnswered && !last.sent()))) {
        String how = call.interrupted() ? " (the thread was interrupted)" : "";
        throw new StoreUnavailable(
            name() + " is unavailable" + how + ": " + last.getMessage(), last);
      }
      try {
        return attempt(call, request);
      } catch (Setback e) {
        if (e.sent() && request.kind() == Kind.WRITE) {
          call.mayHaveWritten();
        }
        // The last attempt is short of time, so the one before says more about the cause.
        last = last != null && call.expired() ? last : e;
      }
    }
  }

  private List<Object> attempt(Call call, Request request) throws Setback, Declined {
    Node node = primary(call);
    boolean withSource = false;
    boolean asking = false;
    while (true) {
      List<Command> commands = request.commands().apply(withSource);
      Command prelude = asking ? ASKING : roleCheckDue(call, request) ? Role.QUESTION : null;
      Exchange exchange =
          new Exchange(
              prelude == null ? commands : eachAfter(prelude, commands), request.replicas());
      List<Object> replies = run(call, node, request, exchange);
      ServerError error = ServerError.among(replies);
      if (error == null) {
        requireReplicas(node, exchange);
        if (prelude != null && !asking && Role.isReplica(replies.get(0))) {
          doubt(node);
          throw Setback.unsent("its primary has become a replica");
        }
        return prelude == null ? replies : everySecond(replies);
      }
      if (error.kind() == ServerError.Kind.NO_SCRIPT && !withSource) {
        withSource = true;
      } else if (error.kind() == ServerError.Kind.ASK && !asking && deployment.isCluster()) {
        node = node(node.address.redirection(error.text()));
        asking = true;
      } else {
        throw setback(node, request, error);
      }
    }
  }

  /** {@code ASKING} holds for one command only. */
  private static List<Command> eachAfter(Command prelude, List<Command> commands) {
    return commands.stream().flatMap(command -> Stream.of(prelude, command)).toList();
  }

  private static List<Object> everySecond(List<Object> replies) {
    return IntStream.range(0, replies.size() / 2).mapToObj(i -> replies.get(2 * i + 1)).toList();
  }

  /** A demoted primary goes on answering reads, so now and then one of them asks for its role. */
  private boolean roleCheckDue(Call call, Request request) {
    if (request.kind() == Kind.WRITE
        || call.start() - nextRoleCheck < 0
        || deployment.isCluster()) {
      return false;
    }
    nextRoleCheck = call.start() + ROLE_CHECK_INTERVAL;
    return true;
  }

  private List<Object> run(Call call, Node node, Request request, Exchange exchange)
      throws Setback {
    try {
      node.lanes(request).run(exchange, call, call.attemptDeadline());
      List<Object> replies = exchange.replies();
      if (!everAnswered) {
        everAnswered = true;
      }
      return replies;
    } catch (Setback e) {
      doubt(node);
      throw e;
    }
  }

  /** A shortfall is also how a deposed primary shows, so the retry looks for the primary anew. */
  private void requireReplicas(Node node, Exchange exchange) throws Setback {
    if (!exchange.replicated()) {
      doubt(node);
      throw Setback.unanswered(
          "too few replicas acknowledged the write, which needs %d; if they are gone for good, open the store once with a lower replicas option"
              .formatted(exchange.replicas));
    }
  }

  /** Returns the setback that an error is, unless it is one that no retry would mend. */
  private Setback setback(Node node, Request request, ServerError error) throws Declined {
    ServerError.Kind kind = error.kind();
    switch (kind) {
      case CHANGED, LATE -> throw new Declined(kind);
      case MOVED, ASK -> {
        if (!deployment.isCluster()) {
          throw error.exception(name());
        }
        if (kind == ServerError.Kind.MOVED) {
          primary = node(node.address.redirection(error.text()));
          node.hangUp();
        }
      }
      case CUT_SHORT -> {
        if (request.kind() == Kind.WRITE) {
          throw new Declined(kind);
        }
      }
      case NOT_PRIMARY -> doubt(node);
      case NOT_NOW, NO_SCRIPT, SPLIT -> {}
      case FULL, DENIED, UNKNOWN_COMMAND, OTHER -> throw error.exception(name());
    }
    return Setback.unsent("it said " + error.text());
  }

  private void doubt(Node node) {
    primary = null;
    nextRoleCheck = System.nanoTime() - Long.MAX_VALUE / 2;
    node.hangUp();
  }

  private Node primary(Call call) throws Setback {
    Node node = primary;
    if (node != null) {
      return node;
    }
    try {
      if (!locating.tryLock(call.deadline() - System.nanoTime(), TimeUnit.NANOSECONDS)) {
        throw Setback.unsent("its primary was not found in time");
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw Setback.unsent("its primary was not found in time");
    }
    try {
      node = primary;
      if (node == null) {
        node = node(deployment.locate(call));
        primary = node;
        for (Node other : nodes.values()) {
          if (!other.equals(node)) {
            other.hangUp();
          }
        }
      }
      return node;
    } finally {
      locating.unlock();
    }
  }

  private Node node(Address address) {
    return nodes.computeIfAbsent(
        address,
        a ->
            new Node(
                a,
                Lanes.shared(deployment, a, CONNECTIONS),
                Lanes.shared(deployment, a, CONNECTIONS),
                Lanes.unshared(deployment, a)));
  }

  @Override
  public void close() {
    closed = true;
    deployment.close();
  }
}
