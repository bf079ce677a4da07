package dev.quire.inmemory;

import java.time.Clock;
import java.util.function.Function;

/** The engine of {@code memory:}, where a write is published as soon as it is made. */
final class MemoryEngine extends Engine {
  /** Held while a write makes its draft. */
  private final WriteLock writeLock = new WriteLock();

  MemoryEngine(Clock clock, int retention) {
    super(new State(History.fresh(retention)), clock, retention);
  }

  @Override
  <T> T write(Function<Transaction, T> step) {
    writeLock.lock();
    try {
      Transaction tx = new Transaction(read(), clock, null);
      T result = step.apply(tx);
      if (tx.changed()) {
        publish(tx.state);
      }
      return result;
    } finally {
      writeLock.unlock();
    }
  }

  @Override
  void alone(Runnable action) {
    writeLock.lock();
    try {
      action.run();
    } finally {
      writeLock.unlock();
    }
  }

  @Override
  boolean hasWaitingWriters() {
    return writeLock.hasWaiters();
  }

  @Override
  void replace(State state) {
    publish(state);
  }

  @Override
  void erase() {
    publish(new State(History.fresh(retention)));
  }
}
