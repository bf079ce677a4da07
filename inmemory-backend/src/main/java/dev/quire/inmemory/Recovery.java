package dev.quire.inmemory;

import dev.quire.change.ChangeLog;
import dev.quire.inmemory.file.Damage;
import dev.quire.inmemory.file.Folder;
import dev.quire.inmemory.file.FrameReader;
import dev.quire.inmemory.file.Header;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reads a store out of its folder: the latest snapshot, then each journal. It changes no file. */
final class Recovery {
  private final Folder folder;

  /** Where a salvage stops; null to read everything. */
  private final @Nullable Damage stop;

  private final Loader loader;

  final State state;

  /** The generation of the first journal, and of the snapshot unless that is 1. */
  final long generation;

  long snapshotBytes;
  long earlierJournalBytes;
  @Nullable Header lastJournal;
  long lastJournalSynced;
  long lastJournalEnd;
  boolean sealed = true;
  boolean logStarted;

  /** Whether the journals hold a user who has been forgotten, so that a purge is still owed. */
  boolean forgot;

  private Recovery(Folder folder, @Nullable Damage stop) throws IOException {
    this.folder = folder;
    this.stop = stop;
    this.state = new State(History.fresh(ChangeLog.DEFAULT_RETENTION));
    this.loader = new Loader(state);
    this.generation = Math.max(1, folder.latest(Header.Kind.SNAPSHOT));
  }

  /** Reads the whole store, without a torn tail, or throws {@link Damage}. */
  static Recovery of(Folder folder) throws IOException {
    Recovery recovery = new Recovery(folder, null);
    recovery.readSnapshot();
    recovery.readJournals();
    recovery.loader.finish();
    return recovery;
  }

  /** Reads what precedes the damage that {@link #of} has found. */
  static State salvage(Folder folder, Damage damage) throws IOException {
    Recovery recovery = new Recovery(folder, damage);
    try {
      recovery.readSnapshot();
      recovery.readJournals();
    } catch (Damage reached) {
      // The state is that after the last frame before it.
    }
    return recovery.loader.finish();
  }

  private void readSnapshot() throws IOException {
    if (generation == 1) {
      return;
    }

    try (FrameReader reader = folder.read(Header.Kind.SNAPSHOT, generation)) {
      Consumer<Edit> build =
          edit -> {
            if (edit instanceof Edit.Put put && !logStarted) {
              loader.add(put.fact());
            } else {
              loader.endFacts();
              replay(edit);
            }
          };
      if (!readFrames(reader, build) || !reader.atEnd() || !logStarted) {
        throw reader.damage("a frame is missing, cut short or fails its checksum");
      }
      snapshotBytes = reader.offset();
    } catch (Damage e) {
      if (stop != null && !logStarted) {
        loader.endFactsEarly();
      }
      throw e;
    }
  }

  private void readJournals() throws IOException {
    state.weight = snapshotBytes;
    state.weighs = true;
    long last = Math.max(generation, folder.latest(Header.Kind.JOURNAL));
    for (long next = generation; next <= last; next++) {
      try (FrameReader reader = folder.read(Header.Kind.JOURNAL, next)) {
        if (lastJournal != null && reader.header().previousLength() != lastJournalEnd) {
          Path before = folder.file(Header.Kind.JOURNAL, next - 1);
          throw new Damage(before, lastJournalEnd, "a frame is lost or fails its checksum", null);
        }
        sealed = readFrames(reader, this::replay) || reader.offset() == Header.SIZE;
        if (!reader.restIsTorn()) {
          throw reader.damage("a frame fails its checksum");
        }
        earlierJournalBytes += lastJournalEnd;
        lastJournal = reader.header();
        lastJournalSynced = reader.synced();
        lastJournalEnd = reader.offset();
      }
    }
  }

  /** Hands over the edits of every valid frame, and tells whether the last frame was empty. */
  private boolean readFrames(FrameReader reader, Consumer<Edit> sink) throws IOException {
    boolean empty = false;
    try (EditReader frames = new EditReader(reader)) {
      for (EditReader.Frame frame; (frame = frames.next()) != null; ) {
        if (stop != null && stop.isAt(reader.path(), frame.offset())) {
          throw stop;
        }
        try {
          frame.edits().forEach(sink);
        } catch (RuntimeException e) {
          throw EditReader.unfit(reader.path(), frame.offset(), e);
        }
        empty = frame.edits().isEmpty();
      }
    }
    return empty;
  }

  private void replay(Edit edit) {
    edit.applyTo(state);
    Reclaimer.finish(state);
    logStarted |= edit instanceof Edit.StartLog;
    forgot |= edit instanceof Edit.RemoveUser;
  }
}
