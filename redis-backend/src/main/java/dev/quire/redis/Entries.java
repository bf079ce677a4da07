package dev.quire.redis;

import dev.quire.core.Id;
import dev.quire.core.PostId;
import dev.quire.core.Vote;
import dev.quire.maintenance.Fact.CommentFact;
import dev.quire.maintenance.Fact.CommentRevision;
import dev.quire.maintenance.Fact.Counters;
import dev.quire.maintenance.Fact.NodeFact;
import dev.quire.maintenance.Fact.Origin;
import dev.quire.maintenance.Fact.PostFact;
import dev.quire.maintenance.Fact.PostRevision;
import dev.quire.maintenance.Fact.UserFact;
import dev.quire.maintenance.Fact.VoteFact;
import dev.quire.maintenance.Stats;
import dev.quire.post.PostText;
import dev.quire.redis.Heads.StoredRevision;
import dev.quire.spi.Derivation;
import dev.quire.spi.Derivation.CommentCounts;
import dev.quire.spi.Derivation.NodeCounts;
import dev.quire.spi.Derivation.PostCounts;
import dev.quire.spi.Packer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * The layout, as a function from derived facts to the fields and members that stand for them. A
 * load writes what it gives, and a check compares it with what the scripts have left.
 */
final class Entries implements Derivation.Sink {
  /** The size up to which votes share a field, as in {@code lib/votes.lua}. */
  private static final int SHARED_VOTE_BYTES = 768;

  /** Takes the entries. */
  interface Target {
    /** Takes an entry that holds facts and nothing derived from them. */
    void primary(Table table, byte[] name, Supplier<byte[]> value);

    /** Takes a field of {@code records} that is wholly or partly derived. */
    void field(byte[] name, byte[] value);

    /** Takes a member of {@code index}. */
    void member(byte[] name);

    /** Takes one id of a set that is kept in runs, after the set's prefix. */
    void inRun(byte[] prefixAndId);

    /** See {@link Derivation.Sink#fault}. */
    void fault(String message);
  }

  private final Target target;

  /** The votes so far on the last post or comment. */
  private byte[] voted = Keys.EMPTY;

  private Packer sharedVotes = new Packer(0);
  private boolean votesOverflow;

  Entries(Target target) {
    this.target = target;
  }

  @Override
  public void user(UserFact user) {
    byte[] field = Keys.userName(user.id());
    target.primary(Table.RECORDS, field, () -> Keys.utf8(user.name()));
  }

  @Override
  public void post(PostFact post, PostCounts counts) {
    byte[] ref = Keys.ref(post.post());
    target.field(ref, PostRecord.packHead(post, counts));
    post.text()
        .ifPresent(text -> target.primary(Table.TEXTS, ref, () -> PostRecord.packText(text)));
    origin(ref, post.origin());
    post.origin()
        .author()
        .ifPresent(user -> list(Keys.name('b', user).toBytes(), post.hidden() ? 'h' : 'n', ref));
    if (post.hidden()) {
      list(Keys.name('h').toBytes(), 'n', ref);
      return;
    }
    List<byte[]> scopes = new ArrayList<>(List.of(Keys.name('a').toBytes()));
    for (String tag : post.text().map(PostText::tags).orElse(List.of())) {
      scopes.add(Keys.name('t', tag).toBytes());
    }
    post.directory().ifPresent(id -> scopes.add(Keys.name('d').raw(Keys.ref(id)).toBytes()));
    for (byte[] scope : scopes) {
      list(scope, 'n', ref);
      rank(scope, 'a', post.activeAt().toEpochMilli(), ref);
      rank(scope, 's', counts.up() - counts.down(), ref);
      if (counts.answers() == 0) {
        list(scope, 'u', ref);
      }
    }
  }

  @Override
  public void comment(CommentFact comment, CommentCounts counts) {
    byte[] ref = Keys.ref(comment.id());
    Id parent = comment.parent().isPresent() ? comment.parent().get() : comment.post();
    target.field(
        ref,
        CommentRecord.packHead(
            comment.id(), comment.post(), parent, comment.hidden(), comment.origin(), counts));
    comment
        .text()
        .ifPresent(text -> target.primary(Table.TEXTS, ref, () -> CommentRecord.packText(text)));
    origin(ref, comment.origin());
    comment.origin().author().ifPresent(user -> inRun('C', user, comment.id()));
    if (comment.hidden()) {
      target.member(Keys.name('H').raw(ref).toBytes());
    }

    byte[] under = Keys.name('c').raw(Keys.ref(comment.post())).raw(Keys.ref(parent)).toBytes();
    if (counts.depth() > 0) {
      list(under, counts.shown() ? 'r' : 'R', ref);
      return;
    }
    list(under, counts.shown() ? 'a' : 'A', ref);
    rank(under, counts.shown() && !comment.hidden() ? 's' : 'S', counts.up() - counts.down(), ref);
    if (counts.shown() && comment.hidden()) {
      rank(under, 'm', 0, ref);
    }
  }

