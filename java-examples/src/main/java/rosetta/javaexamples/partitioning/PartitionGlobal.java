package rosetta.javaexamples.partitioning;

import org.apache.flink.streaming.api.datastream.DataStream;
import rosetta.core.Job;
import rosetta.core.JobContext;
import rosetta.javaexamples.basics.User;

/**
 * Sends every row to subtask 0.
 *
 * <p>The other subtasks still start and take their slots, and then get no rows. {@code
 * setParallelism(1)} on the next operator does the same work without them.
 */
public final class PartitionGlobal implements Job {
  @Override
  public void build(JobContext job) {
    DataStream<User> users = job.input("users", User.class);

    DataStream<Received> received = users.global().map(new NoteSubtask());

    job.output(received);
  }
}
