package dev.quire.inmemory;

import static java.util.Objects.requireNonNull;

import dev.quire.core.OutcomeUnknown;
import dev.quire.core.QuireException;
import dev.quire.core.StoreUnavailable;
import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The engine of {@code file:}.
 *
 * <p>Writes build on a {@link #head} that runs ahead of what readers see, and join the open {@link
 * Batch}. The first to join leads it: once the batch before is on disk, it closes this one, writes
 * it as one frame, syncs, and publishes its last state. So writers share syncs, readers never wait
 * for one, and nobody learns of a write that a crash could take back. If a batch fails, the head
 * goes back to the published state.
 *
 * <p>Locks are taken in the order: the compactor's, {@link #flushLock}, {@link #writeLock}.
 */
final class FileEngine extends Engine {
  private static final int BATCH_BYTES = 16 << 20;

  private final Storage storage;
  private final Compactor compactor;
  private final @Nullable Syncer syncer;

  /** Held while the journal is written. */
  private final ReentrantLock flushLock = new ReentrantLock();

  /**
   * Held while a write makes its draft. It is no {@link WriteLock}, since a thread that has written
   * waits for the disk, and the next should start at once.
   */
  private final ReentrantLock writeLock = new ReentrantLock();

  // These four are guarded by the write lock.
  private State head;

  /** The token of the change entries written since the last open, load, drop or failed batch. */
  private long token = History.newToken();

  private @Nullable Batch open;

  /** The batch whose success publishes the head, or null if the head is published. */
  private @Nullable Batch latest;

  /** Writes that go to disk together. */
  private static final class Batch {
    final List<byte[]> writes = new ArrayList<>();
    final CompletableFuture<@Nullable Supplier<QuireException>> failure = new CompletableFuture<>();
    long bytes;
  }

  FileEngine(State state, Clock clock, int retention, Storage storage, Duration syncInterval) {
    super(state, clock, retention);
    this.head = state;
    this.storage = storage;
    this.compactor = new Compactor(this, storage);
    this.syncer = syncInterval.isZero() ? null : new Syncer(storage, syncInterval);
  }

  @Override
  <T> T write(Function<Transaction, T> step) {
    checkAvailable();
    Supplier<T> outcome;
    Batch batch;
    boolean leads;
    lockWithRoom();
    try {
      checkAvailable();
      leads = open == null;
      outcome = run(step);
      leads &= open != null;
      batch = latest;
    } finally {
      writeLock.unlock();
    }
    if (leads) {
      lead(requireNonNull(batch));
    }
    // Even a refusal rests on the head, so it too waits until that is on disk.
    Supplier<QuireException> failure = batch == null ? null : batch.failure.join();
    if (failure != null) {
      throw failure.get();
    }
    return outcome.get();
  }

  private void lockWithRoom() {
    writeLock.lock();
    while (open != null && open.bytes > BATCH_BYTES) {
      Batch full = open;
      writeLock.unlock();
      full.failure.join();
      writeLock.lock();
    }
  }

  private <T> Supplier<T> run(Function<Transaction, T> step) {
    List<Edit> edits = new ArrayList<>();
    Transaction tx = new Transaction(head, clock, edits);
    tx.state.weighs = true;
    if (head.history.token() != token) {
      Edit newToken = new Edit.SetToken(token);
      newToken.applyTo(tx.state);
      edits.add(newToken);
    }
    T result;
    try {
      result = step.apply(tx);
    } catch (QuireException refusal) {
      return () -> {
        throw refusal;
      };
    }
    Supplier<T> outcome = () -> result;
    if (tx.changed()) {
      byte[] bytes = EditCodec.toBytes(edits);
      Batch batch = open == null ? new Batch() : open;
      batch.writes.add(bytes);
      batch.bytes += bytes.length;
      open = batch;
      latest = batch;
      head = tx.state;
    }
    return outcome;
  }

  private void lead(Batch batch) {
    compactor.pace();
    flushLock.lock();
    try {
      if (!batch.failure.isDone()) {
        flush();
      }
    } finally {
      flushLock.unlock();
    }
    compactor.startIfDue();
  }

