package rosetta.javaexamples.partitioning;

import org.apache.flink.streaming.api.datastream.DataStream;
import rosetta.core.Job;
import rosetta.core.JobContext;
import rosetta.javaexamples.basics.User;

/**
 * Deals rows to all subtasks in turn.
 *
 * <p>Each sender starts at a random subtask, so the shares are even but the first row can land
 * anywhere. Flink rebalances by itself wherever the parallelism changes and nothing else is asked
 * for.
 */
public final class PartitionRebalance implements Job {
  @Override
  public void build(JobContext job) {
    DataStream<User> users = job.input("users", User.class);

    DataStream<Received> received = users.rebalance().map(new NoteSubtask());

    job.output(received);
  }
}
