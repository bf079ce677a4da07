package dev.quire.redis.link;

import dev.quire.core.OutcomeUnknown;
import dev.quire.core.QuireException;
import java.util.OptionalLong;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/**
 * One caller's deadline, and what its attempts so far may have done. Times are {@link
 * System#nanoTime} values.
 *
 * <p>An interrupt shortens the deadline to a second and is handed back at the end. So an
 * interrupted thread still gets its answer from a healthy server, and soon gives up on another.
 */
final class Call implements AutoCloseable {
  private static final long AFTER_INTERRUPT = TimeUnit.SECONDS.toNanos(1);
  private static final long FIRST_PAUSE = TimeUnit.MILLISECONDS.toNanos(2);
  private static final long LONGEST_PAUSE = TimeUnit.MILLISECONDS.toNanos(200);
  private static final int ATTEMPTS = 3;

  private final long start = System.nanoTime();
  private final long timeout;
  private long deadline;
  private long pause;
  private boolean interrupted;
  private boolean uncertain;

  /** Starts a call, or a step of one that began earlier. */
  Call(long timeout, OptionalLong began) {
    this.timeout = timeout;
    deadline = began.orElse(start) + timeout;
    noticeInterrupt();
  }

  long start() {
    return start;
  }

  long deadline() {
    return deadline;
  }

  boolean expired() {
    return System.nanoTime() - deadline >= 0;
  }

  /** Returns when to give up on an attempt made now, which leaves time to try again. */
  long attemptDeadline() {
    long now = System.nanoTime();
    return now + Math.min(deadline - now, timeout / ATTEMPTS);
  }

  /** Waits before a retry: not at all the first time, and then longer each time. */
  void pause() {
    noticeInterrupt();
    if (pause > 0) {
      long jittered = ThreadLocalRandom.current().nextLong(pause / 2, pause);
      LockSupport.parkNanos(Math.min(jittered, deadline - System.nanoTime()));
      noticeInterrupt();
    }
    pause = Math.min(Math.max(FIRST_PAUSE, pause * 2), LONGEST_PAUSE);
  }

  void noticeInterrupt() {
    if (Thread.interrupted()) {
      interrupted = true;
      long now = System.nanoTime();
      deadline = now + Math.min(deadline - now, AFTER_INTERRUPT);
    }
  }

  boolean interrupted() {
    return interrupted;
  }

  /** Notes that an attempt to write was applied, or may have been, or may yet be. */
  void mayHaveWritten() {
    uncertain = true;
  }

  boolean uncertain() {
    return uncertain;
  }

  /** Returns the error to end with: the given one only if it is sure that nothing was written. */
  QuireException failure(QuireException error) {
    return uncertain && !(error instanceof OutcomeUnknown)
        ? new OutcomeUnknown("the write may or may not be stored: " + error.getMessage(), error)
        : error;
  }

  @Override
  public void close() {
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }
}
