package dev.quire.redis;

import dev.quire.core.InvalidInput;
import dev.quire.redis.link.Link;
import dev.quire.redis.link.Script;

/** A read that the cache may keep. It is its own key there, so it is an immutable record. */
interface Query<V> {
  /** Returns a script that ends in {@code with_news}. */
  Script script();

  /** Returns the script's own arguments, or throws {@link InvalidInput}. */
  Object[] arguments();

  /** Reads the script's reply, or throws what the read is refused with. */
  View<V> view(Reply reply);

  /** Runs the script with the two arguments of {@code with_news}. */
  default Reply run(Link link, byte[] since, long newsLimit) {
    return Reply.of(link.read(script(), since, newsLimit, arguments()));
  }

  default V readUncached(Link link) {
    return view(run(link, Keys.EMPTY, 1)).value();
  }
}
