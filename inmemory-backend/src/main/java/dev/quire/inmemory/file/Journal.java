package dev.quire.inmemory.file;

import java.io.Closeable;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.channels.AsynchronousFileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/**
 * The journal that writes are appended to, by one thread at a time.
 *
 * <p>The file is grown ahead of the frames with real zeros. A frame then overwrites blocks that
 * exist, so that syncing it writes no metadata, and a full disk shows before it matters.
 */
public final class Journal implements Closeable {
  private static final byte[] ZEROS = new byte[32 * 1024];
  private static final int MOST_AHEAD = 1 << 20;

  private final Header header;
  private final RandomAccessFile file;
  private final AsynchronousFileChannel channel;

  /** The system tells only one of two overlapping syncs of a failure, so they take turns. */
  private final ReentrantLock syncLock = new ReentrantLock();

  private volatile long synced;
  private volatile long end;
  private volatile @Nullable IOException failure;
  private long allocated;
  private boolean positioned;

  /**
   * Takes over a journal's open file, puts its frames on disk, and cuts off whatever follows them.
   *
   * @param known how much of the file is known to be on disk
   * @param end where its frames end
   */
  Journal(Path path, RandomAccessFile file, Header header, long known, long end)
      throws IOException {
    this.header = header;
    this.file = file;
    this.end = end;
    this.synced = end;
    this.allocated = end;
    try {
      channel = AsynchronousFileChannel.open(path, StandardOpenOption.WRITE);
    } catch (IOException e) {
      file.close();
      throw e;
    }
    try {
      if (known < end && isGoneOnRewriting(path, known)) {
        throw new IOException("the journal has changed since it was read: open the store again");
      }
      channel.truncate(end);
      channel.force(true);
    } catch (IOException e) {
      close();
      throw e;
    }
  }

  /**
   * Writes frames over themselves. After a failed sync the system may go on showing them from its
   * cache, yet no longer means to write them, so that another sync alone would not save them.
   *
   * @return whether one of them has meanwhile left that cache
   */
  private boolean isGoneOnRewriting(Path path, long from) {
    try (FrameReader frames = new FrameReader(path, header.kind(), header.generation())) {
      file.seek(from);
      return !frames.copy(from, end, file);
    } catch (IOException e) {
      // A full disk that copies on write refuses even this. The store can still be read.
      failure = e;
      return false;
    }
  }

  /** Returns the journal's generation. */
  public long generation() {
    return header.generation();
  }

  /** Returns where the frames end. */
  public long end() {
    return end;
  }

  /** Returns the error since which it is not known what the disk holds, if there was one. */
  public @Nullable IOException failure() {
    return failure;
  }

  /** Notes such an error. */
  public void fail(IOException cause) {
    failure = cause;
  }

  /**
   * Appends one frame. If this throws, the frame is not in the file, unless there is now a {@link
   * #failure}.
   *
   * @param payload the frame's payload, in parts
   * @param ahead about how far to grow the file beyond the frame, if it has to grow
   */
  public void append(List<byte[]> payload, long ahead) throws IOException {
    long start = end;
    byte[] frame = header.frame(payload, start, synced);
    try {
      if (!positioned) {
        file.seek(end);
        positioned = true;
      }
      file.write(frame);
    } catch (IOException e) {
      takeBack(e);
      throw e;
    }
    end = start + frame.length;
    if (end > allocated) {
      grow(Math.min(ahead, MOST_AHEAD));
    }
  }

  /** Puts every frame on disk. Another thread may append meanwhile. */
  public void sync() throws IOException {
    long target = end;
    syncLock.lock();
    try {
      IOException earlier = failure;
      if (earlier != null) {
        throw earlier;
      }
      if (synced < target) {
        channel.force(false);
        synced = target;
      }
    } catch (IOException e) {
      failure = e;
      throw e;
    } finally {
      syncLock.unlock();
    }
  }

  /** Appends an empty frame, which vouches for all before it: damage there is then never a tear. */
  public void seal() throws IOException {
    sync();
    append(List.of(), 0);
  }

  /** Cuts off the zeros, and closes the file. */
  @Override
  public void close() throws IOException {
    try (channel;
        file) {
      if (allocated > end) {
        file.setLength(end);
      }
    }
  }

  private void grow(long ahead) {
    positioned = false;
    allocated = end;
    try {
      while (allocated < end + ahead) {
        file.write(ZEROS);
        allocated += ZEROS.length;
      }
    } catch (IOException full) {
      // The frame is whole. Later ones use what room there is, and are refused when it ends.
      allocated += ZEROS.length;
    }
  }

  private void takeBack(IOException cause) {
    positioned = false;
    try {
      file.setLength(end);
      allocated = end;
      channel.force(true);
    } catch (IOException e) {
      cause.addSuppressed(e);
      failure = cause;
    }
  }
}
