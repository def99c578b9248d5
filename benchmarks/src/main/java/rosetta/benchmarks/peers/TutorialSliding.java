package rosetta.benchmarks.peers;

import java.time.Duration;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.api.common.functions.AggregateFunction;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.windowing.ProcessWindowFunction;
import org.apache.flink.streaming.api.windowing.assigners.SlidingEventTimeWindows;
import org.apache.flink.streaming.api.windowing.windows.TimeWindow;
import org.apache.flink.util.Collector;
import rosetta.javaexamples.sensors.MutableReading;

/** A window of 60 s every 10 s as tutorials write it. Arguments: PARALLELISM INPUT FOLDER. */
public final class TutorialSliding {
  private TutorialSliding() {}

  public static void main(String... args) throws Exception {
    StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
    env.setParallelism(Integer.parseInt(args[0]));

    DataStream<String> summaries =
        Tutorial.readings(env, args[1])
            .assignTimestampsAndWatermarks(
                WatermarkStrategy.<MutableReading>forBoundedOutOfOrderness(Duration.ofSeconds(5))
                    .withTimestampAssigner((reading, previous) -> reading.timestamp * 1000))
            .keyBy(reading -> reading.id)
            .window(SlidingEventTimeWindows.of(Duration.ofSeconds(60), Duration.ofSeconds(10)))
            .aggregate(new Accumulate(), new Describe());

    Tutorial.write(summaries, args[2] + "/main");
    env.execute();
  }

  public static final class Totals {
    public long count;
    public double min = Double.POSITIVE_INFINITY;
    public double max = Double.NEGATIVE_INFINITY;
    public double sum;

    public Totals() {}

    Totals add(long moreCount, double otherMin, double otherMax, double moreSum) {
      count += moreCount;
      min = Math.min(min, otherMin);
      max = Math.max(max, otherMax);
      sum += moreSum;
      return this;
    }
  }

  private static final class Accumulate
      implements AggregateFunction<MutableReading, Totals, Totals> {
    @Override
    public Totals createAccumulator() {
      return new Totals();
    }

    @Override
    public Totals add(MutableReading reading, Totals totals) {
      return totals.add(1, reading.temperature, reading.temperature, reading.temperature);
    }

    @Override
    public Totals merge(Totals left, Totals right) {
      return left.add(right.count, right.min, right.max, right.sum);
    }

    @Override
    public Totals getResult(Totals totals) {
      return totals;
    }
  }

  private static final class Describe
      extends ProcessWindowFunction<Totals, String, String, TimeWindow> {
    @Override
    public void process(
        String id, Context context, Iterable<Totals> totals, Collector<String> out) {
      Totals all = totals.iterator().next();
      String bounds = context.window().getStart() / 1000 + "," + context.window().getEnd() / 1000;
      out.collect(
          id
              + ","
              + bounds
              + ","
              + all.count
              + ","
              + all.min
              + ","
              + all.max
              + ","
              + all.sum / all.count);
    }
  }
}
