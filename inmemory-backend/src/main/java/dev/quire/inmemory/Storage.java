package dev.quire.inmemory;

import static java.util.Objects.requireNonNull;

import dev.quire.core.Checks;
import dev.quire.core.StoreUnavailable;
import dev.quire.inmemory.file.Folder;
import dev.quire.inmemory.file.Header;
import dev.quire.inmemory.file.Journal;
import dev.quire.inmemory.file.NewFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * The files of an open store. Its engine lets one thread at a time change which journal is in use
 * or append to it, and one at a time write a snapshot; the two may overlap.
 */
final class Storage {
  /** Files this much larger than the live data are never worth compacting. */
  private static final long SLACK = 32 * 1024;

  final Path path;

  /** The folder and the journal in use; null from a drop until the store is used again. */
  private volatile @Nullable Folder folder;

  private volatile @Nullable Journal journal;
  private volatile boolean logStarted;
  private boolean sealed = true;
  private volatile long snapshotBytes;
  private volatile long earlierJournalBytes;

  /** What the last snapshot showed a state's weight to be off by. */
  private volatile long weightError;

  /** The bytes of all writes since the store was opened. */
  private final AtomicLong written = new AtomicLong();

  private volatile @Nullable NewFile unfinishedSnapshot;

  private Storage(Path path) {
    this.path = path;
  }

  /** Makes the files of a new store in a locked folder. */
  static Storage create(Path path, Folder folder) throws IOException {
    Storage storage = new Storage(path);
    storage.createIn(folder);
    return storage;
  }

  /** Goes on with the files that a recovery has found sound, and clears away the rest. */
  static Storage resume(Path path, Folder folder, Recovery found) throws IOException {
    Storage storage = new Storage(path);
    folder.deleteBefore(found.generation);
    storage.journal =
        folder.resume(
            requireNonNull(found.lastJournal), found.lastJournalSynced, found.lastJournalEnd);
    storage.folder = folder;
    storage.logStarted = found.logStarted;
    storage.sealed = found.sealed;
    storage.snapshotBytes = found.snapshotBytes;
    storage.earlierJournalBytes = found.earlierJournalBytes;
    return storage;
  }

  /** Tells whether the files fix the change log's first cursor. */
  boolean isStarted() {
    return logStarted;
  }

  /** Makes the files if a drop has removed them, and starts an empty state's change log. */
  void start(State empty) throws IOException {
    if (!logStarted) {
      List<Edit> first =
          List.of(
              new Edit.StartLog(0, empty.history.tokenOf(0)),
              new Edit.SetRetention(empty.history.retention()));
      Journal open = reclaimFolder();
      sealed = false;
      open.append(List.of(EditCodec.toBytes(first)), SLACK);
      logStarted = true;
    }
  }

  /** Appends one frame, after which the store will be in this state. */
  void append(List<byte[]> frame, State state) throws IOException {
    sealed = false;
    Journal open = usable();
    long start = open.end();
    open.append(frame, Math.max(SLACK, liveBytes(state) / 16));
    written.addAndGet(open.end() - start);
  }

  long written() {
    return written.get();
  }

  /**
   * Returns how much may be written while the present compaction is this far: at most 3/8 of the
   * live data, which keeps the files under three times that.
   */
  long headroom(State state) {
    NewFile snapshot = unfinishedSnapshot;
    return SLACK + liveBytes(state) / 8 + (snapshot == null ? 0 : snapshot.size() / 4);
  }

  /** Puts all that was appended on disk. Any thread may call this. */
  void sync() throws IOException {
    Journal open = journal;
    if (open != null) {
      open.sync();
    }
  }

  /** Returns the error since which it is not known what the disk holds, if there was one. */
  @Nullable IOException failure() {
    Journal open = journal;
    return open == null ? null : open.failure();
  }

  /** Refuses all further writes, since the journal may hold one that was not published. */
  void fail(IOException cause) {
    requireNonNull(journal).fail(cause);
  }

  /** Tells whether the files hold anything but one snapshot. */
  boolean holdsJournals() {
    return journalBytes() > Header.SIZE + Header.FRAME;
  }

  /**
   * Tells whether the files have grown to one and a half times the live data. With the new snapshot
   * beside them that makes two and a half, which leaves room for the writes made meanwhile.
   */
  boolean isOvergrown(State state) {
    return journal != null && snapshotBytes + journalBytes() > liveBytes(state) * 3 / 2 + SLACK;
  }

