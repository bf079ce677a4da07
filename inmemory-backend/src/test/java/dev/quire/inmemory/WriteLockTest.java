package dev.quire.inmemory;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class WriteLockTest {
  private final WriteLock lock = new WriteLock();
  private int count;

  @Test
  void oneThreadHoldsItAtATimeAndMayTakeItAgain() {
    Runnable writes =
        () -> {
          for (int i = 0; i < 20_000; i++) {
            lock.lock();
            int before = count;
            lock.lock();
            lock.unlock();
            count = before + 1;
            lock.unlock();
          }
        };
    List<Thread> threads = Stream.generate(() -> new Thread(writes)).limit(8).toList();
    threads.forEach(Thread::start);
    threads.forEach(Threads::join);
    assertThat(count).isEqualTo(8 * 20_000);
    assertThat(lock.hasWaiters()).isFalse();
  }

  @Test
  void aLongWaitIsSpentAsleepAndKeepsAnInterrupt() {
    AtomicBoolean interrupted = new AtomicBoolean();
    Thread waiter =
        new Thread(
            () -> {
              Thread.currentThread().interrupt();
              lock.lock();
              interrupted.set(Thread.interrupted());
              lock.unlock();
            });
    lock.lock();
    waiter.start();
    while (waiter.getState() != Thread.State.WAITING) {
      Thread.onSpinWait();
    }
    assertThat(lock.hasWaiters()).isTrue();
    lock.unlock();
    Threads.join(waiter);
    assertThat(interrupted).isTrue();
  }
}
