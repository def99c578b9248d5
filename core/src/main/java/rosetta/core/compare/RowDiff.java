package rosetta.core.compare;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.flink.util.MathUtils;
import rosetta.core.catalogue.Promise;
import rosetta.core.catalogue.Promise.Kind;
import rosetta.core.compare.Difference.Row;
import rosetta.core.output.PlainCsv;

/**
 * Compares two outputs under a promise, exactly and in bounded memory. It reads both in step and
 * holds only the rows that the other side has not reached yet. If those become too many, it starts
 * again, taking a share of the keys in each pass.
 */
public final class RowDiff {
  private static final int SHOWN = 5;
  private static final int MOST_HELD_ROWS = 500_000;
  private static final int MOST_SHARES = 1 << 12;

  /** CSV with a header, which can be read more than once. */
  public interface Table {
    InputStream open() throws IOException;
  }

  /** The number of rows on the left, which is complete only if there are no differences. */
  public record Outcome(long rows, List<Difference> differences) {}

  private final Kind kind;
  private final int[] compared;
  private final int[] key;
  private final int mostHeldRows;

  public RowDiff(List<String> columns, Promise promise) {
    this(columns, promise, MOST_HELD_ROWS);
  }

  RowDiff(List<String> columns, Promise promise, int mostHeldRows) {
    if (!columns.containsAll(promise.key()) || !columns.containsAll(promise.ignored())) {
      throw new IllegalStateException(promise + " names a column that is not among " + columns);
    }
    this.kind = promise.kind();
    this.compared =
        IntStream.range(0, columns.size())
            .filter(c -> !promise.ignored().contains(columns.get(c)))
            .toArray();
    this.key =
        kind == Kind.ANY_ORDER
            ? compared
            : promise.key().stream().mapToInt(columns::indexOf).toArray();
    this.mostHeldRows = mostHeldRows;
  }

  public Outcome compare(Table left, Table right) throws IOException {
    int shares = 1;
    int share = 0;
    while (true) {
      Pass pass = new Pass(shares, share);
      try (InputStream leftBytes = left.open();
          InputStream rightBytes = right.open()) {
        pass.run(new Side(leftBytes), new Side(rightBytes));
      }
      if (pass.overflowed) {
        shares *= 4;
        share = 0;
      } else if (!pass.differences.isEmpty() || ++share == shares) {
        return new Outcome(
            pass.rows,
            pass.differences.stream()
                .sorted(Comparator.comparingLong(Difference::position))
                .limit(SHOWN)
                .toList());
      }
    }
  }

  private static List<String> pick(Row row, int[] columns) {
    String[] picked = new String[columns.length];
    Arrays.setAll(picked, i -> row.cells().get(columns[i]));
    return Arrays.asList(picked);
  }

  private boolean same(Row left, Row right) {
    for (int column : compared) {
      if (!left.cells().get(column).equals(right.cells().get(column))) {
        return false;
      }
    }
    return true;
  }

  private static final class Side {
    final Iterator<String[]> records;
    final Map<List<String>, Deque<Row>> held = new HashMap<>();
    long read;

    Side(InputStream csv) {
      records = PlainCsv.read(csv).iterator();
      records.next();
    }
  }

  private final class Pass {
    final List<Difference> differences = new ArrayList<>();
    final int shares;
    final int share;
    int heldRows;
    long rows;
    boolean overflowed;

    Pass(int shares, int share) {
      this.shares = shares;
      this.share = share;
    }

    void run(Side left, Side right) {
      while (differences.size() < SHOWN) {
        if (heldRows > mostHeldRows && shares < MOST_SHARES) {
          overflowed = differences.isEmpty();
          return;
        }
        Row leftRow = next(left);
        Row rightRow = next(right);
        if (leftRow == null && rightRow == null) {
          rows = left.read;
          settle(left, right);
          return;
        }
        if (kind == Kind.FINAL) {
          keepLast(leftRow, left);
          keepLast(rightRow, right);
        } else if (heldRows > 0
            || leftRow == null
            || rightRow == null
            || !same(leftRow, rightRow)) {
          match(leftRow, left, right, true, rightRow == null);
          match(rightRow, right, left, false, leftRow == null);
        }
      }
    }

    private Row next(Side side) {
      while (side.records.hasNext()) {
        Row row = new Row(++side.read, Arrays.asList(side.records.next()));
        if (shares == 1 || MathUtils.murmurHash(pick(row, key).hashCode()) % shares == share) {
          return row;
        }
      }
      return null;
    }

    private void keepLast(Row row, Side side) {
      if (row != null) {
        Deque<Row> last = side.held.computeIfAbsent(pick(row, key), k -> new ArrayDeque<>(1));
        heldRows += last.poll() == null ? 1 : 0;
        last.add(row);
      }
    }

    private void match(Row row, Side own, Side other, boolean isLeft, boolean otherHasEnded) {
      if (row == null) {
        return;
      }
      List<String> group = pick(row, key);
      Deque<Row> waiting = other.held.get(group);
      if (waiting == null && otherHasEnded) {
        differences.add(isLeft ? Difference.of(row, null) : Difference.of(null, row));
        return;
      }
      if (waiting == null) {
        own.held.computeIfAbsent(group, k -> new ArrayDeque<>(1)).add(row);
        heldRows++;
        return;
      }
      Row counterpart = waiting.remove();
      heldRows--;
      if (waiting.isEmpty()) {
        other.held.remove(group);
      }
      if (!same(row, counterpart)) {
        differences.add(isLeft ? Difference.of(row, counterpart) : Difference.of(counterpart, row));
      }
    }

    /** What is still held at the end: unmatched rows, or each key's last row. */
    private void settle(Side left, Side right) {
      left.held.forEach(
          (group, leftRows) -> {
            Deque<Row> rightRows = right.held.getOrDefault(group, new ArrayDeque<>(1));
            for (Row row : leftRows) {
              Row counterpart = rightRows.poll();
              if (counterpart == null || !same(row, counterpart)) {
                differences.add(Difference.of(row, counterpart));
              }
            }
          });
      right
          .held
          .values()
          .forEach(rest -> rest.forEach(row -> differences.add(Difference.of(null, row))));
    }
  }
}
