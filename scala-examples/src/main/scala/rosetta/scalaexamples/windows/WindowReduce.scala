package rosetta.scalaexamples.windows

import org.apache.flinkx.api.DataStream
import org.apache.flinkx.api.auto._
import rosetta.scalaexamples.{Job, JobContext}

/**
 * The sum of each class's scores in count windows, with `reduce`.
 *
 * A window keeps one value, and that value has the type of the rows, so the
 * rows are converted first. With windows of two, a class's third score waits
 * for a fourth and is never emitted.
 */
final class WindowReduce extends Job {
  override def build(job: JobContext): Unit = {
    val scores: DataStream[Score] = job.input[Score]("scores")

    val totals: DataStream[ClassTotal] = scores
      .map(score => ClassTotal(score.className, score.score))
      .setParallelism(1) // Parallel maps would change which scores share a window.
      .keyBy(_.className)
      .countWindow(job.count("size"))
      .reduce((soFar, next) => soFar.copy(total = soFar.total + next.total))
      .uid("totals")

    job.output(totals)
  }
}
