package rosetta.scalaexamples.windows

import org.apache.flink.streaming.api.windowing.windows.GlobalWindow
import org.apache.flink.util.Collector
import org.apache.flinkx.api.DataStream
import org.apache.flinkx.api.auto._
import org.apache.flinkx.api.function.ProcessWindowFunction
import rosetta.scalaexamples.{Job, JobContext}

/**
 * The median of each class's scores in count windows, with `process`.
 *
 * The function gets all of a window's rows at once, so Flink keeps them all
 * until it fires. A median needs that; a sum or a mean does not, and belongs in
 * `reduce` or `aggregate`.
 */
final class WindowProcess extends Job {
  import WindowProcess._
  override def build(job: JobContext): Unit = {
    val scores: DataStream[Score] = job.input[Score]("scores")

    val medians: DataStream[ClassMedian] = scores
      .keyBy(_.className)
      .countWindow(job.count("size"))
      .process(new Median)
      .uid("medians")

    job.output(medians)
  }
}

object WindowProcess {
  final case class ClassMedian(className: String, median: Double)

  final class Median extends ProcessWindowFunction[Score, ClassMedian, String, GlobalWindow] {
    override def process(
        className: String,
        context: Context,
        scores: Iterable[Score],
        out: Collector[ClassMedian]
    ): Unit = {
      val sorted = scores.iterator.map(_.score).toArray.sorted
      val lower = sorted((sorted.length - 1) / 2).toDouble
      val upper = sorted(sorted.length / 2).toDouble
      out.collect(ClassMedian(className, (lower + upper) / 2))
    }
  }
}
