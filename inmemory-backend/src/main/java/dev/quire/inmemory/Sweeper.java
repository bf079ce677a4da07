package dev.quire.inmemory;

import dev.quire.core.QuireException;

/** Runs the {@link Reclaimer}'s batches after a big delete, so that its caller need not wait. */
final class Sweeper extends Chore {
  private final Engine engine;

  /** Whether the store has refused a batch since the last {@link #resume}. */
  private volatile boolean refused;

  Sweeper(Engine engine) {
    super("quire-reclaim");
    this.engine = engine;
  }

  /** Call it after a delete, and after a load, which refuses batches while it runs. */
  void resume() {
    refused = false;
    startIfDue();
  }

  @Override
  boolean isDue() {
    return !refused && engine.published().garbage != null;
  }

  @Override
  void work() {
    try {
      while (isDue()) {
        engine.write(Transaction::reclaim);
        engine.yieldToWriters();
      }
    } catch (QuireException unavailable) {
      // The delete itself is done, and the next one takes up what is left.
      refused = true;
    }
  }
}
