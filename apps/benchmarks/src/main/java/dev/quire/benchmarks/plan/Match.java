package dev.quire.benchmarks.plan;

import static dev.quire.benchmarks.plan.Backend.FILE;
import static dev.quire.benchmarks.plan.Backend.MEMORY;
import static dev.quire.benchmarks.plan.Backend.REDIS;
import static dev.quire.benchmarks.plan.Contender.EMBEDDED_REDIS;
import static dev.quire.benchmarks.plan.Contender.EXPERT_JEDIS;
import static dev.quire.benchmarks.plan.Contender.H2;
import static dev.quire.benchmarks.plan.Contender.JEDIS_MOCK;
import static dev.quire.benchmarks.plan.Contender.JIMFS;
import static dev.quire.benchmarks.plan.Contender.QUIRE;
import static dev.quire.benchmarks.plan.Contender.QUIRE_UNCACHED;
import static dev.quire.benchmarks.plan.Contender.REDISSON;
import static dev.quire.benchmarks.plan.Contender.REDISSON_LOCAL;
import static dev.quire.benchmarks.plan.Contender.SPRING_DATA;
import static dev.quire.benchmarks.plan.Contender.SQLITE;
import static dev.quire.benchmarks.plan.Contender.TUNED_JEDIS;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Quire against some peers on one workload. */
public record Match(Backend backend, Workload workload, List<Peer> peers) {
  private static final double NONE = Double.NaN;

  /** The rows of {@code ratios.csv}. Writes come after reads, since they grow the store. */
  public static final List<Match> TABLE =
      List.of(
          of(REDIS, Workload.MEMORY, new Peer(EXPERT_JEDIS, 1.1)),
          of(
              REDIS,
              Workload.MIX,
              new Peer(EXPERT_JEDIS, 2, 3),
              new Peer(TUNED_JEDIS, 1.1, 1.5),
              new Peer(REDISSON, 4, 6),
              new Peer(SPRING_DATA, 10)),
          of(REDIS, Workload.MIX_STALE, new Peer(EXPERT_JEDIS, 10)),
          of(REDIS, Workload.GET_STALE, new Peer(REDISSON_LOCAL, 3)),
          of(REDIS, Workload.FEED_UNCACHED, new Peer(EXPERT_JEDIS, 1.4, 1)),
          of(REDIS, Workload.THREAD_UNCACHED, new Peer(EXPERT_JEDIS, 1.4, 1)),
          of(REDIS, Workload.VOTE, new Peer(REDISSON, 2), new Peer(EXPERT_JEDIS, 0.85)),
          of(REDIS, Workload.CREATE, new Peer(REDISSON, 2), new Peer(EXPERT_JEDIS, 0.85)),
          of(MEMORY, Workload.GET, new Peer(H2, 10)),
          of(MEMORY, Workload.FEED, new Peer(H2, 10)),
          of(MEMORY, Workload.THREAD, new Peer(H2, 10)),
          of(MEMORY, Workload.VOTE, new Peer(H2, 5)),
          of(MEMORY, Workload.CREATE, new Peer(H2, 5)),
          of(
              MEMORY,
              Workload.STARTUP,
              new Peer(H2, 2),
              new Peer(JEDIS_MOCK, 2),
              new Peer(EMBEDDED_REDIS, 2)),
          of(MEMORY, Workload.LIST, new Peer(JIMFS, 10)),
          of(MEMORY, Workload.STAT, new Peer(JIMFS, 2)),
          of(MEMORY, Workload.MOVE, new Peer(JIMFS, 2)),
          of(MEMORY, Workload.MKDIRS, new Peer(JIMFS, 2)),
          of(FILE, Workload.CREATE, new Peer(SQLITE, 1, 3)));

  /** The rows of {@code extras.csv}. The first needs two stores and JVMs with the same past. */
  public static final List<Match> EXTRAS =
      List.of(
          of(REDIS, Workload.NEVER_HITS, new Peer(QUIRE_UNCACHED, 0.9)),
          of(REDIS, Workload.PING),
          of(REDIS, Workload.MIX_P99, new Peer(EXPERT_JEDIS, NONE), new Peer(TUNED_JEDIS, NONE)),
          of(REDIS, Workload.PING_1MS),
          of(REDIS, Workload.MIX_1MS, new Peer(EXPERT_JEDIS, NONE), new Peer(TUNED_JEDIS, NONE)),
          of(REDIS, Workload.OTHERS_WRITE, new Peer(QUIRE_UNCACHED, 0.9)),
          of(MEMORY, Workload.MEMORY, new Peer(H2, NONE)));

  /** An alternative, with the ratio that Quire aims for on one thread and on many; NaN for none. */
  public record Peer(Contender contender, double alone, double together) {
    Peer(Contender contender, double target) {
      this(contender, target, target);
    }

    /** Returns the target for a number of threads. */
    public double target(int threads) {
      return threads == 1 ? alone : together;
    }
  }

  private static Match of(Backend backend, Workload workload, Peer... peers) {
    return new Match(backend, workload, List.of(peers));
  }

  /** Returns Quire and then the peers. With no peers it is the bare round trip, made by Jedis. */
  public List<Contender> contenders() {
    return peers.isEmpty()
        ? List.of(EXPERT_JEDIS)
        : Stream.concat(Stream.of(QUIRE), peers.stream().map(Peer::contender)).toList();
  }

  /** Returns a match for each peer. */
  public Stream<Match> pairs() {
    return peers.isEmpty()
        ? Stream.of(this)
        : peers.stream().map(peer -> new Match(backend, workload, List.of(peer)));
  }

  /** Keeps the peers that any {@code BACKEND[/WORKLOAD[/PEER]]} names; with no filter, all. */
  public Optional<Match> only(List<String> filters) {
    String name = backend.label() + "/" + workload.label();
    if (filters.isEmpty() || filters.contains(backend.label()) || filters.contains(name)) {
      return Optional.of(this);
    }
    List<Peer> named =
        peers.stream().filter(p -> filters.contains(name + "/" + p.contender().label())).toList();
    return named.isEmpty() ? Optional.empty() : Optional.of(new Match(backend, workload, named));
  }
}
