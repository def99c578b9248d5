package rosetta.scalaexamples.windows

import org.apache.flink.streaming.api.windowing.windows.GlobalWindow
import org.apache.flink.util.Collector
import org.apache.flinkx.api.DataStream
import org.apache.flinkx.api.auto._
import org.apache.flinkx.api.function.WindowFunction
import rosetta.scalaexamples.{Job, JobContext}

/**
 * The sum of each class's scores in count windows, with the older `apply`.
 *
 * Like `process`, it keeps every row until the window fires. It gets the key
 * and the window but no context, so it has no watermark, no per-window state
 * and no side outputs.
 */
final class WindowApply extends Job {
  override def build(job: JobContext): Unit = {
    val scores: DataStream[Score] = job.input[Score]("scores")

    val totals: DataStream[ClassTotal] = scores
      .keyBy(_.className)
      .countWindow(job.count("size"))
      .apply(new WindowApply.Sum)
      .uid("totals")

    job.output(totals)
  }
}

object WindowApply {
  final class Sum extends WindowFunction[Score, ClassTotal, String, GlobalWindow] {
    override def apply(
        className: String,
        window: GlobalWindow,
        scores: Iterable[Score],
        out: Collector[ClassTotal]
    ): Unit =
      out.collect(ClassTotal(className, scores.iterator.map(_.score.toLong).sum))
  }
}
