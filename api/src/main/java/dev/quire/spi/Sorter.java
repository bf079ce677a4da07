package dev.quire.spi;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * An external merge sort. Items stay on the heap up to half of a budget, and beyond that go to a
 * temporary file in sorted runs. Not thread-safe. A failure of that file is {@link
 * dev.quire.core.StoreUnavailable}.
 *
 * @param <T> the kind of item
 */
public final class Sorter<T> implements Iterable<T>, AutoCloseable {
  /** A twelfth of the heap, since a check has four sorters at work at once. */
  public static final long DEFAULT_BUDGET =
      Math.min(Runtime.getRuntime().maxMemory() / 12, 256L << 20);

  private static final int BLOCK_BYTES = 32 * 1024;

  /**
   * How a kind of item is sorted and stored. The order and the writer may be called on any thread.
   *
   * @param <T> the kind of item
   * @param order the order to give items back in
   * @param weight about how many bytes of heap an item takes
   * @param writer packs an item
   * @param reader unpacks it
   */
  public record Format<T>(
      Comparator<T> order,
      ToIntFunction<T> weight,
      BiConsumer<Packer, T> writer,
      Function<Unpacker, T> reader) {}

  private final Format<T> format;
  private final long budget;
  private List<T> held = new ArrayList<>();
  private long weight;
  private @Nullable SpillFile file;

  /** The spill that is under way. Until it ends, the two fields below are its own. */
  private CompletableFuture<?> spilling = CompletableFuture.completedFuture(null);

  private final List<List<SpillFile.Block>> runs = new ArrayList<>();

  /** The end of the last run, while later items may still extend that run. */
  private @Nullable T lastSpilled;

  /** Starts empty, and holds about {@code budget} bytes of items on the heap. */
  public Sorter(Format<T> format, long budget) {
    this.format = format;
    this.budget = budget;
  }

  /** Adds an item, which must not change from now on. */
  public void add(T item) {
    held.add(item);
    weight += format.weight().applyAsInt(item);
    if (weight > budget / 2) {
      spill();
    }
  }

  @Override
  public Iterator<T> iterator() {
    if (file == null) {
      held.sort(format.order());
      return held.iterator();
    }
    spill();
    awaitSpill();
    return new Merge(file);
  }

  @Override
  public void close() {
    held.clear();
    spilling.exceptionally(failure -> null).join();
    if (file != null) {
      file.close();
    }
  }

  /**
   * Has a thread of its own sort and write half of the budget, while the caller fills the other.
   */
  private void spill() {
    if (held.isEmpty()) {
      return;
    }
    awaitSpill();
    if (file == null) {
      file = new SpillFile();
    }
    SpillFile target = file;
    List<T> items = held;
    held = new ArrayList<>();
    weight = 0;
    spilling =
        CompletableFuture.runAsync(
            () -> write(items, target), task -> new Thread(task, "quire-sort").start());
  }

  private void awaitSpill() {
    try {
      spilling.join();
    } catch (CompletionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException failure ? failure : e;
    }
  }

  private void write(List<T> items, SpillFile target) {
    items.sort(format.order());
    if (lastSpilled == null || format.order().compare(lastSpilled, items.get(0)) > 0) {
      runs.add(new ArrayList<>());
    }
    List<SpillFile.Block> blocks = runs.get(runs.size() - 1);
    for (int i = 0; i < items.size(); ) {
      Packer block = new Packer(2 * BLOCK_BYTES);
      while (i < items.size() && block.size() < BLOCK_BYTES) {
        format.writer().accept(block, items.get(i++));
      }
      blocks.add(target.append(block.toBytes()));
    }
    lastSpilled = items.get(items.size() - 1);
  }

  private final class Merge implements Iterator<T> {
    private record Head<T>(T item, Supplier<@Nullable T> rest) {}

    private final PriorityQueue<Head<T>> heads =
        new PriorityQueue<>((a, b) -> format.order().compare(a.item(), b.item()));

    Merge(SpillFile file) {
      runs.forEach(run -> advance(new RunReader(file, run)));
    }

    @Override
    public boolean hasNext() {
      return !heads.isEmpty();
    }

    @Override
    public T next() {
      Head<T> head = heads.remove();
      advance(head.rest());
      return head.item();
    }

    private void advance(Supplier<@Nullable T> run) {
      T item = run.get();
      if (item != null) {
        heads.add(new Head<>(item, run));
      }
    }
  }

  private final class RunReader implements Supplier<@Nullable T> {
    private final SpillFile file;
    private final List<SpillFile.Block> run;
    private int nextBlock;
    private Unpacker block = new Unpacker(new byte[0]);

    RunReader(SpillFile file, List<SpillFile.Block> run) {
      this.file = file;
      this.run = run;
    }

    @Override
    public @Nullable T get() {
      if (block.remaining() == 0 && nextBlock < run.size()) {
        block = new Unpacker(file.read(run.get(nextBlock++)));
      }
      return block.remaining() == 0 ? null : format.reader().apply(block);
    }
  }
}
