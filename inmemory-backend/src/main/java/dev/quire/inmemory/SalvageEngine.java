package dev.quire.inmemory;

import dev.quire.core.StoreUnavailable;
import java.time.Clock;
import java.util.List;
import java.util.function.Function;

/** Serves what could be read of a damaged store, and takes no writes. It holds no file open. */
final class SalvageEngine extends Engine {
  private final List<String> warnings;

  SalvageEngine(State state, Clock clock, List<String> warnings) {
    super(state, clock, state.history.retention());
    this.warnings = warnings;
  }

  @Override
  <T> T write(Function<Transaction, T> step) {
    throw readOnly();
  }

  @Override
  void alone(Runnable action) {
    action.run();
  }

  @Override
  boolean hasWaitingWriters() {
    return false;
  }

  @Override
  void replace(State state) {
    throw readOnly();
  }

  @Override
  void erase() {
    throw readOnly();
  }

  @Override
  List<String> warnings() {
    return warnings;
  }

  private static StoreUnavailable readOnly() {
    return new StoreUnavailable(
        "a store opened for salvage takes no writes: copy it to a new store, and use that");
  }
}