  /** Refuses to start a snapshot that would only fill the disk. */
  void checkRoomFor(State state) throws IOException {
    long room = room();
    // File systems that do not know their free space report none.
    if (room > 0 && room < liveBytes(state)) {
      throw new IOException("No space left on device for a snapshot");
    }
  }

  long room() {
    Folder open = folder;
    return open == null ? Long.MAX_VALUE : open.room();
  }

  /** Starts the next journal, and returns its generation, which a snapshot is then to have. */
  long rotate() throws IOException {
    Journal old = usable();
    old.sync();
    long journals = journalBytes();
    Folder open = requireNonNull(folder);
    try (NewFile next = open.create(Header.Kind.JOURNAL, old.generation() + 1, old.end())) {
      next.finish();
      try {
        next.commit();
        journal = open.append(next.header());
      } catch (IOException e) {
        // The new journal may exist, and says where the old one ends.
        old.fail(e);
        throw e;
      }
    }
    earlierJournalBytes = journals;
    sealed = true;
    old.close();
    return old.generation() + 1;
  }

  /** Writes the state in which a journal began, in place of every file before that journal. */
  void snapshot(long generation, State state) throws IOException {
    try (NewFile file = requireNonNull(folder).create(Header.Kind.SNAPSHOT, generation, 0)) {
      unfinishedSnapshot = file;
      long size = SnapshotWriter.write(state, file);
      file.commit();
      settle(generation, size, state);
    } finally {
      unfinishedSnapshot = null;
    }
  }

  /** Makes the files hold another state, in one step at the end. No write may be under way. */
  void replace(State state) throws IOException {
    reclaimFolder();
    long generation = rotate();
    try (NewFile file = requireNonNull(folder).create(Header.Kind.SNAPSHOT, generation, 0)) {
      long size = SnapshotWriter.write(state, file);
      try {
        file.commit();
        logStarted = true;
        settle(generation, size, state);
      } catch (IOException e) {
        fail(e);
        throw e;
      }
    }
  }

  /** Ends the store, and then runs {@code dropped} and removes the files. */
  void erase(Runnable dropped) throws IOException {
    Folder open = folder;
    Journal last = journal;
    if (open == null || last == null) {
      dropped.run();
      return;
    }
    open.markDropped();
    folder = null;
    journal = null;
    logStarted = false;
    snapshotBytes = 0;
    earlierJournalBytes = 0;
    weightError = 0;
    dropped.run();
    try {
      last.close();
      open.clear();
    } finally {
      open.abandon();
    }
  }

  void close() throws IOException {
    try (Folder open = folder;
        Journal last = journal) {
      folder = null;
      journal = null;
      if (last != null && last.failure() == null && !sealed) {
        last.seal();
      }
    }
  }

  private void settle(long generation, long size, State state) throws IOException {
    // A snapshot leaves out what is still to be reclaimed, and the weight has yet to.
    State reclaimed = state.draft();
    Reclaimer.finish(reclaimed);
    requireNonNull(folder).deleteBefore(generation);
    weightError = size - reclaimed.weight;
    snapshotBytes = size;
    earlierJournalBytes = 0;
  }

  private Journal reclaimFolder() throws IOException {
    if (folder == null) {
      Folder locked = Folder.lock(path);
      try {
        if (Folder.holdsStore(path)) {
          throw new StoreUnavailable(
              "another store has been made in "
                  + Checks.quote(path.toString())
                  + " since this one was dropped: open it anew");
        }
        createIn(locked);
      } catch (IOException | RuntimeException e) {
        locked.withdraw();
        throw e;
      }
    }
    return usable();
  }

  private void createIn(Folder locked) throws IOException {
    locked.clear();
    try (NewFile first = locked.create(Header.Kind.JOURNAL, 1, 0)) {
      first.finish();
      first.commit();
      journal = locked.append(first.header());
    }
    folder = locked;
  }

  private Journal usable() {
    Journal open = requireNonNull(journal);
    IOException failure = open.failure();
    if (failure != null) {
      throw new StoreUnavailable(
          "the store takes no writes until it is opened again, since its disk failed: " + failure,
          failure);
    }
    return open;
  }

  private long journalBytes() {
    Journal open = journal;
    return open == null ? 0 : earlierJournalBytes + open.end();
  }

  private long liveBytes(State state) {
    return Math.max(0, state.weight + weightError);
  }
}
