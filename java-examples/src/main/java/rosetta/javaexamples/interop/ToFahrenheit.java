package rosetta.javaexamples.interop;

import org.apache.flink.api.common.functions.MapFunction;
import rosetta.javaexamples.sensors.SensorReading;

/** Written once, in Java, for the jobs of both languages. */
public final class ToFahrenheit implements MapFunction<SensorReading, SensorReading> {
  @Override
  public SensorReading map(SensorReading celsius) {
    return new SensorReading(celsius.id(), celsius.timestamp(), celsius.temperature() * 9 / 5 + 32);
  }
}