  private void origin(byte[] ref, Origin origin) {
    if (origin.requestKey().isPresent()) {
      byte[] author = Keys.name((char) ref[0], origin.author().orElseThrow()).toBytes();
      byte[] key = Keys.utf8(origin.requestKey().get());
      target.field(Keys.name('k').raw(author).raw(key).toBytes(), ref);
    }
    edit(origin.editor(), revisionField(ref, origin.version()));
  }

  @Override
  public void postRevision(PostRevision revision) {
    revision(
        revision.post(),
        new StoredRevision(revision.version(), revision.time(), revision.editor().orElse("")),
        () -> PostRecord.packText(revision.text()));
  }

  @Override
  public void commentRevision(CommentRevision revision) {
    revision(
        revision.comment(),
        new StoredRevision(revision.version(), revision.time(), revision.editor().orElse("")),
        () -> CommentRecord.packText(revision.text()));
  }

  private void revision(Id id, StoredRevision revision, Supplier<byte[]> text) {
    byte[] field = revisionField(Keys.ref(id), revision.version());
    target.primary(Table.RECORDS, field, revision::pack);
    target.primary(Table.TEXTS, field, text);
    target.member(Keys.name('r').raw(field).toBytes());
    edit(Heads.unlessEmpty(revision.editor()), field);
  }

  private void edit(Optional<String> editor, byte[] revisionField) {
    editor.ifPresent(user -> target.member(Keys.name('e', user).raw(revisionField).toBytes()));
  }

  private static byte[] revisionField(byte[] ref, long version) {
    return part(ref, 'r').fixed(version, Keys.ID_SIZE).toBytes();
  }

  @Override
  public void vote(VoteFact vote) {
    Id id = vote.comment().isPresent() ? vote.comment().get() : vote.post();
    inRun(id instanceof PostId ? 'P' : 'V', vote.user(), id);
    byte[] field = part(Keys.ref(id), 'v').toBytes();
    if (!Arrays.equals(field, voted)) {
      endVotes();
      voted = field;
    }
    byte[] user = Keys.utf8(vote.user());
    byte[] cast = vote.vote() == Vote.UP ? RecordCalls.UP : RecordCalls.DOWN;
    if (1 + sharedVotes.size() + user.length + 2 <= SHARED_VOTE_BYTES) {
      sharedVotes.raw(Keys.LAST).raw(user).raw(cast);
    } else {
      votesOverflow = true;
      byte[] member = new Packer(32).raw(field).raw(user).raw(cast).toBytes();
      target.primary(Table.VOTES, member, () -> Table.SCORE);
    }
  }

  private void endVotes() {
    if (voted.length > 0) {
      byte[] shared = new Packer(0).flag(votesOverflow).raw(sharedVotes.toBytes()).toBytes();
      target.primary(Table.RECORDS, voted, () -> shared);
    }
    sharedVotes = new Packer(64);
    votesOverflow = false;
  }

  @Override
  public void node(NodeFact node, NodeCounts counts) {
    byte[] ref = Keys.ref(node.id());
    target.field(ref, NodeRecord.packHead(node));
    if (!node.attributes().isEmpty()) {
      target.primary(Table.TEXTS, ref, () -> NodeRecord.packAttributes(node.attributes()));
    }
    if (node.content().isEmpty()) {
      counts(Keys.usage(node.id()), Counts.packUsage(counts));
    } else if (node.content().get().size() > 0) {
      target.primary(Table.TEXTS, part(ref, 'f').toBytes(), node.content().get()::bytes);
    }
    if (node.parent().isPresent()) {
      Packer child = new Packer(48).raw(Keys.ref(node.parent())).raw(Keys.utf8(node.name()));
      target.member(child.fixed(0, 1).raw(ref).toBytes());
    }
  }

  @Override
  public void tag(String name, long count) {
    counts(Keys.name('t', name).toBytes(), Counts.pack(count));
    target.member(Keys.name('#').raw(Keys.utf8(name)).toBytes());
    target.member(Keys.name('%').raw(Keys.rank(-count)).raw(Keys.utf8(name)).toBytes());
  }

  @Override
  public void end(Counters last, Stats stats) {
    endVotes();
    counts(
        Keys.COUNTERS, Counts.pack(last.post(), last.comment(), last.node(), last.nodeVersion()));
    counts(
        Keys.STATS,
        Counts.pack(stats.posts(), stats.answers(), stats.replies(), stats.hiddenPosts()));
  }

  @Override
  public void fault(String message) {
    target.fault(message);
  }

  private void counts(byte[] field, byte[] row) {
    if (row.length > 0) {
      target.field(field, row);
    }
  }

  private void list(byte[] prefix, char list, byte[] ref) {
    target.member(part(prefix, list).raw(ref).toBytes());
  }

  private void rank(byte[] prefix, char list, long rank, byte[] ref) {
    target.member(part(prefix, list).raw(Keys.rank(rank)).raw(ref).toBytes());
  }

  private void inRun(char set, String user, Id id) {
    target.inRun(Keys.name(set, user).fixed(id.value(), Keys.ID_SIZE).toBytes());
  }

  private static Packer part(byte[] prefix, char letter) {
    return new Packer(prefix.length + 16).raw(prefix).fixed(letter, 1);
  }
}
