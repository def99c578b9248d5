package rosetta.scalaexamples.batch

import org.apache.flink.api.common.eventtime.{
  TimestampAssigner,
  TimestampAssignerSupplier,
  WatermarkStrategy
}

/**
 * Gives each row its position as its timestamp, at the parallelism of the
 * reader.
 *
 * Batch mode sorts a keyed input by key and then by timestamp. Rows with equal
 * timestamps, or none, come in any order, which small inputs hide.
 */
final class RowNumbers[T] extends TimestampAssigner[T] {
  private var rows = 0L

  override def extractTimestamp(row: T, previous: Long): Long = {
    rows += 1
    rows
  }
}

object RowNumbers {
  def asTimestamps[T]: WatermarkStrategy[T] = WatermarkStrategy
    .noWatermarks[T]()
    .withTimestampAssigner((_: TimestampAssignerSupplier.Context) => new RowNumbers[T])
}
