package rosetta.javaexamples.batch;

import java.io.IOException;
import org.apache.flink.api.common.RuntimeExecutionMode;
import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.api.common.functions.RichMapFunction;
import org.apache.flink.api.common.state.ValueState;
import org.apache.flink.api.common.state.ValueStateDescriptor;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.datastream.DataStream;
import rosetta.core.Job;
import rosetta.core.JobContext;
import rosetta.javaexamples.basics.Click;

/**
 * Each user's clicks, counted twice in batch mode: by {@code reduce}, and by hand in keyed state.
 *
 * <p>In streaming mode both emit a running count after every row. In batch mode {@code reduce},
 * {@code sum} and their kin emit only each key's final value, while a function of your own still
 * emits whatever it returns.
 */
public final class BatchFinalValues implements Job {
  @Override
  public void build(JobContext job) {
    job.env().setRuntimeMode(RuntimeExecutionMode.BATCH);
    DataStream<Count> ones =
        job.input("clicks", Click.class).map(click -> new Count(click.user(), 1));

    DataStream<Count> reduced =
        ones.keyBy(Count::user)
            .reduce((soFar, next) -> new Count(soFar.user(), soFar.clicks() + next.clicks()))
            .uid("reduced");

    DataStream<Count> byHand = ones.keyBy(Count::user).map(new RunningCount()).uid("by-hand");

    job.output("reduced", reduced);
    job.output("by-hand", byHand);
  }

  public record Count(String user, long clicks) {}

  private static final class RunningCount extends RichMapFunction<Count, Count> {
    private transient ValueState<Long> soFar;

    @Override
    public void open(OpenContext context) {
      soFar = getRuntimeContext().getState(new ValueStateDescriptor<>("so-far", Types.LONG));
    }

    @Override
    public Count map(Count next) throws IOException {
      long clicks = (soFar.value() == null ? 0 : soFar.value()) + next.clicks();
      soFar.update(clicks);
      return new Count(next.user(), clicks);
    }
  }
}
