package rosetta.javaexamples.sensors;

import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.functions.co.CoMapFunction;
import rosetta.core.Job;
import rosetta.core.JobContext;

/**
 * Connects two streams of different types and maps both to one.
 *
 * <p>{@code union} needs equal types; {@code connect} does not. Flink reads whichever input is
 * ready, so the order between the two is not promised.
 */
public final class SensorConnect implements Job {
  @Override
  public void build(JobContext job) {
    DataStream<SensorReading> readings = job.input("readings", SensorReading.class);
    double threshold = job.number("threshold");

    DataStream<Tuple2<String, Double>> high =
        readings
            .filter(reading -> reading.temperature() > threshold)
            .map(reading -> Tuple2.of(reading.id(), reading.temperature()))
            .returns(Types.TUPLE(Types.STRING, Types.DOUBLE));
    DataStream<SensorReading> low = readings.filter(reading -> reading.temperature() <= threshold);

    DataStream<SensorStatus> statuses = high.connect(low).map(new ToStatus());

    job.output(statuses);
  }

  public record SensorStatus(String id, double temperature, String status) {}

  static final class ToStatus
      implements CoMapFunction<Tuple2<String, Double>, SensorReading, SensorStatus> {
    @Override
    public SensorStatus map1(Tuple2<String, Double> high) {
      return new SensorStatus(high.f0, high.f1, "warning");
    }

    @Override
    public SensorStatus map2(SensorReading low) {
      return new SensorStatus(low.id(), low.temperature(), "healthy");
    }
  }
}
