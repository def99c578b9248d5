package rosetta.javaexamples.basics;

import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.api.java.tuple.Tuple3;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.KeyedStream;
import rosetta.core.Job;
import rosetta.core.JobContext;

/**
 * {@code min} beside {@code minBy} over the third field of a tuple, keyed by the first.
 *
 * <p>Positions count from 0 in both languages, so position 2 is Java's {@code f2} but Scala's
 * {@code _3}. {@code min} ends at (0,3,3), a row that is not in the input; {@code minBy} ends at
 * (0,4,3), which is.
 */
public final class TupleAggregates implements Job {
  @Override
  public void build(JobContext job) {
    DataStream<Tuple3<Long, Long, Long>> triples =
        job.input("triples", Types.TUPLE(Types.LONG, Types.LONG, Types.LONG));

    KeyedStream<Tuple3<Long, Long, Long>, Long> byFirst = triples.keyBy(triple -> triple.f0);

    job.output("min", byFirst.min(2).uid("min"));
    job.output("min-by", byFirst.minBy(2).uid("min-by"));
  }
}
