package dev.quire.inmemory.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A sync has failed, so the system's cache holds two frames that the disk does not. */
class JournalTest {
  private static final Header HEADER = new Header(Header.Kind.JOURNAL, 1, 0, 0);

  private Path cache;
  private byte[] disk;

  @BeforeEach
  void loseTwoFrames(@TempDir Path folder) throws IOException {
    cache = Files.write(folder.resolve("journal"), HEADER.toBytes());
    try (Journal journal = open(Header.SIZE, Header.SIZE)) {
      journal.append(List.of(new byte[] {1}), 0);
      journal.sync();
      disk = Arrays.copyOf(Files.readAllBytes(cache), 1000);
      journal.append(List.of(new byte[] {2}), 0);
      journal.append(List.of(new byte[] {3}), 0);
    }
  }

  @Test
  void theNextOpenWritesThemAgainBeforeItAppends() throws IOException {
    FrameReader found = readToTheEnd();
    long end;
    try (Journal journal = new Journal(cache, mirrored(), HEADER, found.synced(), found.offset())) {
      journal.append(List.of(new byte[] {4}), 0);
      journal.sync();
      end = journal.end();
    }
    disk = Arrays.copyOf(disk, (int) end);
    reboot();
    assertThat(readToTheEnd().atEnd()).isTrue();
    assertThat(Frames.payloads(cache)).containsExactly(1, 2, 3, 4);
  }

  @Test
  void anOpenIsRefusedIfTheyLeaveTheCacheAfterItHasReadThem() throws IOException {
    FrameReader found = readToTheEnd();
    reboot();
    assertThatThrownBy(() -> open(found.synced(), found.offset()))
        .isInstanceOf(IOException.class)
        .hasMessageContaining("open the store again");
    assertThat(cache).hasBinaryContent(disk);
  }

  @Test
  void aDiskThatRefusesThemLeavesTheJournalOpenButFailed() throws IOException {
    FrameReader found = readToTheEnd();
    RandomAccessFile refusing = new RandomAccessFile(cache.toFile(), "r");
    try (Journal journal = new Journal(cache, refusing, HEADER, found.synced(), found.offset())) {
      assertThat(journal.failure()).isNotNull();
    }
  }

  @Test
  void noLaterSyncSucceeds() throws IOException {
    FrameReader found = readToTheEnd();
    try (Journal journal = open(found.synced(), found.offset())) {
      journal.append(List.of(new byte[] {4}), 0);
      journal.fail(new IOException("Input/output error"));
      assertThatThrownBy(journal::sync).hasMessage("Input/output error");
    }
  }

  private Journal open(long synced, long end) throws IOException {
    return new Journal(cache, new RandomAccessFile(cache.toFile(), "rw"), HEADER, synced, end);
  }

  /** Opens the file so that what is written from now on, and only that, reaches the disk. */
  private RandomAccessFile mirrored() throws IOException {
    return new RandomAccessFile(cache.toFile(), "rw") {
      @Override
      public void write(byte[] bytes) throws IOException {
        write(bytes, 0, bytes.length);
      }

      @Override
      public void write(byte[] bytes, int start, int length) throws IOException {
        System.arraycopy(bytes, start, disk, (int) getFilePointer(), length);
        super.write(bytes, start, length);
      }
    };
  }

  private void reboot() throws IOException {
    Files.write(cache, disk);
  }

  private FrameReader readToTheEnd() throws IOException {
    try (FrameReader reader = new FrameReader(cache, Header.Kind.JOURNAL, 1)) {
      while (reader.next() != null) {
        assertThat(reader.synced()).isLessThan(reader.offset());
      }
      return reader;
    }
  }
}
