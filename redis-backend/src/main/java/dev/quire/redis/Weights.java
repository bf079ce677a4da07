package dev.quire.redis;

import dev.quire.comment.Comment;
import dev.quire.core.Author;
import dev.quire.directory.Node;
import dev.quire.directory.NodePath;
import dev.quire.post.Post;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToLongFunction;

/** Estimates of the heap that results take. They err high. */
final class Weights {
  private static final int RECORD = 480;
  private static final int STRING = 48;

  private Weights() {}

  static long of(Post post) {
    long bytes = RECORD + of(post.title()) + of(post.body()) + of(post.attributes());
    for (String tag : post.tags()) {
      bytes += of(tag);
    }
    return bytes + of(post.author());
  }

  static long of(Comment comment) {
    return RECORD + of(comment.body()) + of(comment.attributes()) + of(comment.author());
  }

  static long of(Node node) {
    return RECORD / 2 + of(node.name()) + of(node.attributes());
  }

  static long of(NodePath path) {
    return sum(path.segments(), name -> of(name) + Long.BYTES);
  }

  /** The JVM keeps a string in a byte a character if all of it is Latin-1, and else in two. */
  static long of(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) > 0xFF) {
        return STRING + 2L * text.length();
      }
    }
    return STRING + (long) text.length();
  }

  static <T> long sum(List<T> items, ToLongFunction<T> weigher) {
    long bytes = STRING;
    for (T item : items) {
      bytes += weigher.applyAsLong(item);
    }
    return bytes;
  }

  private static long of(Optional<Author> author) {
    return author.isEmpty() ? 0 : 2L * (author.get().id().length() + author.get().name().length());
  }

  private static long of(Map<String, String> attributes) {
    long bytes = 0;
    for (Map.Entry<String, String> entry : attributes.entrySet()) {
      bytes += STRING + of(entry.getKey()) + of(entry.getValue());
    }
    return bytes;
  }
}
