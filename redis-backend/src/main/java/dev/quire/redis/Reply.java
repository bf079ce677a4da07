package dev.quire.redis;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.quire.core.QuireException;
import dev.quire.core.StoreDamaged;
import dev.quire.spi.Refusals;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a script or a command answered, as a list. A script's outcome starts with a short code. */
final class Reply {
  private final List<?> items;

  private Reply(List<?> items) {
    this.items = items;
  }

  /** Takes a single value as a list of one. */
  static Reply of(@Nullable Object raw) {
    return new Reply(raw instanceof List<?> list ? list : Collections.singletonList(raw));
  }

  /** The error for an index or a head that leads to something that is not there. */
  static StoreDamaged damaged(String what) {
    return new StoreDamaged(what + " is missing from the namespace; run check and repair");
  }

  int size() {
    return items.size();
  }

  String code() {
    return text(0);
  }

  boolean is(String code) {
    return code().equals(code);
  }

  String text(int index) {
    return new String(bytes(index), UTF_8);
  }

  byte[] bytes(int index) {
    byte[] bytes = optional(index);
    if (bytes == null) {
      throw damaged("a part of a listed record");
    }
    return bytes;
  }

  byte @Nullable [] optional(int index) {
    return (byte[]) items.get(index);
  }

  long number(int index) {
    return (Long) items.get(index);
  }

  boolean flag(int index) {
    return number(index) != 0;
  }

  Reply list(int index) {
    return items.get(index) instanceof Reply list ? list : of(items.get(index));
  }

  Reply last() {
    return list(size() - 1);
  }

  /** Returns a copy with one of its lists replaced. */
  Reply with(int index, Reply list) {
    List<Object> copy = new ArrayList<>(items);
    copy.set(index, list);
    return new Reply(copy);
  }

  /** Makes something of a head, a text that a tombstone lacks, and a name that may be absent. */
  interface RecordReader<T> {
    T read(byte[] head, byte @Nullable [] text, byte @Nullable [] name);
  }

  /** Reads three lists of one length: heads, texts and users' names. */
  <T> List<T> records(RecordReader<T> reader) {
    int count = list(0).size();
    List<T> records = new ArrayList<>(count);
    for (int i = 0; i < count; i++) {
      records.add(record(i, reader));
    }
    return records;
  }

  /** Reads one of the {@link #records}. */
  <T> T record(int index, RecordReader<T> reader) {
    return reader.read(list(0).bytes(index), list(1).optional(index), list(2).optional(index));
  }

  /** The error for a code that the caller has no meaning of its own for. */
  QuireException refusal() {
    return switch (code()) {
      case "forgetting" -> Refusals.beingForgotten();
      case "no-ids" -> Refusals.outOfIds();
      case "no-counters" -> damaged("the record of id counters");
      default -> new StoreDamaged("a script gave the unknown outcome " + Keys.show(bytes(0)));
    };
  }
}
