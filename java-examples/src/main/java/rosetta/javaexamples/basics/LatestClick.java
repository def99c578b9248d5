package rosetta.javaexamples.basics;

import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.api.java.tuple.Tuple3;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.KeyedStream;
import rosetta.core.Job;
import rosetta.core.JobContext;

/**
 * Each user's latest click so far, with {@code max} and with {@code maxBy}.
 *
 * <p>{@code max} pairs the latest time with the page of the user's first click, which is rarely
 * what was meant. {@code maxBy} keeps the whole click. Both emit a row for every click, even for
 * one that arrives out of order and changes nothing.
 */
public final class LatestClick implements Job {
  @Override
  public void build(JobContext job) {
    // max writes into its field, which a tuple allows and a record does not.
    DataStream<Tuple3<String, String, Long>> clicks =
        job.input("clicks", Types.TUPLE(Types.STRING, Types.STRING, Types.LONG));

    KeyedStream<Tuple3<String, String, Long>, String> byUser = clicks.keyBy(click -> click.f0);

    job.output("max", byUser.max(2).uid("max"));
    job.output("max-by", byUser.maxBy(2).uid("max-by"));
  }
}
