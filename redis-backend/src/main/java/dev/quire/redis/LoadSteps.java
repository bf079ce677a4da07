package dev.quire.redis;

import dev.quire.redis.link.Link;
import dev.quire.redis.link.Script;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Stream;

/**
 * Sends a load's entries in short steps, in no set order. A few wait their turn and two are on
 * their way, so that neither the client nor the server waits for the other.
 */
final class LoadSteps implements AutoCloseable {
  private static final Script LOAD = Keys.LAYOUT.write("maintenance/load.lua");

  private static final int STEP_ENTRIES = 500;
  private static final int STEP_BYTES = 128 * 1024;
  private static final int SENDERS = 2;
  private static final int MOST_UNANSWERED = 16;

  private final Link link;
  private final ExecutorService senders =
      Executors.newFixedThreadPool(SENDERS, task -> new Thread(task, "quire-load"));
  private final Deque<CompletableFuture<?>> unanswered = new ArrayDeque<>();
  private volatile boolean closed;
  private List<List<byte[]>> step = emptyStep();
  private int entries;
  private int bytes;

  LoadSteps(Link link) {
    this.link = link;
  }

  /** Adds a field with its value, or a member, whose score is always 0. */
  void add(Table table, byte[] name, byte[] value) {
    List<byte[]> arguments = step.get(table.number - 1);
    arguments.add(name);
    if (table.isHash()) {
      arguments.add(value);
    }
    bytes += name.length + value.length;
    if (++entries == STEP_ENTRIES || bytes >= STEP_BYTES) {
      send();
    }
  }

  /** Returns once the server has every entry. */
  void finish() {
    send();
    unanswered.forEach(SharedCall::await);
  }

  /** Gives up the steps that have not left, and waits for the others. */
  @Override
  public void close() {
    closed = true;
    senders.shutdown();
    unanswered.forEach(sent -> sent.exceptionally(failure -> null).join());
  }

  private void send() {
    while (unanswered.size() == MOST_UNANSWERED
        || (!unanswered.isEmpty() && unanswered.element().isDone())) {
      SharedCall.await(unanswered.remove());
    }
    List<List<byte[]>> arguments = step;
    unanswered.add(CompletableFuture.runAsync(() -> write(arguments), senders));
    step = emptyStep();
    entries = 0;
    bytes = 0;
  }

  private void write(List<List<byte[]>> arguments) {
    if (!closed) {
      link.write(LOAD, arguments.stream().map(List::size).toList(), arguments);
    }
  }

  private static List<List<byte[]>> emptyStep() {
    return Stream.<List<byte[]>>generate(ArrayList::new).limit(Table.ALL.size()).toList();
  }
}
