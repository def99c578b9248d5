package rosetta.javaexamples.batch;

import org.apache.flink.api.common.eventtime.TimestampAssigner;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;

/**
 * Gives each row its position as its timestamp, at the parallelism of the reader.
 *
 * <p>Batch mode sorts a keyed input by key and then by timestamp. Rows with equal timestamps, or
 * none, come in any order, which small inputs hide.
 */
final class RowNumbers<T> implements TimestampAssigner<T> {
  private long rows;

  static <T> WatermarkStrategy<T> asTimestamps() {
    return WatermarkStrategy.<T>noWatermarks().withTimestampAssigner(context -> new RowNumbers<>());
  }

  @Override
  public long extractTimestamp(T row, long previous) {
    return ++rows;
  }
}
