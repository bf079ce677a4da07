package dev.quire.inmemory;

import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/** Work that no caller waits for, done on a thread that lives only while some is due. */
abstract class Chore {
  private final String threadName;

  /** Guards the start and the end of the thread. */
  private final ReentrantLock threadLock = new ReentrantLock();

  private @Nullable Thread thread;
  private boolean closed;
  private volatile boolean running;

  Chore(String threadName) {
    this.threadName = threadName;
  }

  abstract boolean isDue();

  /** Does the work, if it is still due. */
  abstract void work();

  /** Is called before each run of the work on the thread. */
  void starting() {}

  final boolean isRunning() {
    return running;
  }

  final void startIfDue() {
    // A thread that ends while the lock is held leaves it to the holder to look again.
    while (!running && isDue()) {
      threadLock.lock();
      try {
        if (closed) {
          return;
        }
        if (!running) {
          Threads.join(thread);
          thread = Threads.daemon(threadName, this::runWhileDue);
          starting();
          running = true;
          thread.start();
        }
      } finally {
        threadLock.unlock();
      }
    }
  }

  /** Ends the thread, and finishes the work: a program that only ever runs briefly does it too. */
  final void close() {
    threadLock.lock();
    try {
      closed = true;
      Threads.join(thread);
    } finally {
      threadLock.unlock();
    }
    work();
  }

  private void runWhileDue() {
    boolean again = true;
    while (again) {
      try {
        work();
      } finally {
        running = false;
      }
      // A write that found this thread running did not start another.
      again = isDue() && threadLock.tryLock();
      if (again) {
        starting();
        running = true;
        threadLock.unlock();
      }
    }
  }
}
