package dev.quire.inmemory;

import dev.quire.inmemory.collect.Rank;
import dev.quire.inmemory.collect.Sorted;
import org.jspecify.annotations.Nullable;

/**
 * Clears away what a delete leaves behind. The delete itself unlinks one record, after which no
 * read reaches what lay under it. The entries that those records have in store-wide indexes are
 * then removed in short batches. This changes no fact, so none of it is journalled.
 */
final class Reclaimer {
  private static final int BATCH = 500;

  private Reclaimer() {}

  /** Removes one discarded entry from the indexes, and discards what lay under it. */
  interface Sweep<K, V> {
    void run(State state, K key, V value);
  }

  /** A stack of work: the entries of a tree that come after a key, and then the rest. */
  record Garbage<K, V>(
      Sorted<K, V> entries, @Nullable K after, Sweep<K, V> sweep, @Nullable Garbage<?, ?> rest) {}

  static void discard(State state, PostRecord post) {
    discardVotesAndRevisions(state, post);
    discard(state, post.discussion.answers());
    discard(state, post.discussion.replies());
  }

  static void discard(State state, NodeRecord node) {
    push(
        state,
        node.listing(),
        null,
        (draft, name, view) -> NodeTable.sweep(draft, node.listed(name)));
  }

  private static void discard(State state, Siblings comments) {
    push(
        state,
        comments.stored(),
        null,
        (draft, key, view) -> discard(draft, CommentTable.sweep(draft, key).replies));
  }

  static void discardVotesAndRevisions(State state, TextRecord<?> record) {
    Rank key = record.key();
    boolean onPost = record instanceof PostRecord;
    push(
        state,
        record.votes,
        null,
        (draft, voter, vote) -> UserTable.dropVote(draft, voter, key, onPost));
    discardRevisions(state, record);
  }

  static <T> void discardRevisions(State state, TextRecord<T> record) {
    push(state, record.revisions, null, UserTable::dropRevision);
  }

  /** Does one batch in a draft. */
  static void step(State state) {
    for (int left = BATCH; left > 0 && state.garbage != null; ) {
      left -= sweep(state, state.garbage, left);
    }
  }

  /** Does all that is left, in a draft that nobody is waiting for. */
  static void finish(State state) {
    while (state.garbage != null) {
      step(state);
    }
  }

  private static <K, V> int sweep(State state, Garbage<K, V> garbage, int most) {
    state.garbage = garbage.rest;
    int[] swept = {0};
    garbage.entries.scan(
        garbage.after,
        true,
        (key, value) -> {
          boolean more = ++swept[0] < most;
          if (!more) {
            push(state, garbage.entries, key, garbage.sweep);
          }
          garbage.sweep.run(state, key, value);
          return more;
        });
    return swept[0];
  }

  private static <K, V> void push(
      State state, Sorted<K, V> entries, @Nullable K after, Sweep<K, V> sweep) {
    if (!entries.isEmpty()) {
      state.garbage = new Garbage<>(entries, after, sweep, state.garbage);
    }
  }
}
