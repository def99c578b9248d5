package rosetta.javaexamples.batch;

import org.apache.flink.api.common.RuntimeExecutionMode;
import org.apache.flink.api.common.state.MapStateDescriptor;
import org.apache.flink.streaming.api.datastream.BroadcastStream;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.functions.co.BroadcastProcessFunction;
import org.apache.flink.util.Collector;
import rosetta.core.Job;
import rosetta.core.JobContext;

/**
 * The DataSet API's {@code crossWithTiny}: every team with every outcome.
 *
 * <p>Each subtask holds all outcomes, so broadcast the smaller input. Batch mode reads the
 * broadcast side to its end before the other starts. In streaming mode the two race, and early
 * teams would miss outcomes.
 */
public final class BatchCross implements Job {
  @Override
  public void build(JobContext job) {
    job.env().setRuntimeMode(RuntimeExecutionMode.BATCH);
    DataStream<String> teams = job.input("teams", String.class);
    BroadcastStream<Outcome> outcomes = job.input("outcomes", Outcome.class).broadcast(OUTCOMES);

    DataStream<Pairing> pairings = teams.connect(outcomes).process(new Cross()).uid("cross");

    job.output(pairings);
  }

  public record Outcome(String result, long points) {}

  public record Pairing(String team, String result, long points) {}

  /** By row number, so that equal outcomes all count. */
  private static final MapStateDescriptor<Long, Outcome> OUTCOMES =
      new MapStateDescriptor<>("outcomes", Long.class, Outcome.class);

  private static final class Cross extends BroadcastProcessFunction<String, Outcome, Pairing> {
    private long rows;

    @Override
    public void processBroadcastElement(Outcome outcome, Context context, Collector<Pairing> out)
        throws Exception {
      context.getBroadcastState(OUTCOMES).put(++rows, outcome);
    }

    @Override
    public void processElement(String team, ReadOnlyContext context, Collector<Pairing> out)
        throws Exception {
      for (var entry : context.getBroadcastState(OUTCOMES).immutableEntries()) {
        out.collect(new Pairing(team, entry.getValue().result(), entry.getValue().points()));
      }
    }
  }
}
