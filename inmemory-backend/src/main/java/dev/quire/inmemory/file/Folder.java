package dev.quire.inmemory.file;

import static java.util.Objects.requireNonNull;

import java.io.Closeable;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.channels.AsynchronousFileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;

/** A store's locked folder. It touches only files with its own names, whatever else is there. */
public final class Folder implements Closeable {
  static final String TEMPORARY = ".tmp";
  private static final String PREFIX = "quire-";
  private static final int DIGITS = 10;

  /** While this file exists, the others are the remains of a drop that was cut off. */
  private static final String DROPPED = "quire.dropped";

  private final Path path;
  private final FolderLock lock;

  /** The folders that opening had to make, the deepest first. */
  private final List<Path> made;

  private Folder(Path path, FolderLock lock, List<Path> made) {
    this.path = path;
    this.lock = lock;
    this.made = made;
  }

  /** Locks a folder, first making it if it is absent. */
  public static Folder lock(Path path) throws IOException {
    List<Path> made = new ArrayList<>();
    for (Path at = path; at != null && !Files.exists(at); at = at.getParent()) {
      made.add(at);
    }
    if (!made.isEmpty()) {
      Files.createDirectories(path);
    }
    for (Path folder : made) {
      syncNames(requireNonNull(folder.getParent()));
    }
    Path real = path.toRealPath();
    return new Folder(real, FolderLock.take(real), made);
  }

  /** Tells whether a folder holds a store, without locking it. */
  public static boolean holdsStore(Path path) throws IOException {
    if (!Files.isDirectory(path) || Files.exists(path.resolve(DROPPED))) {
      return false;
    }
    for (String name : names(path)) {
      if (generation(name) > 0 && !name.endsWith(TEMPORARY)) {
        return true;
      }
    }
    return false;
  }

  /** Returns the highest generation that has a file of this kind, or 0. */
  public long latest(Header.Kind kind) throws IOException {
    long latest = 0;
    for (String name : names(path)) {
      latest = name.endsWith(kind.suffix) ? Math.max(latest, generation(name)) : latest;
    }
    return latest;
  }

  /** Opens a file to read. One that is absent is {@link Damage}. */
  public FrameReader read(Header.Kind kind, long generation) throws IOException {
    return new FrameReader(file(kind, generation), kind, generation);
  }

  /** Starts a file. Only a journal has a {@code previousLength}. */
  public NewFile create(Header.Kind kind, long generation, long previousLength) throws IOException {
    return new NewFile(Header.create(kind, generation, previousLength), file(kind, generation));
  }

  /** Opens a journal that has just been made, to append to. */
  public Journal append(Header header) throws IOException {
    return append(header, Header.SIZE, Header.SIZE);
  }

  /**
   * Opens the journal that an earlier open has left, to append to.
   *
   * @param synced how much of it is known to be on disk
   * @param end where its frames end
   */
  public Journal resume(Header header, long synced, long end) throws IOException {
    if (end == Header.SIZE) {
      // Only a frame shows that the journal's name has reached the disk.
      syncNames(path);
    }
    return append(header, synced, end);
  }

  private Journal append(Header header, long synced, long end) throws IOException {
    Path journal = file(Header.Kind.JOURNAL, header.generation());
    return new Journal(journal, new RandomAccessFile(journal.toFile(), "rw"), header, synced, end);
  }

  /** Deletes the files before a generation, and all that were never finished. */
  public void deleteBefore(long generation) throws IOException {
    List<Path> stale = new ArrayList<>();
    for (String name : names(path)) {
      if (generation(name) > 0 && (generation(name) < generation || name.endsWith(TEMPORARY))) {
        stale.add(path.resolve(name));
      }
    }
    if (!stale.isEmpty()) {
      // What replaces them must be on disk first, even if an earlier process gave it its name.
      syncNames(path);
      for (Path file : stale) {
        Files.delete(file);
      }
      syncNames(path);
    }
  }

  /** Ends the store in one step, which needs no room on the disk. {@link #clear} must follow. */
  public void markDropped() throws IOException {
    boolean unused = path.resolve(DROPPED).toFile().createNewFile();
  }

  /** Deletes what is left of a dropped store, or of one that never came to be. */
  public void clear() throws IOException {
    deleteBefore(Long.MAX_VALUE);
    Files.deleteIfExists(path.resolve(DROPPED));
  }

  /** Returns how many bytes the disk still has room for. */
  public long room() {
    return path.toFile().getUsableSpace();
  }

  /** Unlocks the folder, and removes the lock file and any empty folder that opening made. */
  public void abandon() throws IOException {
    try (lock) {
      lock.delete();
    }
    for (Path folder : made) {
      boolean unused = folder.toFile().delete();
    }
  }

  /** Unlocks the folder, leaving it exactly as it was found. */
  public void withdraw() throws IOException {
    if (lock.created()) {
      abandon();
    } else {
      close();
    }
  }

  @Override
  public void close() throws IOException {
    lock.close();
  }

  /** Puts a folder's list of names on disk. */
  static void syncNames(Path folder) throws IOException {
    AsynchronousFileChannel channel;
    try {
      channel = AsynchronousFileChannel.open(folder, StandardOpenOption.READ);
    } catch (AccessDeniedException cannotOpenFolders) {
      // Windows has no way to sync a folder.
      return;
    }
    try (channel) {
      channel.force(true);
    }
  }

  /** Returns the path of a file, which may be absent. */
  public Path file(Header.Kind kind, long generation) {
    String number = Long.toString(generation);
    return path.resolve(PREFIX + "0".repeat(DIGITS - number.length()) + number + kind.suffix);
  }

  /** Returns the generation in the name of one of a store's files, and 0 for any other name. */
  private static long generation(String name) {
    int end = PREFIX.length() + DIGITS;
    if (!name.startsWith(PREFIX) || name.length() < end) {
      return 0;
    }
    for (int i = PREFIX.length(); i < end; i++) {
      if (name.charAt(i) < '0' || name.charAt(i) > '9') {
        return 0;
      }
    }
    String suffix = name.substring(end);
    for (Header.Kind kind : Header.Kind.values()) {
      if (suffix.equals(kind.suffix) || suffix.equals(kind.suffix + TEMPORARY)) {
        return Long.parseLong(name, PREFIX.length(), end, 10);
      }
    }
    return 0;
  }

  private static List<String> names(Path folder) throws IOException {
    List<String> names = new ArrayList<>();
    try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder)) {
      for (Path entry : entries) {
        names.add(entry.getFileName().toString());
      }
    } catch (DirectoryIteratorException e) {
      throw new IOException(e.getCause());
    }
    return names;
  }
}
