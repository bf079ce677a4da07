package dev.quire.inmemory;

import static java.util.Objects.requireNonNull;

import dev.quire.core.NodeId;
import dev.quire.inmemory.collect.Rank;
import dev.quire.inmemory.collect.RankSet;
import dev.quire.post.TagCount;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Makes all the feeds of a draft at once, by sorting. Where many posts come together, that is
 * several times faster than keeping the feeds in order after each.
 */
final class FeedBuilder {
  private final State state;
  private final Map<String, String> knownTags = new HashMap<>();

  /** Stops the upkeep of an empty draft's feeds until {@link #finish}. */
  FeedBuilder(State state) {
    this.state = state;
    state.feedBuilder = this;
  }

  /** Returns the same tags, as strings that other posts share. */
  List<String> shared(List<String> tags) {
    String[] shared = new String[tags.size()];
    for (int i = 0; i < shared.length; i++) {
      shared[i] = knownTags.computeIfAbsent(tags.get(i), tag -> tag);
    }
    return List.of(shared);
  }

  void finish() {
    Keys all = new Keys();
    Map<String, Keys> tagged = new HashMap<>();
    Map<NodeId, Keys> filed = new HashMap<>();
    state
        .posts
        .values()
        .filter(post -> !post.view.hidden())
        .forEachOrdered(
            post -> {
              Feeds.Place place = Feeds.Place.of(post);
              all.add(place);
              for (String tag : post.view.tags()) {
                tagged.computeIfAbsent(tag, absent -> new Keys()).add(place);
              }
              post.view
                  .directory()
                  .ifPresent(in -> filed.computeIfAbsent(in, absent -> new Keys()).add(place));
            });
    state.all = all.toFeeds();
    tagged.forEach(
        (tag, keys) -> {
          state.tagged = state.tagged.put(tag, keys.toFeeds(), state.owner);
          state.tagsByUse = state.tagsByUse.add(new TagCount(tag, keys.newest.size()), state.owner);
        });
    filed.forEach(
        (in, keys) -> state.filed = state.filed.with(in.value(), keys.toFeeds(), state.owner));
    state.feedBuilder = null;
  }

  /** The keys of one set of posts, which are added in the order of their ids. */
  private static final class Keys {
    final List<Rank> newest = new ArrayList<>();
    final List<Rank> active = new ArrayList<>();
    final List<Rank> top = new ArrayList<>();
    final List<Rank> unanswered = new ArrayList<>();

    void add(Feeds.Place place) {
      newest.add(requireNonNull(place.newest()));
      active.add(requireNonNull(place.active()));
      top.add(requireNonNull(place.top()));
      if (place.unanswered() != null) {
        unanswered.add(place.unanswered());
      }
    }

    Feeds toFeeds() {
      active.sort(Rank.ORDER);
      top.sort(Rank.ORDER);
      return new Feeds(
          RankSet.ofSorted(newest),
          RankSet.ofSorted(active),
          RankSet.ofSorted(top),
          RankSet.ofSorted(unanswered));
    }
  }
}
