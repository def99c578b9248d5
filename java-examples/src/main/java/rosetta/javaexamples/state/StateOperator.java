package rosetta.javaexamples.state;

import java.util.List;
import org.apache.flink.api.common.functions.FilterFunction;
import org.apache.flink.api.common.state.ListState;
import org.apache.flink.api.common.state.ListStateDescriptor;
import org.apache.flink.runtime.state.FunctionInitializationContext;
import org.apache.flink.runtime.state.FunctionSnapshotContext;
import org.apache.flink.streaming.api.checkpoint.CheckpointedFunction;
import org.apache.flink.streaming.api.datastream.DataStream;
import rosetta.core.Job;
import rosetta.core.JobContext;
import rosetta.javaexamples.sensors.SensorReading;

/**
 * The highest temperature so far, found by subtasks that each pass on only their own new highs.
 *
 * <p>Operator state belongs to a subtask, not to a key. It is a list so that Flink can deal it out
 * when the parallelism changes: a subtask may get back several entries, or none. The function works
 * on a plain field and copies it into the list at each checkpoint.
 */
public final class StateOperator implements Job {
  @Override
  public void build(JobContext job) {
    DataStream<SensorReading> readings = job.input("readings", SensorReading.class);

    DataStream<Double> localHighs =
        readings.map(SensorReading::temperature).filter(new NewHigh()).uid("local-highs");

    DataStream<Double> highs = localHighs.filter(new NewHigh()).setParallelism(1).uid("highs");

    job.output(highs);
  }

  static final class NewHigh implements FilterFunction<Double>, CheckpointedFunction {
    private transient ListState<Double> stored;
    private double highest = Double.NEGATIVE_INFINITY;

    @Override
    public void initializeState(FunctionInitializationContext context) throws Exception {
      stored =
          context
              .getOperatorStateStore()
              .getListState(new ListStateDescriptor<>("highest", Double.class));
      stored.get().forEach(restored -> highest = Math.max(highest, restored));
    }

    @Override
    public boolean filter(Double temperature) {
      boolean isNew = Double.compare(temperature, highest) > 0;
      highest = Math.max(highest, temperature);
      return isNew;
    }

    @Override
    public void snapshotState(FunctionSnapshotContext context) throws Exception {
      stored.update(List.of(highest));
    }
  }
}
