package rosetta.javaexamples.interop;

import org.apache.flink.streaming.api.datastream.DataStream;
import rosetta.core.Job;
import rosetta.core.JobContext;
import rosetta.javaexamples.sensors.SensorReading;

/**
 * The readings above 86 degrees Fahrenheit. Both twins use the same Java record and the same Java
 * function.
 *
 * <p>A Scala stream takes Flink's function interfaces as they are. But flink-scala-api derives type
 * information only for Scala types, so for a Java record the job does not compile until Flink's own
 * is in implicit scope.
 */
public final class InteropJavaFunction implements Job {
  @Override
  public void build(JobContext job) {
    DataStream<SensorReading> readings = job.input("readings", SensorReading.class);

    DataStream<SensorReading> hot =
        readings.map(new ToFahrenheit()).filter(reading -> reading.temperature() > 86);

    job.output(hot);
  }
}
