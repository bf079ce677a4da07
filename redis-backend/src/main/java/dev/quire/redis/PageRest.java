package dev.quire.redis;

import dev.quire.redis.link.Command;
import dev.quire.redis.link.Link;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads the texts and the authors' names of a page of posts, after a script has read the heads.
 *
 * <p>Lua hashes and copies every byte that it handles, so in the script these would take the server
 * longer than all the rest, and longer than a second round trip does. Plain commands read them, and
 * the change stream then shows that they are still those of the script's moment.
 */
final class PageRest {
  /** The longest page that costs less in one step, at about two kilobytes a post. */
  static final int MOST_IN_SCRIPT = 8;

  /** The most writes between the two steps that are worth looking through. */
  private static final int MAX_NEWS = 256;

  private PageRest() {}

  /**
   * Returns the whole {@link Reply#records}, or null if a text or a name may have changed.
   *
   * @param news the end of the stream when the heads were read, the newest first
   */
  static @Nullable Reply read(Link link, Reply heads, Reply news) {
    if (news.size() == 0) {
      return null;
    }
    Notice then = new Notice(news.list(0));
    byte[][] refs = new byte[heads.size()][];
    byte[][] authors = new byte[heads.size()][];
    for (int i = 0; i < refs.length; i++) {
      refs[i] = Arrays.copyOf(heads.bytes(i), Keys.REF_SIZE);
      authors[i] = PostRecord.authorField(heads.bytes(i));
    }
    Reply replies =
        Reply.of(
            link.peekAll(
                Command.of("HMGET", link.key("texts"), refs, Keys.EMPTY),
                Command.of("HMGET", link.key("records"), authors, Keys.EMPTY),
                Lookout.newsSince(link, then.id, MAX_NEWS)));
    Reply texts = replies.list(0);
    Reply names = replies.list(1);
    // While a slot moves, a key may be on another server. Each has a field with an empty name.
    boolean keysFound = texts.optional(refs.length) != null && names.optional(refs.length) != null;
    return keysFound && isUnchanged(refs, then, replies.list(2))
        ? Reply.of(List.of(heads, texts, names))
        : null;
  }

  private static boolean isUnchanged(byte[][] refs, Notice then, Reply news) {
    for (int i = 0; i < news.size() - 1; i++) {
      Notice notice = new Notice(news.list(i));
      if (notice.sweeping
          || (!notice.changedOnlyCounts()
              && Arrays.stream(refs).anyMatch(ref -> Keys.id(ref) == notice.post))) {
        return false;
      }
    }
    return news.size() > 0 && then.isSameEntry(new Notice(news.last()));
  }
}
