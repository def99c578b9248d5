package rosetta.core.input;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.flink.connector.base.source.reader.synchronization.FutureCompletingBlockingQueue;
import org.apache.flink.types.Either;
import rosetta.core.UsageException;
import rosetta.core.input.TextPlace.Part;
import rosetta.core.rows.RowType;

/** Reads and parses a place on a thread of its own, since a Flink task must never block. */
final class ReadAhead<T> implements Runnable, RowHandler {
  private static final int BATCH_ROWS = 2048;

  sealed interface Batch<T> {}

  /** The file is null where it cannot be read again. */
  record Rows<T>(List<Either<BadRow, T>> rows, String file, long lastLine) implements Batch<T> {}

  record End<T>() implements Batch<T> {}

  record Failure<T>(Throwable cause) implements Batch<T> {}

  final FutureCompletingBlockingQueue<Batch<T>> batches = new FutureCompletingBlockingQueue<>(4);

  private final TextPlace place;
  private final Schema schema;
  private final RowBuilder<T> builder;
  private final Map<String, Long> linesRead;
  private List<Either<BadRow, T>> rows = new ArrayList<>(BATCH_ROWS);
  private String file;
  private long lastLine;

  ReadAhead(TextPlace place, RowType<T> type, Schema schema, Map<String, Long> linesRead) {
    this.place = place;
    this.schema = schema;
    this.builder = new RowBuilder<>(type, schema);
    this.linesRead = new HashMap<>(linesRead);
  }

  @Override
  public void run() {
    Batch<T> last = new End<>();
    try {
      place.read(this::read);
    } catch (Throwable failure) {
      last = new Failure<>(failure);
    }
    try {
      batches.put(0, last);
    } catch (InterruptedException closed) {
      Thread.currentThread().interrupt();
    }
  }

  private void read(Part part) {
    file = part.replayable() ? part.name() : null;
    lastLine = linesRead.getOrDefault(file, 0L);
    InputStream bytes = part.replayable() ? part.bytes() : handingOverBeforeAWait(part.bytes());
    new TableReader(part.name(), schema, this).read(bytes);
    handOver();
    linesRead.put(file, lastLine);
  }

  @Override
  public void row(Cells cells, long line) {
    if (line > lastLine) {
      add(Either.Right(builder.build(cells)), line);
    }
  }

  @Override
  public void bad(BadRow row) {
    if (!schema.options().skipBadRows()) {
      throw new UsageException(row.message());
    }
    if (row.line() > lastLine) {
      add(Either.Left(row), row.line());
    }
  }

  private void add(Either<BadRow, T> row, long line) {
    rows.add(row);
    lastLine = line;
    if (rows.size() == BATCH_ROWS) {
      handOver();
    }
  }

  private void handOver() {
    if (rows.isEmpty()) {
      return;
    }
    try {
      batches.put(0, new Rows<>(rows, file, lastLine));
    } catch (InterruptedException closed) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException("The source was closed", closed);
    }
    rows = new ArrayList<>(rows.size());
  }

  private InputStream handingOverBeforeAWait(InputStream live) {
    return new FilterInputStream(live) {
      @Override
      public int read(byte[] buffer, int offset, int length) throws IOException {
        if (in.available() == 0) {
          handOver();
        }
        return in.read(buffer, offset, length);
      }
    };
  }
}
