package rosetta.javaexamples.windows;

import org.apache.flink.streaming.api.functions.windowing.ProcessWindowFunction;
import org.apache.flink.streaming.api.windowing.windows.TimeWindow;
import org.apache.flink.util.Collector;

/** Adds the key and the bounds, which an aggregate function never sees. */
final class Summarize extends ProcessWindowFunction<Stats, WindowSummary, String, TimeWindow> {
  @Override
  public void process(
      String id, Context context, Iterable<Stats> aggregate, Collector<WindowSummary> out) {
    TimeWindow window = context.window();
    out.collect(
        WindowSummary.of(id, window.getStart(), window.getEnd(), aggregate.iterator().next()));
  }
}
