package rosetta.javaexamples.partitioning;

import org.apache.flink.api.common.functions.RichMapFunction;
import org.apache.flink.streaming.api.datastream.DataStream;
import rosetta.core.Job;
import rosetta.core.JobContext;
import rosetta.javaexamples.basics.User;

/**
 * Deals rows from 2 senders to 4 receivers, each sender to its own pair.
 *
 * <p>{@code rescale} needs 4 connections here where {@code rebalance} needs 8. In exchange it
 * cannot even out the senders: a busy one keeps its own pair busy, while the other pair waits.
 */
public final class PartitionRescale implements Job {
  @Override
  public void build(JobContext job) {
    DataStream<User> users = job.input("users", User.class);

    DataStream<Received> senders = users.rescale().map(new NoteSubtask()).setParallelism(2);

    DataStream<Route> routes = senders.rescale().map(new NoteRoute()).setParallelism(4);

    job.output(routes);
  }

  public record Route(int sender, int subtask, int id) {}

  static final class NoteRoute extends RichMapFunction<Received, Route> {
    @Override
    public Route map(Received sent) {
      int subtask = getRuntimeContext().getTaskInfo().getIndexOfThisSubtask();
      return new Route(sent.subtask(), subtask, sent.id());
    }
  }
}
