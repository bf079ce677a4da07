package dev.quire.benchmarks.worker;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.quire.benchmarks.data.Corpus;
import dev.quire.benchmarks.data.Site;
import dev.quire.benchmarks.plan.Backend;
import dev.quire.benchmarks.plan.Contender;
import dev.quire.benchmarks.plan.Unit;
import dev.quire.benchmarks.plan.Workload;
import dev.quire.redis.CacheStats;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.results.BenchmarkResultMetaData;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/**
 * Answers each request on standard input with one line, the words of both parted by tabs.
 *
 * <p>JMH's own forks would load the data and warm up anew for every turn, so contenders could not
 * take turns. This JVM is the fork: it serves one contender, and JMH runs inside it.
 */
public final class Worker {
  private static final AtomicLong SEEDS = new AtomicLong(100);
  private static volatile @Nullable Subject subject;

  private Workload workload = Workload.MIX;

  private Worker() {}

  /** Serves until standard input ends. */
  public static void main(String[] args) {
    PrintStream replies = System.out;
    System.setOut(System.err);
    Worker worker = new Worker();
    int status = 1;
    try {
      BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, UTF_8));
      for (String line = requests.readLine(); line != null; line = requests.readLine()) {
        replies.println(
            worker
                .answer(line.split("\t", -1))
                .map(String::valueOf)
                .collect(Collectors.joining("\t")));
      }
      status = 0;
    } catch (IOException | RunnerException | RuntimeException | Error e) {
      System.getLogger("benchmarks").log(System.Logger.Level.ERROR, "The worker failed", e);
    } finally {
      System.exit(status); // Some peers' threads would keep the JVM alive.
    }
  }

  static Subject subject() {
    return Objects.requireNonNull(subject, "no contender is loaded: start apps/benchmarks/run");
  }

  static SplittableRandom random() {
    return new SplittableRandom(SEEDS.incrementAndGet());
  }

  private Stream<?> answer(String[] request) throws RunnerException {
    return switch (request[0]) {
      case "site" -> {
        Site site =
            Site.of(new Corpus(Path.of(request[2])).samples(), Integer.parseInt(request[3]));
        yield tour(
            new ForumSubject(
                Backend.valueOf(request[4]), Contender.valueOf(request[1]), site, request[5]));
      }
      case "tree" ->
          tour(
              new TreeSubject(
                  Contender.valueOf(request[1]), new Corpus(Path.of(request[2])).files()));
      case "heap" -> Stream.of(((ForumSubject) subject()).heapBytes);
      case "begin" -> {
        workload = Workload.valueOf(request[1]);
        subject().begin(workload, request[2]);
        yield Stream.of("ready");
      }
      case "time" -> time(Integer.parseInt(request[1]), Long.parseLong(request[2]));
      default -> throw new IllegalArgumentException("unknown request " + request[0]);
    };
  }

  /** Returns each call of the tour with a hash of its result. */
  private static Stream<String> tour(Subject loaded) {
    subject = loaded;
    return loaded.tour().stream()
        .map(line -> line.substring(0, line.indexOf('\t')) + " #" + line.hashCode());
  }

  /** Runs one iteration, and returns its figure, the JIT's milliseconds, and hits and misses. */
  private Stream<Number> time(int threads, long millis) throws RunnerException {
    boolean latency = workload.unit() == Unit.P99;
    CompilationMXBean jit = ManagementFactory.getCompilationMXBean();
    long compiling = jit.getTotalCompilationTime();
    CacheStats before = subject().cacheStats();
    RunResult result =
        new Runner(
                new OptionsBuilder()
                    .include(workload.method() + "$")
                    .mode(latency ? Mode.SampleTime : Mode.Throughput)
                    .timeUnit(latency ? TimeUnit.MICROSECONDS : TimeUnit.SECONDS)
                    .forks(0)
                    .threads(threads)
                    .warmupIterations(0)
                    .measurementIterations(1)
                    .measurementTime(TimeValue.milliseconds(millis))
                    .shouldFailOnError(true)
                    .verbosity(VerboseMode.SILENT)
                    .build())
            .runSingle();
    CacheStats after = subject().cacheStats();
    compiling = jit.getTotalCompilationTime() - compiling;
    subject().tidy();
    double figure =
        latency ? result.getPrimaryResult().getStatistics().getPercentile(99) : rate(result);
    return Stream.of(
        figure, compiling, after.hits() - before.hits(), after.misses() - before.misses());
  }

  /**
   * Returns all threads' operations for each second of the iteration. JMH's score adds up each
   * thread's rate by its own clock, which a thread that waits behind an unfair lock starts late:
   * its one operation would then count as if it had run at that pace all along.
   */
  private static double rate(RunResult result) {
    BenchmarkResultMetaData run = result.getBenchmarkResults().iterator().next().getMetadata();
    return 1000.0 * run.getMeasurementOps() / (run.getStopTime() - run.getMeasurementTime());
  }
}
