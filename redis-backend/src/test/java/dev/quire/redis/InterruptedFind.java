package dev.quire.redis;

import dev.quire.core.PostId;
import dev.quire.post.Post;
import dev.quire.redis.link.Script;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;

/** Finds a post, and lets a test act between the server's first reply and the cache's fill. */
final class InterruptedFind implements Query<Optional<Post>> {
  private final PostQuery find;
  private final AtomicReference<Runnable> interruption = new AtomicReference<>(() -> {});

  InterruptedFind(PostId post) {
    find = new PostQuery(post.value(), 0);
  }

  void afterFirstRead(Runnable action) {
    interruption.set(action);
  }

  @Override
  public Script script() {
    return find.script();
  }

  @Override
  public Object[] arguments() {
    return find.arguments();
  }

  @Override
  public View<Optional<Post>> view(Reply reply) {
    interruption.getAndSet(() -> {}).run();
    return find.view(reply);
  }
}
