package rosetta.javaexamples.sensors;

import org.apache.flink.streaming.api.datastream.DataStream;
import rosetta.core.Job;
import rosetta.core.JobContext;

/**
 * Each sensor's coldest reading so far, with {@code minBy}.
 *
 * <p>Unlike {@code min}, it keeps the whole row, so the time belongs to the temperature. On a tie
 * the earlier row stays.
 */
public final class SensorMinBy implements Job {
  @Override
  public void build(JobContext job) {
    DataStream<SensorReading> readings = job.input("readings", SensorReading.class);

    DataStream<SensorReading> coldest =
        readings.keyBy(SensorReading::id).minBy("temperature").uid("coldest");

    job.output(coldest);
  }
}
