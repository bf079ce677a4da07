package dev.quire.inmemory.file;

import dev.quire.spi.Unpacker;
import java.io.Closeable;
import java.io.DataOutput;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Reads a file's frames in order. It never writes. */
public final class FrameReader implements Closeable {
  private static final int WINDOW = 256 * 1024;

  private final Path path;
  private final RandomAccessFile file;
  private final long size;
  private final Header header;

  /** The file's bytes from {@link #windowStart} on, up to the limit. */
  private ByteBuffer window = ByteBuffer.allocate(0);

  private long windowStart;
  private long offset = Header.SIZE;
  private long synced = Header.SIZE;

  FrameReader(Path path, Header.Kind kind, long generation) throws IOException {
    this.path = path;
    if (!Files.isRegularFile(path)) {
      throw new Damage(path, 0, "the file is missing", null);
    }
    file = new RandomAccessFile(path.toFile(), "r");
    try {
      size = file.length();
      byte[] start = new byte[(int) Math.min(size, Header.SIZE)];
      file.readFully(start);
      header = Header.parse(start, path, kind, generation);
    } catch (IOException | RuntimeException e) {
      file.close();
      throw e;
    }
  }

  /** Returns the file's path. */
  public Path path() {
    return path;
  }

  /** Returns the file's header. */
  public Header header() {
    return header;
  }

  /** Returns where the next frame starts, which is where the valid ones end after the last. */
  public long offset() {
    return offset;
  }

  /** Returns how much of the file the frames so far show to have reached the disk. */
  public long synced() {
    return synced;
  }

  /** Tells whether the frames so far fill the file. */
  public boolean atEnd() {
    return offset == size;
  }

  /** Returns the next payload, good until the next call, or null if no valid frame is here. */
  public @Nullable Unpacker next() throws IOException {
    long claimed = syncedAt(offset);
    if (claimed < 0) {
      return null;
    }
    int length = window.getInt(load(offset, Header.FRAME));
    if (length < 0 || length > Math.min(size - offset, Integer.MAX_VALUE - 8) - Header.FRAME) {
      return null;
    }
    int payload = load(offset, Header.FRAME + length) + Header.FRAME;
    if (window.getInt(payload - 2 * Integer.BYTES)
        != Header.checksum(window.array(), payload, length)) {
      return null;
    }
    offset += Header.FRAME + length;
    synced = claimed;
    return new Unpacker(window.array(), payload, payload + length);
  }

  /** Hands over the bytes of the frames between two offsets, and tells whether all were valid. */
  boolean copy(long from, long to, DataOutput out) throws IOException {
    offset = from;
    while (offset < to) {
      long start = offset;
      if (next() == null) {
        return false;
      }
      int length = (int) (offset - start);
      int at = load(start, length);
      out.write(window.array(), at, length);
    }
    return true;
  }

  /**
   * Tells whether what follows the valid frames can be a write that a crash cut short: whether no
   * later frame says that this place had already reached the disk.
   */
  public boolean restIsTorn() throws IOException {
    for (long at = offset + 1; at + Header.FRAME <= size; at++) {
      if (syncedAt(at) > offset) {
        return false;
      }
    }
    return true;
  }

  /** Returns the damage at the present offset. */
  public Damage damage(String fault) {
    return new Damage(path, offset, fault, null);
  }

  /**
   * Returns how much of the file was on disk by the frame at an offset; -1 if none starts there.
   */
  private long syncedAt(long at) throws IOException {
    if (at + Header.FRAME > size) {
      return -1;
    }
    int start = load(at, Header.FRAME);
    long synced = window.getLong(start + Integer.BYTES);
    boolean valid =
        synced >= Header.SIZE
            && synced <= at
            && window.getInt(start + Header.FRAME - Integer.BYTES)
                == header.frameChecksum(window.array(), start, at);
    return valid ? synced : -1;
  }

  /** Brings a part of the file into the window, and returns its index there. */
  private int load(long at, int length) throws IOException {
    if (at < windowStart || at + length > windowStart + window.limit()) {
      int wanted = (int) Math.min(size - at, Math.max(length, WINDOW));
      if (window.capacity() < wanted) {
        window = ByteBuffer.allocate(wanted);
      }
      file.seek(at);
      file.readFully(window.array(), 0, wanted);
      window.limit(wanted);
      windowStart = at;
    }
    return (int) (at - windowStart);
  }

  @Override
  public void close() throws IOException {
    file.close();
  }
}
