package rosetta.core.input;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.apache.flink.api.connector.source.ReaderOutput;
import org.apache.flink.api.connector.source.SourceReader;
import org.apache.flink.core.io.InputStatus;
import org.apache.flink.types.Either;
import org.apache.flink.util.ExceptionUtils;

/** Emits what {@link ReadAhead} has parsed, a batch at a time, and remembers how far it is. */
final class TextSourceReader<T> implements SourceReader<Either<BadRow, T>, ReadPosition> {
  private final TextSource<T> source;
  private final Map<String, Long> linesRead = new HashMap<>();
  private ReadAhead<T> readAhead;
  private Thread thread;

  TextSourceReader(TextSource<T> source) {
    this.source = source;
  }

  /** Flink calls this before {@link #start}, with the restored position. */
  @Override
  public void addSplits(List<ReadPosition> restored) {
    restored.forEach(position -> linesRead.putAll(position.linesRead()));
  }

  @Override
  public void start() {
    readAhead = new ReadAhead<>(source.place(), source.type(), source.schema(), linesRead);
    thread = new Thread(readAhead, "read-ahead");
    thread.setDaemon(true);
    thread.start();
  }

  @Override
  public InputStatus pollNext(ReaderOutput<Either<BadRow, T>> output) throws Exception {
    ReadAhead.Batch<T> batch = readAhead.batches.poll();
    if (batch instanceof ReadAhead.Rows<T> rows) {
      for (Either<BadRow, T> row : rows.rows()) {
        output.collect(row);
      }
      if (rows.file() != null) {
        linesRead.put(rows.file(), rows.lastLine());
      }
      return InputStatus.MORE_AVAILABLE;
    }
    if (batch instanceof ReadAhead.Failure<T> failure) {
      ExceptionUtils.rethrowException(failure.cause());
    }
    return batch == null ? InputStatus.NOTHING_AVAILABLE : InputStatus.END_OF_INPUT;
  }

  @Override
  public CompletableFuture<Void> isAvailable() {
    return readAhead.batches.getAvailabilityFuture();
  }

  @Override
  public List<ReadPosition> snapshotState(long checkpointId) {
    return List.of(new ReadPosition(new HashMap<>(linesRead)));
  }

  @Override
  public void notifyNoMoreSplits() {}

  @Override
  public void close() {
    if (thread != null) {
      thread.interrupt();
    }
  }
}
