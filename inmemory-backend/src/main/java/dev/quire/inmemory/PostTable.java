package dev.quire.inmemory;

import static java.util.Objects.requireNonNull;

import dev.quire.core.PostId;
import dev.quire.core.StoreDamaged;
import dev.quire.core.Vote;
import dev.quire.inmemory.collect.Rank;
import dev.quire.maintenance.Fact.PostFact;
import dev.quire.maintenance.Fact.PostRevision;
import dev.quire.post.TagCount;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Changes the posts in a draft, and every index and count that follows from them. */
final class PostTable {
  private PostTable() {}

  /** Returns a post that an edit names. Only a damaged journal names one that is absent. */
  static PostRecord stored(State state, PostId id) {
    PostRecord post = state.posts.get(id.value());
    if (post == null) {
      throw new StoreDamaged("a record refers to post " + id + ", which is absent");
    }
    return post;
  }

  static void put(State state, PostFact fact) {
    PostRecord before = state.posts.get(fact.post().value());
    PostRecord after = PostRecord.of(fact, before, state);
    if (before != null) {
      UserTable.uncredit(state, before);
      if (after.isTombstone()) {
        Reclaimer.discardRevisions(state, before);
        after.clearRevisions();
      }
    }
    UserTable.credit(state, after);
    state.lastPost = Math.max(state.lastPost, after.number);
    replace(state, before, after);
  }

  static void put(State state, PostRevision fact) {
    PostRecord before = stored(state, fact.post());
    PostRecord after = new PostRecord(before.view, before);
    String editor = fact.editor().orElse(null);
    UserTable.revise(
        state, after, new TextRecord.Version<>(fact.version(), editor, fact.time(), fact.text()));
    replace(state, before, after);
  }

  static void vote(State state, PostId id, String voter, Vote cast) {
    PostRecord before = stored(state, id);
    Vote standing = before.voteOf(voter);
    PostRecord after = before.withTally(before.tallyWith(standing, cast));
    UserTable.vote(state, after, voter, standing, cast);
    replace(state, before, after);
  }

  static void remove(State state, PostId id) {
    PostRecord post = stored(state, id);
    UserTable.uncredit(state, post);
    replace(state, post, null);
    Reclaimer.discard(state, post);
  }

  /** Stores a post in place of its earlier record. One of the two may be null. */
  static void replace(State state, @Nullable PostRecord before, @Nullable PostRecord after) {
    long id = requireNonNull(after == null ? before : after).number;
    state.posts = state.posts.with(id, after, state.owner);
    state.answers += shown(after).answerTotal() - shown(before).answerTotal();
    state.replies += shown(after).replyTotal() - shown(before).replyTotal();
    boolean sameHolders =
        before != null
            && after != null
            && before.view.hidden() == after.view.hidden()
            && directory(before) == directory(after)
            && Objects.equals(before.authorId(), after.authorId());
    if (!sameHolders) {
      hold(state, before, false);
      hold(state, after, true);
    }
    if (state.feedBuilder != null) {
      return;
    }
    Feeds.Place from = Feeds.Place.of(before);
    Feeds.Place to = Feeds.Place.of(after);
    if (!sameHolders || !from.sameAs(to) || !tags(before).equals(tags(after))) {
      state.all = state.all.moving(from, to);
      moveInTags(state, tags(before), from, tags(after), to);
      if (directory(before) == directory(after)) {
        moveInDirectory(state, directory(after), from, to);
      } else {
        moveInDirectory(state, directory(before), from, Feeds.Place.NOWHERE);
        moveInDirectory(state, directory(after), Feeds.Place.NOWHERE, to);
      }
    }
  }

  /** Adds a post to, or takes it from, the hidden feed, its author's and its directory's usage. */
  private static void hold(State state, @Nullable PostRecord post, boolean add) {
    if (post == null) {
      return;
    }
    Rank out = add ? null : post.key();
    Rank in = add ? post.key() : null;
    boolean hidden = post.view.hidden();
    if (hidden) {
      state.hiddenPosts = state.hiddenPosts.swap(out, in);
    }
    String author = post.authorId();
    if (author != null) {
      UserRecord user = UserTable.edit(state, author);
      if (hidden) {
        user.hiddenPosts = user.hiddenPosts.swap(out, in);
      } else {
        user.posts = user.posts.swap(out, in);
      }
    }
    if (post.view.directory().isPresent()) {
      int more = add ? 1 : -1;
      NodeTable.countPosts(state, post.view.directory().get(), hidden ? 0 : more, more);
    }
  }

  private static void moveInTags(
      State state, List<String> oldTags, Feeds.Place from, List<String> newTags, Feeds.Place to) {
    for (String tag : oldTags) {
      moveInTag(state, tag, from, newTags.contains(tag) ? to : Feeds.Place.NOWHERE);
    }
    for (String tag : newTags) {
      if (!oldTags.contains(tag)) {
        moveInTag(state, tag, Feeds.Place.NOWHERE, to);
      }
    }
  }

  private static void moveInTag(State state, String tag, Feeds.Place from, Feeds.Place to) {
    Feeds feeds = Feeds.orNone(state.tagged.get(tag));
    int before = feeds.size();
    feeds = feeds.moving(from, to);
    int after = feeds.size();
    state.tagged =
        after == 0
            ? state.tagged.remove(tag, state.owner)
            : state.tagged.put(tag, feeds, state.owner);
    if (before != after && before > 0) {
      state.tagsByUse = state.tagsByUse.remove(new TagCount(tag, before), state.owner);
    }
    if (before != after && after > 0) {
      state.tagsByUse = state.tagsByUse.add(new TagCount(tag, after), state.owner);
    }
  }

  private static void moveInDirectory(
      State state, long directory, Feeds.Place from, Feeds.Place to) {
    if (directory != 0) {
      Feeds feeds = Feeds.orNone(state.filed.get(directory)).moving(from, to);
      state.filed = state.filed.with(directory, feeds.size() == 0 ? null : feeds, state.owner);
    }
  }

  private static Discussion shown(@Nullable PostRecord post) {
    return post == null || post.view.hidden() ? Discussion.NONE : post.discussion;
  }

  private static List<String> tags(@Nullable PostRecord post) {
    return post == null || post.view.hidden() ? List.of() : post.view.tags();
  }

  private static long directory(@Nullable PostRecord post) {
    return post == null ? 0 : History.number(post.view.directory());
  }
}
