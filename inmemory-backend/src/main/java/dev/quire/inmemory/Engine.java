package dev.quire.inmemory;

import dev.quire.core.StoreUnavailable;
import dev.quire.spi.Refusals;
import dev.quire.spi.Subscriptions;
import java.time.Clock;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Holds a store's present {@link State}, and lets one write at a time make the next. */
abstract class Engine {
  final Clock clock;

  /** The retention of the new store that a drop leaves. */
  final int retention;

  private final Sweeper sweeper = new Sweeper(this);
  private volatile State published;
  private volatile @Nullable Object load;
  private volatile boolean closed;
  private volatile @Nullable Subscriptions subscriptions;

  Engine(State state, Clock clock, int retention) {
    this.published = state;
    this.clock = clock;
    this.retention = retention;
  }

  /** Runs an atomic step, and returns its result once readers see what it did. */
  abstract <T> T write(Function<Transaction, T> step);

  /** Runs an action while no write is under way, so that all writes have been published. */
  abstract void alone(Runnable action);

  /** Tells whether a thread is waiting for its turn to write. */
  abstract boolean hasWaitingWriters();

  /** Publishes a state that does not follow from the one before. Call it {@link #alone}. */
  abstract void replace(State state);

  /** Removes everything. Call it {@link #alone}. */
  abstract void erase();

  /** Makes sure that nothing that is kept holds more than the present state does. */
  void purge() {}

  /** Tells whether the data stays after {@link #close}, so that reclaiming is worth finishing. */
  boolean outlivesClose() {
    return false;
  }

  /** Lets go of the data, files and threads, once no write can start. */
  void release() {
    alone(() -> publish(new State(History.fresh(retention))));
  }

  /** Returns the risks that {@code check} should name. */
  List<String> warnings() {
    return List.of();
  }

  /** Returns the present state, which never changes. */
  final State read() {
    State state = published;
    checkAvailable();
    return state;
  }

  /** Like {@link #read}, for a caller that hands out change cursors, which must stay good. */
  State readForCursor() {
    return read();
  }

  /** Runs a step that may delete, with the first batch of reclaiming. The rest follows later. */
  final boolean delete(Predicate<Transaction> step) {
    boolean deleted =
        write(
            tx -> {
              boolean result = step.test(tx);
              if (result) {
                tx.reclaim();
              }
              return result;
            });
    if (deleted) {
      sweeper.resume();
    }
    return deleted;
  }

  /** Lets a waiting writer in between two steps of a long run, as the lock is not fair. */
  final void yieldToWriters() {
    if (hasWaitingWriters()) {
      LockSupport.parkNanos(50_000);
    }
  }

  /** Refuses other calls while {@code build} makes the state that replaces an empty one. */
  final State load(Consumer<State> checkEmpty, Supplier<State> build) {
    Object ticket = new Object();
    alone(
        () -> {
          checkEmpty.accept(read());
          load = ticket;
        });
    try {
      State loaded = build.get();
      alone(
          () -> {
            checkOpen();
            if (!ticket.equals(load)) {
              throw new StoreUnavailable("the store was dropped while it was being loaded");
            }
            replace(loaded);
          });
      return loaded;
    } finally {
      alone(() -> load = ticket.equals(load) ? null : load);
      sweeper.resume();
    }
  }

  final void drop() {
    alone(
        () -> {
          checkOpen();
          erase();
          load = null;
        });
  }

  final void close() {
    if (!outlivesClose()) {
      closed = true; // Which stops the sweeper at its next batch.
    }
    try {
      sweeper.close();
    } finally {
      closed = true;
      release();
    }
  }

  final void announceTo(Subscriptions listeners) {
    subscriptions = listeners;
  }

  final State published() {
    return published;
  }

  final void publish(State state) {
    published = state;
    Subscriptions listeners = subscriptions;
    if (listeners != null) {
      listeners.wake();
    }
  }

  final void checkAvailable() {
    checkOpen();
    if (load != null) {
      throw Refusals.loading();
    }
  }

  final void checkOpen() {
    if (closed) {
      throw Refusals.closed();
    }
  }
}
