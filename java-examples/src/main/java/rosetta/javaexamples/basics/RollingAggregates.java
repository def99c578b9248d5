package rosetta.javaexamples.basics;

import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.KeyedStream;
import rosetta.core.Job;
import rosetta.core.JobContext;

/**
 * The five rolling aggregates of each name's balance, side by side.
 *
 * <p>{@code sum}, {@code max} and {@code min} change only the field that they are given: the id and
 * the age stay those of the key's first row. {@code maxBy} and {@code minBy} keep a whole row, the
 * earlier one on a tie. {@code sum} adds in the field's own type and wraps around silently; {@code
 * reduce-balance} checks.
 */
public final class RollingAggregates implements Job {
  @Override
  public void build(JobContext job) {
    // sum, max and min write into their field, so on a record they throw at run time.
    DataStream<MutableUser> users = job.input("users", MutableUser.class);

    KeyedStream<MutableUser, String> byName = users.keyBy(user -> user.name);

    job.output("sum", byName.sum("balance").uid("sum"));
    job.output("max", byName.max("balance").uid("max"));
    job.output("min", byName.min("balance").uid("min"));
    job.output("max-by", byName.maxBy("balance").uid("max-by"));
    job.output("min-by", byName.minBy("balance").uid("min-by"));
  }
}
