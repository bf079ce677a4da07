package dev.quire.inmemory;

import dev.quire.core.QuireException;
import dev.quire.core.StoreUnavailable;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/**
 * Replaces a store's files with a snapshot, on a thread that lives only that long. Writers wait
 * just while the next journal is started; the snapshot is then written from a state that no longer
 * changes.
 */
final class Compactor extends Chore {
  private static final long RETRY_NANOS = 30_000_000_000L;
  private static final long PAUSE_NANOS = 200_000;

  private final FileEngine engine;
  private final Storage storage;

  /** Held for the whole of a compaction. */
  private final ReentrantLock lock = new ReentrantLock(true);

  private volatile boolean purgeOwed;
  private volatile @Nullable String failure;
  private volatile long failedAt;
  private volatile long writtenAtStart;

  Compactor(FileEngine engine, Storage storage) {
    super("quire-compaction");
    this.engine = engine;
    this.storage = storage;
  }

  void resume(boolean owed) {
    purgeOwed = owed;
    startIfDue();
  }

  /** Holds back a writer that is outrunning a compaction, until that has got a little further. */
  void pace() {
    boolean interrupted = false;
    while (isRunning()
        && storage.written() - writtenAtStart > storage.headroom(engine.published())) {
      interrupted |= Thread.interrupted();
      LockSupport.parkNanos(PAUSE_NANOS);
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  /** Compacts now, unless the files are a snapshot alone. */
  void purge() {
    excluding(
        () -> {
          engine.checkAvailable();
          if (storage.holdsJournals()) {
            purgeOwed = true;
            compact();
          }
        });
  }

  /** Runs an action while no compaction is under way. */
  void excluding(Runnable action) {
    lock.lock();
    try {
      action.run();
    } finally {
      lock.unlock();
    }
  }

  List<String> warnings() {
    String cause = failure;
    return cause == null ? List.of() : List.of("the files could not be compacted: " + cause);
  }

  @Override
  boolean isDue() {
    return (purgeOwed ? storage.holdsJournals() : storage.isOvergrown(engine.published()))
        && (failure == null || System.nanoTime() - failedAt > RETRY_NANOS);
  }

  @Override
  void starting() {
    writtenAtStart = storage.written();
  }

  @Override
  void work() {
    excluding(
        () -> {
          boolean failedBefore = failure != null;
          try {
            if (isDue()) {
              compact();
            }
          } catch (QuireException e) {
            if (!failedBefore) {
              DiskErrors.warn("a store's files could not be compacted, and will be later", e);
            }
          }
        });
  }

  private void compact() {
    long[] generation = {0};
    State[] state = {engine.published()};
    try {
      storage.checkRoomFor(state[0]);
      engine.betweenWrites(
          () -> {
            generation[0] = storage.rotate();
            state[0] = engine.published();
          });
      storage.snapshot(generation[0], state[0]);
      purgeOwed = false;
      failure = null;
    } catch (IOException e) {
      throw failed(DiskErrors.of(storage.path, e));
    } catch (QuireException e) {
      throw failed(e);
    } catch (RuntimeException | OutOfMemoryError e) {
      throw failed(new StoreUnavailable("a snapshot could not be made: " + e, e));
    }
  }

  private QuireException failed(QuireException cause) {
    failedAt = System.nanoTime();
    failure = cause.getMessage();
    return cause;
  }
}
