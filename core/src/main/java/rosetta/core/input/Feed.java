package rosetta.core.input;

import java.util.List;
import java.util.Map;
import org.apache.flink.connector.base.source.reader.synchronization.FutureCompletingBlockingQueue;
import org.apache.flink.types.Either;
import rosetta.core.input.ReadPosition.Mark;

/** Reads and parses a place on a thread of its own, since a Flink task must never block. */
abstract class Feed<T> implements Runnable {
  sealed interface Batch<T> {}

  /**
   * Rows in order.
   *
   * @param watermarks if the feed makes them: the one before the first row, then one after each
   * @param marks how far the input is read once the job has had these rows
   */
  @SuppressWarnings("ArrayRecordComponent") // A batch is never compared or shared.
  record Rows<T>(List<Either<BadRow, T>> rows, long[] watermarks, Map<String, Mark> marks)
      implements Batch<T> {}

  record End<T>() implements Batch<T> {}

  record Failure<T>(Throwable cause) implements Batch<T> {}

  final FutureCompletingBlockingQueue<Batch<T>> batches = new FutureCompletingBlockingQueue<>(4);

  abstract void read() throws Exception;

  /** Whether the input was ended while the feed waits for it, with nothing left to hand over. */
  boolean isCutOff() {
    return false;
  }

  @Override
  public final void run() {
    Batch<T> last = new End<>();
    try {
      read();
    } catch (Throwable failure) {
      last = new Failure<>(failure);
    }
    try {
      batches.put(0, last);
    } catch (InterruptedException closed) {
      Thread.currentThread().interrupt();
    }
  }

  final void handOver(Rows<T> rows) {
    try {
      batches.put(0, rows);
    } catch (InterruptedException closed) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException("The source was closed", closed);
    }
  }
}
