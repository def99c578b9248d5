package rosetta.javaexamples.batch;

import org.apache.flink.api.common.RuntimeExecutionMode;
import org.apache.flink.streaming.api.datastream.DataStream;
import rosetta.core.Job;
import rosetta.core.JobContext;

/**
 * The DataSet API's {@code union}, which a stream has under the same name.
 *
 * <p>It is SQL's {@code UNION ALL}: duplicates stay, and the inputs mix in no fixed order. SQL's
 * {@code UNION} takes a distinct after it.
 */
public final class BatchUnion implements Job {
  @Override
  public void build(JobContext job) {
    job.env().setRuntimeMode(RuntimeExecutionMode.BATCH);
    DataStream<City> cities = job.input("cities", City.class);
    DataStream<City> more = job.input("more", City.class);

    DataStream<City> all = cities.union(more);

    DataStream<City> distinct =
        all.keyBy(city -> city).reduce((kept, duplicate) -> kept).uid("distinct");

    job.output("all", all);
    job.output("distinct", distinct);
  }
}
