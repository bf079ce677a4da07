package dev.quire.redis;

import dev.quire.core.InvalidInput;
import dev.quire.core.QuireException;
import dev.quire.core.StoreUnavailable;
import dev.quire.maintenance.Fact;
import dev.quire.maintenance.Maintenance;
import dev.quire.maintenance.Stats;
import dev.quire.redis.link.Link;
import dev.quire.redis.link.Script;
import dev.quire.spi.Derivation;
import dev.quire.spi.FactSpool;
import dev.quire.spi.Packer;
import dev.quire.spi.Refusals;
import dev.quire.spi.Sorter;
import dev.quire.spi.Unpacker;
import java.util.Arrays;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** {@link Maintenance#load}: writes the {@link Entries} of sorted facts. */
final class Loader implements Entries.Target, AutoCloseable {
  private static final Script IS_EMPTY = Keys.LAYOUT.read("maintenance/is-empty.lua");

  /** Each member then goes in at the front of the sorted set, which halves the server's work. */
  private static final Sorter.Format<byte[]> DESCENDING =
      new Sorter.Format<>(
          (a, b) -> Arrays.compareUnsigned(b, a),
          Runs.FORMAT.weight(),
          Packer::bytes,
          Unpacker::bytes);

  private final LoadSteps steps;
  private final Sorter<byte[]> inRuns = new Sorter<>(Runs.FORMAT, Sorter.DEFAULT_BUDGET);
  private final Sorter<byte[]> members = new Sorter<>(DESCENDING, Sorter.DEFAULT_BUDGET);

  private Loader(Link link) {
    this.steps = new LoadSteps(link);
  }

  static Stats load(Link link, Stream<Fact> facts, LongConsumer progress) {
    refuseUnlessEmpty(link);
    try (FactSpool spool = FactSpool.of(facts)) {
      Link load = link.beginLoad().orElseThrow(Refusals::storeNotEmpty);
      Stats stats;
      try (Loader loader = new Loader(load)) {
        stats = Derivation.run(spool, new Entries(loader), progress);
        loader.finish();
      } catch (RuntimeException | Error e) {
        try {
          load.drop();
        } catch (QuireException stillMarked) {
          e.addSuppressed(stillMarked);
        }
        throw e;
      }
      // No drop if this fails: it may have been applied, and others may already have written.
      load.finishLoad();
      return stats;
    }
  }

  /** Spares reading the facts. {@link Link#beginLoad} decides, and takes over a dead load. */
  private static void refuseUnlessEmpty(Link link) {
    try {
      Reclaimer.drain(link);
      if (!Reply.of(link.read(IS_EMPTY)).flag(0)) {
        throw Refusals.storeNotEmpty();
      }
    } catch (StoreUnavailable perhapsLoading) {
      // An outage shows again when the load begins.
    }
  }

  @Override
  public void primary(Table table, byte[] name, Supplier<byte[]> value) {
    steps.add(table, name, value.get());
  }

  @Override
  public void field(byte[] name, byte[] value) {
    steps.add(Table.RECORDS, name, value);
  }

  @Override
  public void member(byte[] name) {
    members.add(name);
  }

  @Override
  public void inRun(byte[] prefixAndId) {
    inRuns.add(prefixAndId);
  }

  @Override
  public void fault(String message) {
    throw new InvalidInput(message);
  }

  private void finish() {
    Runs.join(inRuns, this::member);
    members.forEach(member -> steps.add(Table.INDEX, member, Table.SCORE));
    steps.finish();
  }

  @Override
  public void close() {
    try (inRuns;
        members) {
      steps.close();
    }
  }
}
