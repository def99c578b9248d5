package rosetta.scalaexamples.windows

import org.apache.flink.streaming.api.windowing.windows.TimeWindow
import org.apache.flink.util.Collector
import org.apache.flinkx.api.function.ProcessWindowFunction

/** Adds the key and the bounds, which an aggregate function never sees. */
final class Summarize extends ProcessWindowFunction[Stats, WindowSummary, String, TimeWindow] {
  override def process(
      id: String,
      context: Context,
      aggregate: Iterable[Stats],
      out: Collector[WindowSummary]
  ): Unit = {
    val window = context.window
    out.collect(WindowSummary.of(id, window.getStart, window.getEnd, aggregate.head))
  }
}
