package rosetta.javaexamples.partitioning;

import org.apache.flink.streaming.api.datastream.DataStream;
import rosetta.core.Job;
import rosetta.core.JobContext;
import rosetta.javaexamples.basics.User;

/**
 * Sends each row to a subtask picked at random.
 *
 * <p>No row is lost or repeated, but the shares are even only on average, and every run differs.
 * {@code rebalance} spreads rows evenly.
 */
public final class PartitionShuffle implements Job {
  @Override
  public void build(JobContext job) {
    DataStream<User> users = job.input("users", User.class);

    DataStream<Received> received = users.shuffle().map(new NoteSubtask());

    job.output(received);
  }
}
