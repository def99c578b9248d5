package rosetta.javaexamples.state;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.api.common.functions.RichMapFunction;
import org.apache.flink.api.common.state.ListState;
import org.apache.flink.api.common.state.ListStateDescriptor;
import org.apache.flink.api.common.state.MapState;
import org.apache.flink.api.common.state.MapStateDescriptor;
import org.apache.flink.api.common.state.StateTtlConfig;
import org.apache.flink.api.common.state.ValueState;
import org.apache.flink.api.common.state.ValueStateDescriptor;
import org.apache.flink.streaming.api.datastream.DataStream;
import rosetta.core.Job;
import rosetta.core.JobContext;
import rosetta.javaexamples.sensors.SensorReading;

/**
 * Value, list and map state with a time to live: each reading against its sensor's past.
 *
 * <p>A row gets its change from the one before, the highest of the last three, and how often its
 * band (freezing, mild or hot) has occurred. The time to live runs on the machine's clock, not on
 * event time, and starts again on every write. Each entry of a list or a map expires by itself, but
 * {@code update} writes the whole list anew. On the heap, every access also sweeps whole lists and
 * maps of other keys for expired entries, so keep them small.
 */
public final class StateKeyed implements Job {
  @Override
  public void build(JobContext job) {
    DataStream<SensorReading> readings = job.input("readings", SensorReading.class);
    StateTtlConfig ttl =
        StateTtlConfig.newBuilder(job.duration("ttl")).cleanupIncrementally(1, false).build();

    DataStream<Trend> trends =
        readings.keyBy(SensorReading::id).map(new Remember(ttl)).uid("trends");

    job.output(trends);
  }

  public record Trend(
      String id, long timestamp, double change, double recentMax, long timesInBand) {}

  static final class Remember extends RichMapFunction<SensorReading, Trend> {
    private final StateTtlConfig ttl;
    private transient ValueState<SensorReading> previous;
    private transient ListState<Double> recent;
    private transient MapState<String, Long> timesByBand;

    Remember(StateTtlConfig ttl) {
      this.ttl = ttl;
    }

    @Override
    public void open(OpenContext context) {
      var value = new ValueStateDescriptor<>("previous", SensorReading.class);
      var list = new ListStateDescriptor<>("recent", Double.class);
      var map = new MapStateDescriptor<>("times-by-band", String.class, Long.class);
      List.of(value, list, map).forEach(descriptor -> descriptor.enableTimeToLive(ttl));
      previous = getRuntimeContext().getState(value);
      recent = getRuntimeContext().getListState(list);
      timesByBand = getRuntimeContext().getMapState(map);
    }

    @Override
    public Trend map(SensorReading reading) throws Exception {
      double temperature = reading.temperature();
      double change =
          temperature - Objects.requireNonNullElse(previous.value(), reading).temperature();
      previous.update(reading);

      List<Double> lastThree = new ArrayList<>(List.of(temperature));
      recent.get().forEach(lastThree::add);
      recent.update(lastThree.stream().limit(2).toList());

      String band = temperature > 30 ? "hot" : temperature > 0 ? "mild" : "freezing";
      long times = Objects.requireNonNullElse(timesByBand.get(band), 0L) + 1;
      timesByBand.put(band, times);

      return new Trend(
          reading.id(), reading.timestamp(), change, Collections.max(lastThree), times);
    }
  }
}
