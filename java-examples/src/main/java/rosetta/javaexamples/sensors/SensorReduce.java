package rosetta.javaexamples.sensors;

import org.apache.flink.streaming.api.datastream.DataStream;
import rosetta.core.Job;
import rosetta.core.JobContext;

/**
 * Each sensor's lowest temperature so far, with the time of its newest row.
 *
 * <p>{@code reduce} keeps one value for each key and emits it after every row. A key's first row
 * passes through without the function being called.
 */
public final class SensorReduce implements Job {
  @Override
  public void build(JobContext job) {
    DataStream<SensorReading> readings = job.input("readings", SensorReading.class);

    DataStream<SensorReading> coldest =
        readings
            .keyBy(SensorReading::id)
            .reduce(
                (soFar, next) -> {
                  double lowest = Math.min(soFar.temperature(), next.temperature());
                  return new SensorReading(next.id(), next.timestamp(), lowest);
                })
            .uid("coldest");

    job.output(coldest);
  }
}
