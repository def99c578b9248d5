package rosetta.javaexamples.basics;

import org.apache.flink.streaming.api.datastream.DataStream;
import rosetta.core.Job;
import rosetta.core.JobContext;

/**
 * Projects each user five years ahead with twice the balance, and keeps the wealthy adults.
 *
 * <p>The function builds a new row instead of changing the one that it was given. With object reuse
 * on, chained operators share one object, and a change would show in all of them.
 */
public final class MapFilterRecords implements Job {
  @Override
  public void build(JobContext job) {
    DataStream<User> users = job.input("users", User.class);

    DataStream<User> projected =
        users.map(
            user ->
                new User(
                    user.id(),
                    user.name(),
                    Math.addExact(user.age(), 5),
                    Math.multiplyExact(user.balance(), 2L)));

    DataStream<User> wealthy = projected.filter(user -> user.balance() >= 2000 && user.age() >= 20);

    job.output("projected", projected);
    job.output("wealthy", wealthy);
  }
}
