package rosetta.javaexamples.interop;

import java.io.IOException;
import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.api.common.functions.RichMapFunction;
import org.apache.flink.api.common.state.ValueState;
import org.apache.flink.api.common.state.ValueStateDescriptor;
import org.apache.flink.streaming.api.datastream.DataStream;
import rosetta.core.Job;
import rosetta.core.JobContext;
import rosetta.javaexamples.sensors.SensorReading;

/**
 * Each sensor's count and highest temperature so far. Either twin continues from a savepoint of the
 * other.
 *
 * <p>That takes the same uid, the same name for the state, and the same serializers for the key and
 * the state. So both keep the Java record {@code Tally}: a case class with the same fields has
 * another serializer, and the restore fails.
 */
public final class InteropSavepoint implements Job {
  @Override
  public void build(JobContext job) {
    DataStream<SensorReading> readings = job.input("readings", SensorReading.class);

    DataStream<Tally> tallies =
        readings.keyBy(SensorReading::id).map(new KeepTally()).uid("tallies");

    job.output(tallies);
  }

  private static final class KeepTally extends RichMapFunction<SensorReading, Tally> {
    private transient ValueState<Tally> state;

    @Override
    public void open(OpenContext context) {
      state = getRuntimeContext().getState(new ValueStateDescriptor<>("tally", Tally.class));
    }

    @Override
    public Tally map(SensorReading next) throws IOException {
      Tally soFar = state.value();
      Tally tally =
          soFar == null
              ? new Tally(next.id(), 1, next.temperature())
              : new Tally(
                  next.id(), soFar.count() + 1, Math.max(soFar.highest(), next.temperature()));
      state.update(tally);
      return tally;
    }
  }
}
