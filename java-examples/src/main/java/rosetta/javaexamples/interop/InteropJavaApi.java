package rosetta.javaexamples.interop;

import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.streaming.api.datastream.DataStream;
import rosetta.core.Job;
import rosetta.core.JobContext;
import rosetta.javaexamples.sensors.SensorReading;

/**
 * Flink's plain Java API from both languages, with none of flink-scala-api's streams.
 *
 * <p>Flink's type extraction understands a record but not a case class: after a bare lambda, a case
 * class silently becomes a Kryo type. A lambda that returns a tuple, Flink's or Scala's, throws,
 * since the type arguments are erased. {@code returns} mends both; the Scala twin derives the type
 * information that it passes.
 */
public final class InteropJavaApi implements Job {
  @Override
  public void build(JobContext job) {
    DataStream<SensorReading> readings = job.input("readings", SensorReading.class);

    DataStream<Temperature> temperatures =
        readings.map(reading -> new Temperature(reading.id(), reading.temperature()));

    DataStream<Tuple2<String, Long>> counts =
        readings
            .map(reading -> Tuple2.of(reading.id(), 1L))
            .returns(Types.TUPLE(Types.STRING, Types.LONG))
            .keyBy(count -> count.f0)
            .sum(1)
            .uid("counts");

    job.output("temperatures", temperatures);
    job.output("counts", counts);
  }

  public record Temperature(String id, double degrees) {}
}
