package rosetta.scalaexamples.windows

import org.apache.flink.streaming.api.windowing.windows.TimeWindow
import org.apache.flink.util.Collector
import org.apache.flinkx.api.function.ProcessWindowFunction

/**
 * Adds the key and the bounds, which an aggregate function never sees. Flink
 * counts milliseconds.
 */
final class Summarize extends ProcessWindowFunction[Stats, WindowSummary, String, TimeWindow] {
  override def process(
      id: String,
      context: Context,
      aggregate: Iterable[Stats],
      out: Collector[WindowSummary]
  ): Unit = {
    val stats = aggregate.head
    val start = context.window.getStart / 1000
    val end = context.window.getEnd / 1000
    out.collect(WindowSummary(id, start, end, stats.count, stats.min, stats.max, stats.mean))
  }
}
