package rosetta.javaexamples.batch;

import java.io.IOException;
import org.apache.flink.api.common.RuntimeExecutionMode;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.functions.co.KeyedCoProcessFunction;
import org.apache.flink.util.Collector;
import rosetta.core.Job;
import rosetta.core.JobContext;

/**
 * The DataSet API's {@code join} and its three outer joins, as one sort-merge join.
 *
 * <p>Batch mode sorts both inputs on disk by key and timestamp, so an earlier timestamp puts a
 * key's right rows before its left ones. The shorter way, {@code coGroup} in a window that ends
 * with the input, holds all of a key's rows on the heap, as does any keyed state in batch mode.
 */
public final class BatchJoin implements Job {
  @Override
  public void build(JobContext job) {
    job.env().setRuntimeMode(RuntimeExecutionMode.BATCH);
    DataStream<City> left = job.input("left", City.class).assignTimestampsAndWatermarks(at(2));
    DataStream<City> right = job.input("right", City.class).assignTimestampsAndWatermarks(at(1));

    DataStream<Joined> full =
        left.connect(right).keyBy(City::id, City::id).process(new FullJoin()).uid("full-join");

    job.output("inner", full.filter(row -> row.left() != null && row.right() != null));
    job.output("left", full.filter(row -> row.left() != null));
    job.output("right", full.filter(row -> row.right() != null));
    job.output("full", full);
  }

  /** A side without a partner is null. */
  public record Joined(long id, String left, String right) {}

  private static WatermarkStrategy<City> at(long timestamp) {
    return WatermarkStrategy.<City>noWatermarks()
        .withTimestampAssigner((city, previous) -> timestamp);
  }

  /** Plain fields are enough: batch mode works on one key at a time. */
  private static final class FullJoin extends KeyedCoProcessFunction<Long, City, City, Joined> {
    private transient SpillingList rights;
    private boolean matched;

    @Override
    public void open(OpenContext context) {
      rights = new SpillingList();
    }

    @Override
    public void processElement2(City right, Context context, Collector<Joined> out)
        throws IOException {
      if (rights.isEmpty()) {
        // Fires after the key's last row.
        context.timerService().registerEventTimeTimer(Long.MAX_VALUE);
      }
      rights.add(right.name());
    }

    @Override
    public void processElement1(City left, Context context, Collector<Joined> out)
        throws IOException {
      matched = !rights.isEmpty();
      if (matched) {
        rights.forEach(right -> out.collect(new Joined(left.id(), left.name(), right)));
      } else {
        out.collect(new Joined(left.id(), left.name(), null));
      }
    }

    @Override
    public void onTimer(long time, OnTimerContext context, Collector<Joined> out)
        throws IOException {
      if (!matched) {
        rights.forEach(right -> out.collect(new Joined(context.getCurrentKey(), null, right)));
      }
      rights.clear();
      matched = false;
    }

    @Override
    public void close() throws IOException {
      if (rights != null) {
        rights.clear();
      }
    }
  }
}