  /** Writes and publishes the open batch, if there is one. The caller holds the flush lock. */
  private void flush() {
    Batch batch;
    State state;
    writeLock.lock();
    try {
      batch = open;
      state = head;
      open = null;
    } finally {
      writeLock.unlock();
    }
    if (batch == null) {
      return;
    }
    boolean appended = false;
    try {
      if (batch.bytes > 0) {
        storage.start(published());
        storage.append(batch.writes, state);
        appended = true;
        if (syncer == null) {
          storage.sync();
        }
      }
      batch.writes.clear();
      publish(state);
      batch.failure.complete(null);
    } catch (IOException e) {
      fail(batch, () -> explain(e), () -> DiskErrors.of(storage.path, e));
    } catch (RuntimeException | Error e) {
      String reason = e instanceof QuireException ? String.valueOf(e.getMessage()) : e.toString();
      Supplier<QuireException> unwritten = () -> new StoreUnavailable(reason, e);
      if (appended) {
        storage.fail(new IOException(e));
      }
      fail(batch, appended ? () -> new OutcomeUnknown(reason, e) : unwritten, unwritten);
    }
  }

  /** Fails a batch, and the open one, whose writes built on it. */
  private void fail(Batch batch, Supplier<QuireException> own, Supplier<QuireException> others) {
    writeLock.lock();
    try {
      if (open != null) {
        open.failure.complete(others);
      }
      resetTo(published());
      batch.failure.complete(own);
    } finally {
      writeLock.unlock();
    }
  }

  private QuireException explain(IOException e) {
    return storage.failure() == null
        ? DiskErrors.of(storage.path, e)
        : DiskErrors.unknown(storage.path, e);
  }

  private void resetTo(State state) {
    token = History.newToken();
    head = state;
    open = null;
    latest = null;
    publish(state);
  }

  /** Work on the files. */
  interface Work {
    void run() throws IOException;
  }

  /** Does work between two writes, when the published state is the one on disk. */
  void betweenWrites(Work work) {
    flushLock.lock();
    writeLock.lock();
    try {
      flush();
      work.run();
    } catch (IOException e) {
      throw DiskErrors.of(storage.path, e);
    } finally {
      writeLock.unlock();
      flushLock.unlock();
    }
  }

  @Override
  void alone(Runnable action) {
    compactor.excluding(() -> betweenWrites(action::run));
  }

  @Override
  boolean hasWaitingWriters() {
    return writeLock.hasQueuedThreads();
  }

  @Override
  State readForCursor() {
    State state = read();
    while (!storage.isStarted()) {
      betweenWrites(
          () -> {
            storage.start(read());
            storage.sync();
          });
      state = read();
    }
    return state;
  }

  @Override
  void replace(State state) {
    try {
      storage.replace(state);
    } catch (IOException e) {
      throw explain(e);
    }
    resetTo(state);
  }

  @Override
  void erase() {
    betweenWrites(() -> storage.erase(() -> resetTo(new State(History.fresh(retention)))));
  }

  @Override
  void purge() {
    compactor.purge();
  }

  @Override
  List<String> warnings() {
    List<String> warnings = new ArrayList<>(compactor.warnings());
    IOException failure = storage.failure();
    if (failure != null) {
      warnings.add("the store takes no writes until it is opened again: " + failure);
    }
    return warnings;
  }

  @Override
  boolean outlivesClose() {
    return true;
  }

  @Override
  void release() {
    if (syncer != null) {
      syncer.close();
    }
    compactor.close();
    alone(
        () -> {
          try {
            storage.close();
          } catch (IOException e) {
            // Every write that returned is on disk, unless syncing was left for later.
            if (syncer != null) {
              DiskErrors.warn("the latest writes may not be on disk", e);
            }
          }
          resetTo(new State(History.fresh(retention)));
        });
  }

  /** Starts the work that an earlier process left undone. */
  void resume(boolean purgeOwed) {
    compactor.resume(purgeOwed);
  }
}
