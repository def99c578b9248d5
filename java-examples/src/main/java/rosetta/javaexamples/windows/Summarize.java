package rosetta.javaexamples.windows;

import org.apache.flink.streaming.api.functions.windowing.ProcessWindowFunction;
import org.apache.flink.streaming.api.windowing.windows.TimeWindow;
import org.apache.flink.util.Collector;

/**
 * Adds the key and the bounds, which an aggregate function never sees. Flink counts milliseconds.
 */
final class Summarize extends ProcessWindowFunction<Stats, WindowSummary, String, TimeWindow> {
  @Override
  public void process(
      String id, Context context, Iterable<Stats> aggregate, Collector<WindowSummary> out) {
    Stats stats = aggregate.iterator().next();
    long start = context.window().getStart() / 1000;
    long end = context.window().getEnd() / 1000;
    out.collect(
        new WindowSummary(id, start, end, stats.count(), stats.min(), stats.max(), stats.mean()));
  }
}
