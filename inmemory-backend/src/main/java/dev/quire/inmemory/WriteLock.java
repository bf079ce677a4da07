package dev.quire.inmemory;

import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;

/**
 * A reentrant lock for writes that take less time than waking a thread does.
 *
 * <p>A plain lock wakes a waiter at each release, which mostly finds it taken again: the holder
 * pays for a system call with every write, and the work keeps moving to a core whose cache lacks
 * the data. Here waiters stand in a line of their own, and the first looks in on the lock at
 * intervals. So a busy thread makes a run of writes, and each waiter has its turn in order.
 */
final class WriteLock {
  private static final long SPIN_NANOS = 20_000;
  private static final long NAP_NANOS = 50_000;
  private static final int NAPS = 4;

  private final ReentrantLock held = new ReentrantLock();

  /** Held by the first waiter. */
  private final ReentrantLock line = new ReentrantLock(true);

  void lock() {
    if (held.tryLock()) {
      return;
    }
    line.lock();
    try {
      if (!spin() && !nap()) {
        held.lock();
      }
    } finally {
      line.unlock();
    }
  }

  void unlock() {
    held.unlock();
  }

  boolean hasWaiters() {
    return line.isLocked();
  }

  /** Waits out one ordinary write, which is all it takes where writers seldom meet. */
  private boolean spin() {
    long start = System.nanoTime();
    while (!held.tryLock()) {
      if (line.hasQueuedThreads() || System.nanoTime() - start > SPIN_NANOS) {
        return false;
      }
      Thread.onSpinWait();
    }
    return true;
  }

  private boolean nap() {
    for (int naps = 0; naps < NAPS; naps++) {
      LockSupport.parkNanos(NAP_NANOS);
      if (held.tryLock()) {
        return true;
      }
    }
    return false;
  }
}
