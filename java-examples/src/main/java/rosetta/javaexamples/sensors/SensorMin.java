package rosetta.javaexamples.sensors;

import org.apache.flink.streaming.api.datastream.DataStream;
import rosetta.core.Job;
import rosetta.core.JobContext;

/**
 * Each sensor's lowest temperature so far, with {@code min}.
 *
 * <p>{@code min} changes only the field that it is given. The time stays that of the key's first
 * row, so the result can be a reading that never happened; {@code minBy} keeps the whole row.
 */
public final class SensorMin implements Job {
  @Override
  public void build(JobContext job) {
    // min writes into its field, so on a record it throws at run time.
    DataStream<MutableReading> readings = job.input("readings", MutableReading.class);

    DataStream<MutableReading> coldest =
        readings.keyBy(reading -> reading.id).min("temperature").uid("coldest");

    job.output(coldest);
  }
}
