package rosetta.javaexamples.partitioning;

import org.apache.flink.api.common.functions.Partitioner;
import org.apache.flink.streaming.api.datastream.DataStream;
import rosetta.core.Job;
import rosetta.core.JobContext;
import rosetta.javaexamples.basics.User;

/**
 * Picks each row's subtask with a partitioner, in two ways. In Flink 2 the key is a function of the
 * row, never a position or a field's name.
 *
 * <p>A partitioner must answer below the number of subtasks, or the job fails; hence the remainder.
 * The result is not a keyed stream, so it has no keyed state or timers.
 */
public final class PartitionCustom implements Job {
  @Override
  public void build(JobContext job) {
    DataStream<User> users = job.input("users", User.class);

    DataStream<Received> byAge =
        users.partitionCustom(new AgeBands(), user -> user.age() + 5L).map(new NoteSubtask());

    DataStream<Received> byId =
        users.partitionCustom(new OneEvenOdd(), User::id).map(new NoteSubtask());

    job.output("by-age", byAge);
    job.output("by-id", byId);
  }

  static final class AgeBands implements Partitioner<Long> {
    @Override
    public int partition(Long age, int subtasks) {
      int band = age < 20 ? 0 : age < 30 ? 1 : 2;
      return band % subtasks;
    }
  }

  static final class OneEvenOdd implements Partitioner<Integer> {
    @Override
    public int partition(Integer id, int subtasks) {
      int group = id == 1 ? 0 : id % 2 == 0 ? 1 : 2;
      return group % subtasks;
    }
  }
}
