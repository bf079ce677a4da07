package dev.quire.redis;

import dev.quire.core.Author;
import dev.quire.core.CommentId;
import dev.quire.core.NodeId;
import dev.quire.core.PostId;
import dev.quire.maintenance.Fact.PostFact;
import dev.quire.post.Post;
import dev.quire.post.PostText;
import dev.quire.redis.Heads.StoredOrigin;
import dev.quire.spi.Derivation.PostCounts;
import dev.quire.spi.Packer;
import dev.quire.spi.Unpacker;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A post's head, which is small and changes with every vote, and the form of its text. */
record PostRecord(Summary summary, StoredOrigin origin) {
  /**
   * The start of a head: all that decides a post's place in the feeds but its tags, and all that
   * can change without an edit. Change entries carry it.
   */
  record Summary(
      long id,
      boolean hidden,
      boolean acceptedShown,
      long activeAt,
      long up,
      long down,
      long answers,
      long accepted,
      long directory) {

    static Summary read(Unpacker in) {
      return new Summary(
          Keys.id(in),
          in.flag(),
          in.flag(),
          Heads.millis(in),
          in.fixed(Heads.COUNT_SIZE),
          in.fixed(Heads.COUNT_SIZE),
          in.fixed(Heads.COUNT_SIZE),
          Keys.id(in),
          Keys.id(in));
    }

    Optional<CommentId> shownAnswer() {
      return Keys.optionalId(acceptedShown ? accepted : 0, CommentId::of);
    }

    /** Returns an earlier copy of this post with these counts. */
    Post patch(Post post) {
      return new Post(
          post.id(),
          post.title(),
          post.body(),
          post.tags(),
          post.attributes(),
          post.author(),
          post.createdAt(),
          post.editedAt(),
          Instant.ofEpochMilli(activeAt),
          up,
          down,
          up - down,
          answers,
          shownAnswer(),
          post.version(),
          post.directory(),
          post.hidden(),
          post.deleted());
    }
  }

  static PostRecord read(byte[] head) {
    Unpacker in = new Unpacker(head);
    Summary summary = Summary.read(in);
    in.fixed(Heads.COUNT_SIZE); // The replies, which only the scripts need.
    return new PostRecord(summary, StoredOrigin.read(in));
  }

  /** Returns the field of {@code records} that holds the name of a head's author. */
  static byte[] authorField(byte[] head) {
    return Keys.userName(read(head).origin.author());
  }

  static Post post(byte[] head, byte @Nullable [] text, byte @Nullable [] name) {
    PostRecord record = read(head);
    return record.toPost(text, Heads.author(record.origin.author(), name));
  }

  Post toPost(byte @Nullable [] text, Optional<Author> author) {
    Unpacker in = origin.tombstone() ? new Unpacker(new byte[4]) : Heads.text(text);
    return new Post(
        PostId.of(summary.id),
        in.text(),
        in.text(),
        in.texts(),
        in.attributes(),
        author,
        origin.createdAt(),
        origin.editedAt(),
        Instant.ofEpochMilli(summary.activeAt),
        summary.up,
        summary.down,
        summary.up - summary.down,
        summary.answers,
        summary.shownAnswer(),
        origin.version(),
        Keys.optionalId(summary.directory, NodeId::of),
        summary.hidden,
        origin.tombstone());
  }

  PostFact toFact(byte @Nullable [] text) {
    return new PostFact(
        PostId.of(summary.id),
        origin.tombstone() ? Optional.empty() : Optional.of(readText(text)),
        origin.toFact(),
        Instant.ofEpochMilli(summary.activeAt),
        Keys.optionalId(summary.accepted, CommentId::of),
        Keys.optionalId(summary.directory, NodeId::of),
        summary.hidden);
  }

  static byte[] packHead(PostFact post, PostCounts counts) {
    Packer out = new Packer(160).raw(Keys.ref(post.post()));
    out.flag(post.hidden()).flag(counts.acceptedShown());
    Heads.putTime(out, post.activeAt());
    out.fixed(counts.up(), Heads.COUNT_SIZE).fixed(counts.down(), Heads.COUNT_SIZE);
    out.fixed(counts.answers(), Heads.COUNT_SIZE);
    out.raw(Keys.ref(post.acceptedAnswer())).raw(Keys.ref(post.directory()));
    out.fixed(counts.replies(), Heads.COUNT_SIZE);
    Heads.putOrigin(out, post.origin());
    List<String> tags = post.text().map(PostText::tags).orElse(List.of());
    Heads.putString(out, packScopes(tags));
    Heads.putString(out, packMarks(tags));
    return out.toBytes();
  }

  /** Returns the tags as the scripts need them: each as the start of its feeds' members. */
  static byte[] packScopes(List<String> tags) {
    Packer out = new Packer(64);
    tags.forEach(tag -> out.raw(Keys.name('t', tag).toBytes()));
    return out.toBytes();
  }

  static byte[] packMarks(List<String> tags) {
    Packer out = new Packer(2 * tags.size());
    tags.forEach(tag -> out.fixed(Keys.mark(tag), 2));
    return out.toBytes();
  }

  static byte[] packText(PostText text) {
    return new Packer(text.title().length() + text.body().length() + 96)
        .text(text.title())
        .text(text.body())
        .texts(text.tags())
        .attributes(text.attributes())
        .toBytes();
  }

  static PostText readText(byte @Nullable [] text) {
    Unpacker in = Heads.text(text);
    return new PostText(in.text(), in.text(), in.texts(), in.attributes());
  }
}
