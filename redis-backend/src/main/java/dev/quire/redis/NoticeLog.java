package dev.quire.redis;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/**
 * The latest entries of the change stream, numbered as this client learned of them, and chained by
 * topic. Learning of a write costs nothing for each cached view: a view catches up when it is read.
 */
final class NoticeLog {
  /** About how much heap an entry takes, with its links and its share of the tables. */
  static final int BYTES_PER_ENTRY = 400;

  /** A view that is more writes behind than this is cheaper to fetch again. */
  private static final int MAX_REPLAY = 2048;

  static final byte[] START_OF_STREAM = {'-'};

  /** A moment in the store's history: just after an entry, or unknown. */
  static final class Moment {
    final long number;
    private final @Nullable Notice notice;

    private Moment(long number, @Nullable Notice notice) {
      this.number = number;
      this.notice = notice;
    }

    /** Returns the stream id from which to ask for news. */
    byte[] streamId() {
      return notice == null ? START_OF_STREAM : notice.id;
    }

    boolean known() {
      return notice != null;
    }
  }

  /** An entry's place under one topic. Both references are cleared when it leaves the ring. */
  private static final class Listed {
    final long number;
    final @Nullable Listed sibling;
    volatile @Nullable Notice notice;
    volatile @Nullable Listed earlier;

    Listed(long number, Notice notice, @Nullable Listed earlier, @Nullable Listed sibling) {
      this.number = number;
      this.notice = notice;
      this.earlier = earlier;
      this.sibling = sibling;
    }
  }

  private final ReentrantLock lock = new ReentrantLock();
  private final @Nullable Listed[] ring;
  private final AtomicReferenceArray<@Nullable Listed> latestByTopic;
  private final Runnable onSweep;

  private volatile Moment now = new Moment(0, null);

  /** Views from before this number are void. */
  private volatile long floor;

  /** Moments before this number may belong to another history. */
  private volatile long historyStart;

  /**
   * Starts at an unknown moment.
   *
   * @param capacity how many entries to keep: a power of two
   * @param onSweep told when all views so far have become void
   */
  NoticeLog(int capacity, Runnable onSweep) {
    this.ring = new Listed[capacity];
    this.latestByTopic = new AtomicReferenceArray<>(capacity);
    this.onSweep = onSweep;
  }

  Moment now() {
    return now;
  }

  /** Tells whether {@link #now} is sure to be no earlier in the store's history than a moment. */
  boolean hasReached(Moment moment) {
    return moment.number >= historyStart;
  }

  /**
   * Takes in the stream from its end back to {@code since}, as one read found it.
   *
   * @return the moment of that read, or null if it cannot be placed in the history known here
   */
  @Nullable Moment learn(Moment since, Reply newestFirst) {
    int news = newestFirst.size() - 1;
    boolean continues =
        news >= 0
            && since.notice != null
            && since.notice.isSameEntry(new Notice(newestFirst.list(news)));
    if (continues && news == 0) {
      return since;
    }
    long floorBefore = floor;
    lock.lock();
    try {
      if (since.number < historyStart) {
        return null;
      }
      Moment reached = continues ? extend(since, newestFirst, news) : null;
      return reached != null ? reached : restart(news < 0 ? null : new Notice(newestFirst.list(0)));
    } finally {
      lock.unlock();
      if (floor != floorBefore) {
        onSweep.run();
      }
    }
  }

  /** Returns null if another read has brought different entries for the same numbers. */
  private @Nullable Moment extend(Moment since, Reply newestFirst, int news) {
    long reached = since.number + news;
    long shared = Math.min(reached, now.number);
    if (shared > since.number) {
      Listed listed = ring[index(shared)];
      Notice known = listed == null || listed.number != shared ? null : listed.notice;
      Notice read = new Notice(newestFirst.list((int) (reached - shared)));
      if (known == null || !known.isSameEntry(read)) {
        return null;
      }
      if (shared == reached) {
        return new Moment(reached, known);
      }
    }
    for (long number = shared + 1; number <= reached; number++) {
      append(number, new Notice(newestFirst.list((int) (reached - number))));
    }
    return now;
  }

  private void append(long number, Notice notice) {
    for (Listed old = ring[index(number)]; old != null; old = old.sibling) {
      old.notice = null;
      old.earlier = null;
    }
    Listed listed = null;
    for (int topic : Topics.of(notice)) {
      Listed earlier = latestByTopic.get(index(topic));
      if (earlier == null || earlier.number != number) {
        listed = new Listed(number, notice, earlier, listed);
        latestByTopic.set(index(topic), listed);
      }
    }
    ring[index(number)] = listed;
    if (notice.sweeping) {
      floor = number;
    }
    now = new Moment(number, notice);
  }

  private @Nullable Moment restart(@Nullable Notice latest) {
    historyStart = now.number + 1;
    floor = historyStart;
    now = new Moment(historyStart, latest);
    return latest == null ? null : now;
  }

  /**
   * Returns a topic's entries after one moment and up to another, the newest first.
   *
   * @return null if they are not all known, are too many, or one of them was sweeping
   */
  @Nullable List<Notice> between(long number, Moment moment, int topic) {
    if (number < floor) {
      return null;
    }
    Listed listed = number >= moment.number ? null : latestByTopic.get(index(topic));
    if (listed == null || listed.number <= number) {
      return List.of();
    }
    List<Notice> notices = new ArrayList<>();
    while (listed != null && listed.number > number) {
      // In this order: an entry that leaves the ring loses its notice first.
      Listed earlier = listed.earlier;
      Notice notice = listed.notice;
      if (notice == null || notices.size() == MAX_REPLAY) {
        return null;
      }
      if (listed.number <= moment.number) {
        notices.add(notice);
      }
      listed = earlier;
    }
    return notices;
  }

  private int index(long number) {
    return (int) number & (ring.length - 1);
  }
}
