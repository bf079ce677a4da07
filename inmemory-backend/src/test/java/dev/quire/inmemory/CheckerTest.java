package dev.quire.inmemory;

import static org.assertj.core.api.Assertions.assertThat;

import dev.quire.Quire;
import dev.quire.change.Change;
import dev.quire.core.Tally;
import dev.quire.inmemory.collect.IdMap;
import dev.quire.inmemory.collect.Rank;
import dev.quire.inmemory.collect.RankSet;
import dev.quire.maintenance.Fact;
import dev.quire.maintenance.RepairReport;
import dev.quire.post.PostDraft;
import dev.quire.post.TagCount;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each index and count is damaged in turn: check must see it, and repair must mend it. */
class CheckerTest {
  private static final Rank STRAY = new Rank(0, 999);

  static Stream<Named<Consumer<State>>> damages() {
    return Stream.of(
        Named.of("all", s -> s.all = Feeds.NONE),
        Named.of("top", s -> s.all = withStrayTop(s.all)),
        Named.of("tagged", s -> s.tagged = s.tagged.remove("c#", null)),
        Named.of("a tag's top", s -> s.tagged = s.tagged.put("c#", withStrayTop(s.all), null)),
        Named.of("stray tag", s -> s.tagged = s.tagged.put("stray", Feeds.NONE, null)),
        Named.of("tags by use", s -> s.tagsByUse = s.tagsByUse.add(new TagCount("c#", 9), null)),
        Named.of("filed", s -> s.filed = IdMap.empty()),
        Named.of("hidden posts", s -> s.hiddenPosts = s.hiddenPosts.add(STRAY)),
        Named.of("hidden comments", s -> s.hiddenComments = RankSet.EMPTY),
        Named.of("answers", s -> s.answers++),
        Named.of("replies", s -> s.replies--),
        Named.of("post counter", s -> s.lastPost = 0),
        Named.of("nodes", s -> s.nodes = s.nodes.with(s.lastNode, null, null)),
        Named.of("usage", s -> s.root = s.root.withPosts(1, 1)),
        Named.of("a listing", s -> s.root = withStaleListing(s.root)),
        Named.of("a listed answer", CheckerTest::outdateFirstAnswer),
        Named.of("posts by", s -> UserTable.edit(s, "ada").posts = RankSet.EMPTY),
        Named.of("hidden posts by", s -> UserTable.edit(s, "bob").hiddenPosts = RankSet.EMPTY),
        Named.of("comments by", s -> UserTable.edit(s, "bob").comments = RankSet.EMPTY),
        Named.of("post votes", s -> UserTable.edit(s, "bob").postVotes = RankSet.EMPTY),
        Named.of("comment votes", s -> UserTable.edit(s, "ada").commentVotes = RankSet.EMPTY),
        Named.of("edits", s -> UserTable.edit(s, "mod").edits = RankSet.EMPTY),
        Named.of("keys", s -> UserTable.edit(s, "ada").postKeys = UserRecord.STRANGER.postKeys),
        Named.of("score", s -> replaceFirstPost(s, s.posts.get(1).withTally(new Tally(7, 0)))),
        Named.of(
            "thread", s -> replaceFirstPost(s, s.posts.get(1).withDiscussion(Discussion.NONE, s))),
        Named.of(
            "a comment's replies",
            s ->
                s.comments =
                    s.comments.with(1, s.comments.get(1).withReplies(Siblings.NONE), null)));
  }

  @ParameterizedTest
  @MethodSource("damages")
  void checkFindsAndRepairMends(Consumer<State> damage) {
    Engine engine = new MemoryEngine(EveryEdit.CLOCK, 100);
    try (Quire quire = new InMemoryQuire(engine)) {
      EveryEdit.write(quire, "d", () -> {});
      quire.posts().create(Stores.ADA, PostDraft.of("The last"));
      List<Fact> facts = Stores.facts(quire);
      String cursor = quire.changes().latest();
      State damaged = engine.read().draft();
      damage.accept(damaged);
      engine.publish(damaged);

      RepairReport report = quire.maintenance().repair();

      assertThat(report.before().faults()).isNotEmpty();
      assertThat(report.after().faults()).isEmpty();
      assertThat(Stores.facts(quire)).isEqualTo(facts);
      assertThat(quire.changes().read(cursor, 5))
          .extracting(Change::kind)
          .containsExactly(Change.Kind.STORE_REPAIRED);
    }
  }

  private static Feeds withStrayTop(Feeds feeds) {
    return new Feeds(feeds.newest(), feeds.active(), feeds.top().add(STRAY), feeds.unanswered());
  }

  private static NodeRecord withStaleListing(NodeRecord node) {
    return new NodeRecord(
        node.name(),
        node.view(),
        node.content(),
        node.children(),
        node.listing().put(node.listing().keys().get(0), node.view(), null),
        node.directories(),
        node.files(),
        node.bytes(),
        node.posts(),
        node.filed(),
        node.depths());
  }

  /** Lists the answer at its right rank, but with other votes. */
  private static void outdateFirstAnswer(State state) {
    PostRecord post = state.posts.get(1);
    CommentRecord answer = state.comments.get(1);
    Tally other = new Tally(answer.view.up() + 1, answer.view.down() + 1);
    Discussion stale = post.discussion.replacing(answer, answer.withTally(other));
    replaceFirstPost(state, post.withDiscussion(stale, state));
  }

  private static void replaceFirstPost(State state, PostRecord post) {
    state.posts = state.posts.with(1, post, null);
  }
}
