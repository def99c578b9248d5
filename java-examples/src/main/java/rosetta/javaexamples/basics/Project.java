package rosetta.javaexamples.basics;

import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.api.java.tuple.Tuple4;
import org.apache.flink.streaming.api.datastream.DataStream;
import rosetta.core.Job;
import rosetta.core.JobContext;

/**
 * Keeps fields 3 and 2 of a tuple, in that order. Positions count from 0.
 *
 * <p>{@code project} works only on Flink's Java tuples, and the compiler takes its result type on
 * trust. Scala has no {@code project}; a {@code map} with a pattern does the same and is checked.
 */
public final class Project implements Job {
  @Override
  public void build(JobContext job) {
    DataStream<Tuple4<Integer, Double, String, String>> rows =
        job.input("rows", Types.TUPLE(Types.INT, Types.DOUBLE, Types.STRING, Types.STRING));

    DataStream<Tuple2<String, String>> projected = rows.project(3, 2);

    job.output(projected);
  }
}
