package rosetta.javaexamples.windows;

import org.apache.flink.api.common.functions.AggregateFunction;
import rosetta.javaexamples.sensors.SensorReading;

/** Folds each reading into its window as it arrives, so a window keeps one value, not its rows. */
final class AggregateStats implements AggregateFunction<SensorReading, Stats, Stats> {
  @Override
  public Stats createAccumulator() {
    return Stats.EMPTY;
  }

  @Override
  public Stats add(SensorReading reading, Stats stats) {
    return stats.plus(Stats.of(reading.temperature()));
  }

  @Override
  public Stats merge(Stats left, Stats right) {
    return left.plus(right);
  }

  @Override
  public Stats getResult(Stats stats) {
    return stats;
  }
}
