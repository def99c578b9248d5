package rosetta.javaexamples.basics;

import org.apache.flink.streaming.api.datastream.DataStream;
import rosetta.core.Job;
import rosetta.core.JobContext;

/**
 * Each name's total balance so far.
 *
 * <p>{@code reduce} takes and returns one type, so the rows get the shape of the result first. That
 * {@code map} runs at the reader's parallelism: behind a parallel one, a name's rows would overtake
 * each other, and only its last total would be certain.
 */
public final class ReduceBalance implements Job {
  @Override
  public void build(JobContext job) {
    DataStream<User> users = job.input("users", User.class);

    DataStream<Balance> balances =
        users.map(user -> new Balance(user.name(), user.balance())).setParallelism(1);

    DataStream<Balance> totals =
        balances
            .keyBy(Balance::name)
            .reduce(
                (soFar, next) ->
                    new Balance(soFar.name(), Math.addExact(soFar.balance(), next.balance())))
            .uid("totals");

    job.output(totals);
  }

  public record Balance(String name, long balance) {}
}
