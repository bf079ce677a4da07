package dev.quire.redis;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.quire.core.CommentId;
import dev.quire.core.Id;
import dev.quire.core.NodeId;
import dev.quire.core.PostId;
import dev.quire.post.Feed;
import dev.quire.redis.link.Layout;
import dev.quire.spi.Packer;
import dev.quire.spi.Position;
import dev.quire.spi.Unpacker;
import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongFunction;
import java.util.stream.Stream;
import java.util.zip.CRC32C;

/**
 * The keys of a namespace, and the names of the fields and members in them. The helpers in {@code
 * lib/} build the same names in Lua, and {@code docs/formats/redis-keys.md} describes them.
 *
 * <p>Users' text in a name ends with the byte 254, which UTF-8 never holds, so no text is a prefix
 * of another and no range reaches into a neighbour's.
 */
final class Keys {
  static final int FORMAT = 1;

  static final Layout LAYOUT =
      new Layout(
          Keys.class,
          FORMAT,
          Map.of(
              "records", "hash",
              "texts", "hash",
              "votes", "zset",
              "index", "zset",
              "trash", "zset",
              "undo", "hash",
              "changes", "stream"),
          Stream.of(
                  "store",
                  "records",
                  "changes",
                  "runs",
                  "votes",
                  "origins",
                  "tree",
                  "posts",
                  "comments",
                  "deletes",
                  "reading",
                  "snapshots")
              .map(name -> "lib/" + name + ".lua")
              .toList());

  static final int ID_SIZE = 6;
  static final int REF_SIZE = 1 + ID_SIZE;
  static final int RANK_SIZE = 7;
  static final int TEXT_END = 254;

  static final byte[] EMPTY = {};
  static final byte[] NO_REF = new byte[REF_SIZE];
  static final byte[] COUNTERS = {'i'};
  static final byte[] STATS = {'s'};

  /** Sorts after whatever follows a prefix. */
  static final byte[] LAST = {(byte) 255};

  private static final long RANK_BIAS = 1L << 52;

  private Keys() {}

  /** Starts a name with the letter of its kind. */
  static Packer name(char letter) {
    return new Packer(32).fixed(letter, 1);
  }

  /** Starts a name with a letter and a user's id or a tag. */
  static Packer name(char letter, String text) {
    return name(letter).raw(utf8(text)).fixed(TEXT_END, 1);
  }

  static byte[] utf8(String text) {
    return text.getBytes(UTF_8);
  }

  static String text(byte[] bytes, int from, int to) {
    return new String(bytes, from, to - from, UTF_8);
  }

  static byte[] ref(char letter, long id) {
    return new Packer(REF_SIZE).fixed(letter, 1).fixed(id, ID_SIZE).toBytes();
  }

  static byte[] ref(Id id) {
    return ref(id instanceof PostId ? 'p' : id instanceof CommentId ? 'c' : 'n', id.value());
  }

  static byte[] ref(Optional<? extends Id> id) {
    return id.isPresent() ? ref(id.get()) : NO_REF;
  }

  /** Reads the id of the ref that comes next; 0 for none. */
  static long id(Unpacker in) {
    in.fixed(1);
    return in.fixed(ID_SIZE);
  }

  /** Returns the id of the ref that starts a name or a head. */
  static long id(byte[] bytes) {
    return id(new Unpacker(bytes));
  }

  static <T> Optional<T> optionalId(long id, LongFunction<T> make) {
    return id == 0 ? Optional.empty() : Optional.of(make.apply(id));
  }

  /** Returns bytes that sort as the signed number does. */
  static byte[] rank(long number) {
    return new Packer(RANK_SIZE).fixed(number + RANK_BIAS, RANK_SIZE).toBytes();
  }

  /** Reads the rank and the id with which a member of a list ends. */
  static Position position(byte[] member, boolean ranked) {
    int size = REF_SIZE + (ranked ? RANK_SIZE : 0);
    Unpacker in = new Unpacker(member, member.length - size, member.length);
    return Position.of(ranked ? in.fixed(RANK_SIZE) - RANK_BIAS : 0, id(in));
  }

  /** Returns the end of the member that stands, or would stand, at a position. */
  static byte[] place(Position position, char letter, boolean ranked) {
    return new Packer(RANK_SIZE + REF_SIZE)
        .raw(ranked ? rank(position.rank()) : EMPTY)
        .raw(ref(letter, position.id()))
        .toBytes();
  }

  /** Returns the start of every member of a feed, which must not be {@link Feed#votedBy}. */
  static byte[] feed(Feed feed) {
    Packer scope =
        switch (feed.kind()) {
          case ALL -> name('a');
          case TAGGED -> name('t', feed.key());
          case IN -> name('d').raw(ref(NodeId.parse(feed.key())));
          case BY -> name('b', feed.key());
          case HIDDEN -> name('h');
          case VOTED_BY -> throw new IllegalArgumentException("Votes are kept in runs");
        };
    char list =
        switch (feed.order()) {
          case NEWEST -> feed.unansweredOnly() ? 'u' : 'n';
          case ACTIVE -> 'a';
          case TOP -> 's';
        };
    return scope.fixed(list, 1).toBytes();
  }

  static byte[] userName(String userId) {
    return name('u').raw(utf8(userId)).toBytes();
  }

  static byte[] usage(NodeId directory) {
    return name('g').raw(ref(directory)).toBytes();
  }

  /** Returns the 16 bits by which change entries tell caches of a tag without spelling it. */
  static int mark(String tag) {
    CRC32C crc = new CRC32C();
    crc.update(utf8(tag));
    return (int) crc.getValue() & 0xFFFF;
  }

  /** Returns a name as readable ASCII, for a message. */
  static String show(byte[] name) {
    StringBuilder out = new StringBuilder("\"");
    for (int i = 0; i < Math.min(name.length, 80); i++) {
      int b = name[i] & 0xFF;
      boolean plain = b >= ' ' && b <= '~' && b != '"' && b != '\\';
      out.append(plain ? Character.toString(b) : "\\x" + HexFormat.of().toHexDigits(name[i]));
    }
    return out.append(name.length > 80 ? "...\"" : "\"").toString();
  }
}
