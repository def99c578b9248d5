package rosetta.scalaexamples.windows

import org.apache.flink.api.common.functions.AggregateFunction
import rosetta.scalaexamples.sensors.SensorReading

/**
 * Folds each reading into its window as it arrives, so a window keeps one
 * value, not its rows.
 */
final class AggregateStats extends AggregateFunction[SensorReading, Stats, Stats] {
  override def createAccumulator(): Stats = Stats.Empty

  override def add(reading: SensorReading, stats: Stats): Stats =
    stats + Stats.of(reading.temperature)

  override def merge(left: Stats, right: Stats): Stats = left + right

  override def getResult(stats: Stats): Stats = stats
}
