package rosetta.javaexamples.batch;

import org.apache.flink.api.common.RuntimeExecutionMode;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.streaming.api.datastream.DataStream;
import rosetta.core.Job;
import rosetta.core.JobContext;

/**
 * The DataSet API's {@code distinct}: key by what must differ, and reduce each key to its first
 * row.
 *
 * <p>This needs batch mode, where {@code reduce} emits only a key's final value. In streaming mode
 * it would emit the first row again for every duplicate. Which row is first is left to chance
 * unless the timestamps give the order.
 */
public final class BatchDistinct implements Job {
  @Override
  public void build(JobContext job) {
    job.env().setRuntimeMode(RuntimeExecutionMode.BATCH);
    DataStream<Triple> triples =
        job.input("triples", Triple.class).assignTimestampsAndWatermarks(RowNumbers.asTimestamps());

    DataStream<Triple> wholeRows =
        triples.keyBy(triple -> triple).reduce((kept, duplicate) -> kept).uid("whole-rows");

    DataStream<Triple> byFirst =
        triples.keyBy(Triple::first).reduce((kept, duplicate) -> kept).uid("by-first");

    DataStream<Triple> byFirstAndThird =
        triples
            .keyBy(
                triple -> Tuple2.of(triple.first(), triple.third()),
                Types.TUPLE(Types.LONG, Types.LONG))
            .reduce((kept, duplicate) -> kept)
            .uid("by-first-and-third");

    job.output("whole-rows", wholeRows);
    job.output("by-first", byFirst);
    job.output("by-first-and-third", byFirstAndThird);
  }
}
