package rosetta.javaexamples.partitioning;

import org.apache.flink.streaming.api.datastream.DataStream;
import rosetta.core.Job;
import rosetta.core.JobContext;
import rosetta.javaexamples.basics.User;

/**
 * Sends every row to every subtask.
 *
 * <p>The number of results grows with the parallelism, and so would a count or a sum behind it. To
 * share rules or a small table with another stream, see {@code broadcast-state}.
 */
public final class PartitionBroadcast implements Job {
  @Override
  public void build(JobContext job) {
    DataStream<User> users = job.input("users", User.class);

    DataStream<Received> received = users.broadcast().map(new NoteSubtask());

    job.output(received);
  }
}
