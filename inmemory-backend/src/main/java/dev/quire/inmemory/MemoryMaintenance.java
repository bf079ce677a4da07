package dev.quire.inmemory;

import dev.quire.change.Change;
import dev.quire.core.Checks;
import dev.quire.maintenance.CheckReport;
import dev.quire.maintenance.Export;
import dev.quire.maintenance.Fact;
import dev.quire.maintenance.Fact.UserFact;
import dev.quire.maintenance.Maintenance;
import dev.quire.maintenance.RepairReport;
import dev.quire.maintenance.Stats;
import dev.quire.maintenance.Texts;
import dev.quire.spi.Derivation;
import dev.quire.spi.FactSpool;
import dev.quire.spi.Refusals;
import java.util.function.LongConsumer;
import java.util.stream.Stream;

/** Work on the store as a whole. What only reads works on one state, and so stops no writer. */
final class MemoryMaintenance implements Maintenance {
  private final Engine engine;

  MemoryMaintenance(Engine engine) {
    this.engine = engine;
  }

  @Override
  public Stats stats() {
    return engine.read().stats();
  }

  @Override
  public boolean rename(String userId, String name) {
    UserFact renamed = new UserFact(userId, name);
    return engine.write(
        tx -> {
          UserRecord user = tx.state.user(userId);
          if (user.author.isEmpty() || user.forgetting || user.isNamed(name)) {
            return false;
          }
          tx.put(renamed);
          tx.log(Change.Kind.USER_RENAMED);
          return true;
        });
  }

  @Override
  public boolean forget(String userId, Texts texts) {
    return Forgetter.run(
        engine, Checks.userId(userId), Checks.present("what to do with the texts", texts));
  }

  @Override
  public Export export() {
    return new Exporter(engine.readForCursor());
  }

  @Override
  public Stats load(Stream<Fact> facts, LongConsumer progress) {
    Checks.present("the stream of facts", facts);
    Checks.present("the progress listener", progress);
    State empty = engine.read();
    checkEmpty(empty);
    try (FactSpool spool = FactSpool.of(facts)) {
      Loader loader = new Loader(new State(History.fresh(empty.history.retention())));
      return engine
          .load(
              MemoryMaintenance::checkEmpty,
              () -> {
                Derivation.run(spool, loader, progress);
                return loader.finish();
              })
          .stats();
    }
  }

  private static void checkEmpty(State state) {
    if (state.all.size() + state.hiddenPosts.size() > 0
        || state.users.values().anyMatch(user -> user.author.isPresent())
        || !state.root.listing().isEmpty()
        || !state.root.view().attributes().isEmpty()) {
      throw Refusals.storeNotEmpty();
    }
  }

  @Override
  public CheckReport check() {
    return Checker.check(engine.read(), engine.warnings());
  }

  @Override
  public RepairReport repair() {
    CheckReport before = check();
    if (before.clean()) {
      return new RepairReport(before, before);
    }
    // Indexes are never stored, so only a defect gets here. One step mends it, whatever its size.
    engine.write(
        tx -> {
          tx.state = Checker.rebuilt(tx.state);
          tx.log(Change.Kind.STORE_REPAIRED);
          return true;
        });
    return new RepairReport(before, check());
  }

  @Override
  public void drop() {
    engine.drop();
  }
}
